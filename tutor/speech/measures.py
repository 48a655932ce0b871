"""What is measured of each phone, each word and the whole note, for the networks that score them.

The weights depend on all of this: refit with `python -m benchmarks.fit.speech --data DIR`.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tutor.speech.alignment import PHONES, SILENCE, Segment
from tutor.speech.frames import Array, Frames
from tutor.text.sounds import is_vowel

_THINKING_PAUSE = 30  # In frames. Any more of a pause is spent finding words, which is not pronunciation.
_LONGEST_ADDED = 12  # In frames. A vowel that comes later is a hesitation.
_IDENTITY = np.eye(SILENCE + 1, dtype=np.float32)


class Said(NamedTuple):
    word: str
    segments: list[Segment]


class Measures(NamedTuple):
    phones: Array
    words: Array
    note: Array
    spans: list[slice]
    """Which rows of `phones` belong to each word."""

    def words_given(self, by_phone: Array) -> Array:
        marks = [(by_phone[span].mean(), by_phone[span].min(), np.sum(2 - by_phone[span])) for span in self.spans]
        return np.column_stack([marks, self.words])

    def note_given(self, by_phone: Array, by_word: Array) -> Array:
        marks = [(each.mean(), each.std(), np.quantile(each, 0.2)) for each in (by_phone, by_word)]
        return np.concatenate([*marks, self.note], dtype=np.float32)


def measure(frames: Frames, chances: Array, said: Sequence[Said], prototypes: Array) -> Measures:
    """`prototypes` has the mean state of each phone where it was well said."""
    segments = [segment for word in said for segment in word.segments]
    columns = np.array([segment.column for segment in segments])
    spans = [slice(*pair) for pair in pairwise(np.cumsum([0, *(len(word.segments) for word in said)]))]
    owners = np.repeat(np.arange(len(said)), [len(word.segments) for word in said])
    states = np.array([frames.states[start:end].mean(axis=0) for _, start, end in segments])
    fits = np.column_stack([[_fit(chances, each) for each in segments], _likeness(states, prototypes, columns)])
    shapes = np.array([_shape(frames, segment) for segment in segments])
    gaps = np.log1p(np.minimum([0, *(b.start - a.end for a, b in pairwise(segments)), 0], _THINKING_PAUSE))
    own = np.column_stack([fits, shapes, gaps[:-1], gaps[1:]])
    words = np.array([_summary(own[span]) for span in spans])
    note = np.concatenate([own.mean(axis=0), fits.std(axis=0), manner(frames, chances)])
    offsets = states - prototypes[columns]
    beside = np.pad(fits, ((1, 1), (0, 0)))
    places = np.array([(at == 0, at == len(word.segments) - 1) for word in said for at in range(len(word.segments))])
    heard_as = np.array([np.exp(chances[start:end]).mean(axis=0) for _, start, end in segments])
    phones = [own, beside[:-2], beside[2:], words[owners], np.tile(note, (len(own), 1)), places, heard_as]
    by_word = [words, np.tile(note, (len(said), 1)), np.array([offsets[span].mean(axis=0) for span in spans])]
    return Measures(
        np.column_stack([*phones, _IDENTITY[columns], offsets]).astype(np.float32),
        np.column_stack(by_word).astype(np.float32),
        np.concatenate([note, words.mean(axis=0), offsets.mean(axis=0)]).astype(np.float32),
        spans,
    )


def manner(frames: Frames, chances: Array) -> Array:
    """What needs no text: how distinct the sounds are, how quick, and how broken by pauses."""
    speech = speaking(chances)
    heard, best = chances[speech], chances[speech].max(axis=1)
    pauses = np.minimum(np.diff(speech) - 1, _THINKING_PAUSE)
    changes = np.count_nonzero(np.diff(heard.argmax(axis=1))) + 1
    distinct = [best.mean(), np.mean(best > -0.1), -np.sum(np.exp(heard) * heard) / len(speech)]
    quick = np.log([changes / len(speech), changes / (len(speech) + pauses.sum())])
    broken = [pauses.sum() / len(speech), np.sum(pauses > 5) / changes]
    return np.array([*distinct, *quick, *broken, frames.is_narrow], np.float32)


def measure_unscripted(frames: Frames, chances: Array, prototypes: Array) -> Array:
    """The note alone. A transcript would flatter it, as a badly said word is written as the one that it resembles."""
    speech = speaking(chances)
    offsets = frames.states[speech] - np.exp(chances[speech]) @ prototypes
    return np.concatenate([manner(frames, chances), [offsets.std()], offsets.mean(axis=0)], dtype=np.float32)


def vowel_between(chances: Array, consonant: Segment, following: Segment | None) -> float:
    """In frames: how much of a vowel lies between the heart of a consonant and that of the next sound."""
    first, last = _heart(chances, consonant), _heart(chances, following) if following else len(chances)
    return float(np.exp(chances[first : min(last, consonant.end + _LONGEST_ADDED), : PHONES.index("B")]).sum())


def _heart(chances: Array, segment: Segment) -> int:
    return segment.start + int(chances[segment.start : segment.end, segment.column].argmax())


def speaking(chances: Array) -> np.ndarray:
    """The frames that are not silence, or all of them if there are none."""
    speech = np.flatnonzero(chances.argmax(axis=1) != SILENCE)
    return speech if len(speech) else np.arange(len(chances))


def _fit(chances: Array, segment: Segment) -> list[float]:
    """Goodness of pronunciation: how likely the phone is over its frames, alone and against its best rival."""
    within = chances[segment.start : segment.end]
    ours, means = within[:, segment.column], within.mean(axis=0)
    lead = means[segment.column] - np.delete(means, segment.column).max()
    return [np.log1p(-ours.mean()), np.log1p(-ours.max()), np.exp(ours).mean(), np.arcsinh(lead)]


def _likeness(states: Array, prototypes: Array, columns: np.ndarray) -> Array:
    units = [rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in (states, prototypes[: len(PHONES)])]
    cosines = units[0] @ units[1].T
    ours = cosines[np.arange(len(states)), columns]
    return np.column_stack([ours, ours - cosines.max(axis=1)])


def _shape(frames: Frames, segment: Segment) -> list[float]:
    phone, start, end = segment
    loudness = frames.spectrum[start:end, :4].max(axis=1).mean() - frames.spectrum.max()
    return [np.log(end - start), loudness, is_vowel(phone), phone.endswith("1")]


def _summary(rows: Array) -> Array:
    return np.concatenate([rows.mean(axis=0), rows.min(axis=0), rows.max(axis=0), [np.log(len(rows))]])
