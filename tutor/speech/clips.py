"""Finds the speech in a recording, and cuts it into trimmed, levelled clips."""

import math
import warnings
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from faster_whisper.vad import get_vad_model
from numpy.typing import NDArray

from tutor.speech.values import SAMPLE_RATE, Clip

with warnings.catch_warnings(action="ignore"):  # pydub looks for a system ffmpeg, which raw samples do not need.
    from pydub import AudioSegment

Phrase = tuple[float, float]

_CHUNK = 512  # The samples that Silero's detector judges at a time.
_STEP = _CHUNK / SAMPLE_RATE
_BLOCK, _RUN_IN = 250, 30  # In chunks.
_SURELY_SPEECH, _MAYBE_SPEECH = 0.5, 0.25
_SHORTEST_PHRASE = 0.09
_SHORTEST_PAUSE = 0.15
_MARGIN = 0.3  # Soft consonants begin before the detector notices them.
_LONGEST_CLIP = 25.0
_LONGEST_PAUSE = 5.0  # Whisper tends to stop, or to invent, at a long silence.
_LOUDNESS_DBFS, _MAX_GAIN_DB = -23.0, 35.0


def clips(pcm: bytes) -> list[Clip]:
    """Nothing for silence, noise and tones."""
    sound = _levelled(AudioSegment(pcm, sample_width=2, frame_rate=SAMPLE_RATE, channels=1))
    chances = _speech_chances(sound.raw_data)
    phrases = [piece for phrase in _phrases(chances) for piece in _shortened(phrase, chances)]
    groups = list(_grouped(phrases)) if phrases else []
    # Margins stop halfway to the next clip, so that no word is heard twice.
    borders = [0.0, *((a[-1][1] + b[0][0]) / 2 for a, b in pairwise(groups)), len(sound) / 1000]
    return [_cut(sound, group, borders[index], borders[index + 1]) for index, group in enumerate(groups)]


def waveform(pcm: bytes) -> NDArray[np.float32]:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(32768)


def _speech_chances(pcm: bytes) -> NDArray[np.float32]:
    """The detector starts afresh every few seconds, because a long silence makes it slow to notice speech."""
    size, blocks = 2 * _CHUNK, []  # in bytes
    for start in range(0, math.ceil(len(pcm) / size), _BLOCK):
        run_in = min(start, _RUN_IN)
        samples = waveform(pcm[(start - run_in) * size : (start + _BLOCK) * size])
        blocks.append(np.ravel(get_vad_model()(np.pad(samples, (0, -len(samples) % _CHUNK))))[run_in:])
    return np.concatenate(blocks)


def _phrases(chances: NDArray[np.float32]) -> list[Phrase]:
    edges = np.flatnonzero(np.diff(chances > _MAYBE_SPEECH, prepend=False, append=False))
    phrases: list[Phrase] = []
    for first, last in edges.reshape(-1, 2).tolist():
        if (chances[first:last] > _SURELY_SPEECH).sum() * _STEP < _SHORTEST_PHRASE:
            continue
        start = first * _STEP
        if phrases and start - phrases[-1][1] < _SHORTEST_PAUSE:
            start = phrases.pop()[0]
        phrases.append((start, last * _STEP))
    return phrases


def _shortened(phrase: Phrase, chances: NDArray[np.float32]) -> Iterator[Phrase]:
    """Breaks unbroken speech where it is least like speech."""
    start, end = phrase
    while end - start > _LONGEST_CLIP:
        first, last = int((start + _LONGEST_CLIP / 2) / _STEP), int((start + _LONGEST_CLIP) / _STEP)
        cut = (first + int(chances[first:last].argmin())) * _STEP
        yield start, cut
        start = cut
    yield start, end


def _grouped(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """Splits at the longest pause, which is likeliest to end a sentence, until every group fits."""
    pauses = [after[0] - before[1] for before, after in pairwise(phrases)]
    if not pauses or (phrases[-1][1] - phrases[0][0] <= _LONGEST_CLIP and max(pauses) <= _LONGEST_PAUSE):
        yield phrases
        return
    # Among pauses of much the same length, the middle one gives the fewest clips.
    middle = len(pauses) / 2
    cut = 1 + max(range(len(pauses)), key=lambda index: pauses[index] * (2 - abs(index - middle) / middle))
    yield from _grouped(phrases[:cut])
    yield from _grouped(phrases[cut:])


def _cut(sound: AudioSegment, phrases: list[Phrase], earliest: float, latest: float) -> Clip:
    start, end = max(phrases[0][0] - _MARGIN, earliest), min(phrases[-1][1] + _MARGIN, latest)
    trimmed = _levelled(sound[round(start * 1000) : round(end * 1000)])
    return Clip(trimmed.raw_data, tuple((first - start, last - start) for first, last in phrases), start)


def _levelled(sound: AudioSegment) -> AudioSegment:
    return sound.apply_gain(min(_LOUDNESS_DBFS - sound.dBFS, -sound.max_dBFS, _MAX_GAIN_DB))
