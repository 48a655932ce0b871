"""Measures the pronunciation scorer against human raters, on speakers that nothing was fitted or tuned on.

No recogniser is needed. `benchmarks.speech` measures the two together.
"""

from collections.abc import Sequence
from random import Random
from statistics import correlation, fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks import weak_sounds
from benchmarks.fit.options import Data
from benchmarks.speech import share
from benchmarks.speech_corpus import Recording, recordings
from benchmarks.speech_frames import CACHE, Cache, frames_of, paired, swap_in
from tutor.speech import Appraisal, WordScore
from tutor.speech.frames import Frames
from tutor.speech.scorer import shipped_scorer

Pairs = list[tuple[float, float]]


class Scored(NamedTuple):
    recording: Recording
    frames: Frames | None
    read: Appraisal
    unscripted: Appraisal


def main(
    data: Data,
    cache: Cache = CACHE,
    amr_every: Annotated[int, typer.Option(min=1, help="Measure only one in so many recordings as AMR.")] = 1,
) -> None:
    said = recordings(data, "report")
    full = [scored(each, frames_of(each, cache, narrow=False)) for each in said]
    groups = {
        "everyone": full,
        "children": [each for each in full if each.recording.is_child],
        "adults": [each for each in full if not each.recording.is_child],
        "AMR": [scored(each, frames_of(each, cache, narrow=True)) for each in said[::amr_every]],
        "the same as Opus": full[::amr_every],
    }
    print(f"{'Pearson r':<18}", *(f"{name:>11}" for name in ("notes", *agreement(full))))
    for name, notes in groups.items():
        print(f"{name:<18}", f"{len(notes):>11}", *(f"{r:>11.3f}" for r in agreement(notes).values()))
    pairs = [pair for each in full for pair in by_phone(each)]
    share("phones scored under 1 that are rated under 1.5", [theirs < 1.5 for ours, theirs in pairs if ours < 1])
    share("phones rated under 1 that are scored under 1.5", [ours < 1.5 for ours, theirs in pairs if theirs < 1])
    share("words taken for missed, in whole readings", [word.missed for each in full for word in each.read.words])
    altered_texts([each for each in full if each.frames])
    print("\nWhat learners are told")
    weak_sounds.report([(each.recording, each.read) for each in full])
    print("\nSounds named from AMR")
    weak_sounds.naming(weak_sounds.by_speaker([(each.recording, each.read) for each in groups["AMR"]]))


def scored(recording: Recording, frames: Frames | None) -> Scored:
    """A recording in which no speech is found scores 0 throughout."""
    scorer, words = shipped_scorer(), recording.text.split()
    if frames is None:
        missed = tuple(WordScore(text=word, score=0, missed=True) for word in words)
        return Scored(recording, None, nothing := Appraisal(score=0, words=missed), nothing)
    frames = scorer.reduced(frames)
    return Scored(recording, frames, scorer.score(frames, words), scorer.score_unscripted(frames))


def agreement(notes: Sequence[Scored]) -> dict[str, float]:
    levels = {
        "phone": [pair for each in notes for pair in by_phone(each)],
        "word": [
            (ours.score, theirs.accuracy)
            for each in notes
            for ours, theirs in zip(each.read.words, each.recording.words, strict=True)
        ],
        "sentence": [(each.read.score or 0, each.recording.total) for each in notes],
        "no text": [(each.unscripted.score or 0, each.recording.total) for each in notes],
        "fluency": [(each.read.fluency or 0, each.recording.fluency) for each in notes],
        "prosody": [(each.read.prosody or 0, each.recording.prosodic) for each in notes],
    }
    return {name: correlation(*zip(*pairs, strict=True)) for name, pairs in levels.items()}


def by_phone(note: Scored) -> Pairs:
    """Our score and theirs for each rated phone, unless we give no verdict. One that we lack gets its word's mean."""
    pairs = []
    for word, rated in zip(note.read.words, note.recording.words, strict=True):
        partners = paired([phone.phone for phone in word.phones], rated)
        scores = {theirs: word.phones[ours].score for ours, theirs in partners.items()}
        mean = fmean([phone.score for phone in word.phones if phone.score is not None] or [word.score / 5])
        pairs += [(scores.get(at, mean), theirs) for at, theirs in enumerate(rated.phone_scores)]
    return [(ours, theirs) for ours, theirs in pairs if ours is not None]


def altered_texts(notes: Sequence[Scored]) -> None:
    """Mistakes that are known for sure, as the text is changed under the speaker."""
    scorer, random = shipped_scorer(), Random(0)
    slips, unread, read = [], [], []
    for recording, frames, *_ in notes:
        words = recording.text.split()
        passage = scorer.score(frames, words + random.choice(notes).recording.text.split()).words
        read += [word.missed for word in passage[: len(words)]]
        unread += [word.missed for word in passage[len(words) :]]
        if swap := swap_in(recording, random):
            phones = scorer.score(frames, swap.applied(recording)).words[swap.place].phones
            slips += [(phone, swap.said) for phone in phones[swap.position :][:1] if phone.score is not None]
    share("half-read passages: unread words taken for missed", unread)
    share("half-read passages: read words taken for missed", read)
    share("swapped phones scored under 1.5", [phone.score < 1.5 for phone, _ in slips])
    share("swapped phones whose rival, if named, is right", [p.instead == said for p, said in slips if p.instead])


if __name__ == "__main__":
    typer.run(main)
