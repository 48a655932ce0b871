"""The corpus's recordings as the encoder's frames, kept on disk between runs, and its texts with words swapped."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from tempfile import gettempdir
from typing import Annotated, Literal, NamedTuple

import numpy as np
import typer
from rapidfuzz.distance import Levenshtein
from wordfreq import top_n_list

from benchmarks.speech_corpus import RatedWord, Recording
from tests.support.recordings import amr, packed, samples
from tutor.speech import audio, jobs
from tutor.speech.accents import unstressed, ways_to_say
from tutor.speech.acoustics import PREPARED_AS, frames_in
from tutor.speech.clips import waveform
from tutor.speech.frames import Frames, joined
from tutor.text.sounds import is_vowel, phones

Sent = Literal["Opus", "AMR", "noisy"]
Cache = Annotated[Path, typer.Option(file_okay=False, help="Where to keep the recordings' frames: about 2 GB.")]
CACHE = Path(gettempdir()) / f"scenetalk-{PREPARED_AS}"

_WELL_SAID = 1.8
_COMMON_WORDS = 8000


class Swap(NamedTuple):
    """A word of the text is replaced by one that differs in one phone, so that the speaker is known to get it wrong."""

    place: int
    word: str
    position: int
    said: str

    def applied(self, recording: Recording) -> list[str]:
        return [self.word if place == self.place else word.text for place, word in enumerate(recording.words)]


def sent(recording: Recording, how: Sent) -> bytes:
    """Noise is a rumble and a hiss, between 5 and 20 dB below the recording."""
    sound = recording.path.read_bytes()
    if how != "noisy":
        return amr(audio.decode(sound)) if how == "AMR" else sound
    speech, random = waveform(audio.decode(sound)), np.random.default_rng(len(sound))
    noise = np.convolve(random.normal(size=len(speech)), random.uniform(0.5, 0.98) ** np.arange(200), "same")
    mixed = speech + noise * speech.std() / noise.std() / 10 ** (random.uniform(5, 20) / 20)
    return packed(samples(mixed / max(np.abs(mixed).max(), 1)), "wav")


def frames_of(recording: Recording, folder: Path, how: Sent = "Opus") -> Frames | None:
    """None if no speech is found in it."""
    file = folder / f"{recording.path.stem}-{how}.npz"
    if not file.exists():
        _, clips = jobs.prepare(sent(recording, how))
        if not clips:
            return None
        frames = joined([frames_in(clip) for clip in clips])
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(draft := folder / "draft.npz", frames.states.astype(np.float16), *frames[1:])
        draft.replace(file)
    with np.load(file) as arrays:
        return Frames(*(array.astype(np.float32) for array in arrays.values()))


def paired(ours: Sequence[str], word: RatedWord) -> dict[int, int]:
    """For each of our phones that the raters' transcription has too, in any accent, its position there."""
    spelt = [unstressed(phone) for phone in ours]
    edits = (edit for edit in Levenshtein.opcodes(spelt, word.phones) if edit.tag in ("equal", "replace"))
    return {edit.src_start + at: edit.dest_start + at for edit in edits for at in range(edit.src_end - edit.src_start)}


def is_well_said(word: RatedWord) -> bool:
    return word.accuracy == 10 and min(word.phone_scores) >= _WELL_SAID


def swap_in(recording: Recording, random: Random) -> Swap | None:
    """Only in a well-said word, and never to another right way of saying it."""
    swaps = [
        Swap(place, other, position, unstressed(phones(word.text)[position]))
        for place, word in enumerate(recording.words)
        if is_well_said(word) and len(phones(word.text)) > 2
        for position, pattern in enumerate(_patterns(word.text))
        for other in _rhymes()[pattern]
    ]
    random.shuffle(swaps)
    return next((swap for swap in swaps if _ways(swap.word).isdisjoint(_ways(recording.words[swap.place].text))), None)


def _ways(word: str) -> set[tuple[str, ...]]:
    return {tuple(map(unstressed, way)) for way in ways_to_say(word)}


def _patterns(word: str) -> list[tuple[str, ...]]:
    """Its phones, with each in turn left open to any vowel, or any consonant."""
    said = phones(word)
    bare = [unstressed(phone) for phone in said]
    return [(*bare[:at], "vowel" if is_vowel(phone) else "consonant", *bare[at + 1 :]) for at, phone in enumerate(said)]


@cache
def _rhymes() -> dict[tuple[str, ...], list[str]]:
    found = defaultdict(list)
    for word in filter(str.isalpha, top_n_list("en", _COMMON_WORDS)):
        for pattern in _patterns(word):
            found[pattern].append(word)
    return found
