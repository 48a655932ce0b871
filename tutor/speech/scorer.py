"""Predicts what human raters would score each phone, each word and the whole note.

`python -m benchmarks.fit.speech --data DIR` refits the weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tutor.speech.accents import unstressed, ways_to_say
from tutor.speech.alignment import PHONES, Segment, align
from tutor.speech.frames import FRAME_SECONDS, Array, Frames
from tutor.speech.measures import Said, measure, measure_unscripted, vowel_between
from tutor.speech.values import Appraisal, PhoneScore, WordScore
from tutor.text.sounds import is_vowel

WEIGHTS = Path(__file__).with_name("scorer.npz")
BEYOND_NARROW_BAND = frozenset({"S", "Z", "TH", "DH", "F"})
"""What tells these apart lies above 4 kHz."""

_MOST_WORDS = 500  # More than fit in the longest note.
_DOUBTFUL_PHONE = 1.5
_RIVAL_LEAD = 1.0  # As a log-chance a frame.
_ADDED_FROM = 4.0  # In frames. Set on the speakers that are open for tuning.
_OBSTRUENTS = frozenset({"P", "B", "T", "D", "K", "G", "CH", "JH", "F", "V", "S", "Z", "SH", "TH"})


class Network(NamedTuple):
    layers: list[Array]
    """A matrix for each, whose last row is the bias. There is a rectifier between them."""

    def __call__(self, rows: Array) -> Array:
        for depth, layer in enumerate(self.layers):
            rows = (np.maximum(rows, 0, out=rows) if depth else rows) @ layer[:-1]
            rows += layer[-1]  # in place, as a long note's take 5 MB
        return rows


@dataclass(frozen=True)
class Scorer:
    projection: Network
    recogniser: Network
    phones: Network
    words: Network
    note: Network
    unscripted: Network
    prototypes: Array

    @classmethod
    def load(cls, file: Path) -> Self:
        with np.load(file) as stored:
            arrays = {name: array.astype(np.float32) for name, array in stored.items()}
        networks = {
            name: Network([array for key, array in arrays.items() if key.startswith(f"{name}.")])
            for name in (field.name for field in fields(cls) if field.type is Network)
        }
        return cls(prototypes=arrays["prototypes"], **networks)

    def save(self, file: Path) -> None:
        networks = {name: network for name, network in vars(self).items() if isinstance(network, Network)}
        layers = {f"{name}.{at}": layer for name, each in networks.items() for at, layer in enumerate(each.layers)}
        arrays = layers | {"prototypes": self.prototypes}
        np.savez_compressed(file, allow_pickle=False, **{key: each.astype(np.float16) for key, each in arrays.items()})

    def reduced(self, states: Array) -> Array:
        """As the other methods take them."""
        return self.projection(states)

    def score(self, frames: Frames, words: Sequence[str]) -> Appraisal:
        """Of the words that were read. One that was left out, or that has no English sound, is missed."""
        chances = chances_of(self.recogniser, frames)
        aligned = find(chances, words)
        scored = [WordScore(text=word, score=0, missed=True) for word in words]
        if not aligned:
            return Appraisal(score=0, words=tuple(scored))
        measures = measure(frames, chances, list(aligned.values()), self.prototypes)
        by_phone = np.clip(self.phones(measures.phones)[:, 0], 0, 2)
        by_word = np.clip(self.words(measures.words_given(by_phone))[:, 0], 0, 10)
        segments = [segment for said in aligned.values() for segment in said.segments]
        added, narrow = _added_vowels(chances, segments), frames.is_narrow
        phones = [
            _phone(segment, mark, chances, frames.times, narrow).but(added_vowel=has_vowel)
            for segment, mark, has_vowel in zip(segments, by_phone.tolist(), added, strict=True)
        ]
        for (place, said), span, score in zip(aligned.items(), measures.spans, by_word.tolist(), strict=True):
            scored[place] = WordScore(text=said.word, score=round(score, 2), phones=tuple(phones[span]))
        return _overall(self.note(measures.note_given(by_phone, by_word))).but(words=tuple(scored))

    def score_unscripted(self, frames: Frames) -> Appraisal:
        """Of the note as a whole, whatever its words."""
        chances = chances_of(self.recogniser, frames)
        return _overall(self.unscripted(measure_unscripted(frames, chances, self.prototypes)))


@cache
def shipped_scorer() -> Scorer:
    return Scorer.load(WEIGHTS)


def chances_of(recogniser: Network, frames: Frames) -> Array:
    odds = recogniser(frames.states)
    chances: Array = odds - np.logaddexp.reduce(odds, axis=1, keepdims=True)
    return chances


def find(chances: Array, words: Sequence[str]) -> dict[int, Said]:
    """The words that were said, by their places."""
    ways = {place: each for place, word in enumerate(words[:_MOST_WORDS]) if (each := ways_to_say(word))}
    found = zip(ways, align(chances, list(ways.values())), strict=True)
    return {place: Said(words[place], segments) for place, segments in found if segments}


def _added_vowels(chances: Array, segments: Sequence[Segment]) -> list[bool | None]:
    return [
        vowel_between(chances, each, following) >= _ADDED_FROM
        if each.phone in _OBSTRUENTS and not (following and is_vowel(following.phone))
        else None
        for each, following in zip_longest(segments, segments[1:])
    ]


def _phone(segment: Segment, score: float, chances: Array, times: Array, narrow: bool) -> PhoneScore:
    name = unstressed(segment.phone)
    unheard = BEYOND_NARROW_BAND if narrow else frozenset()
    means = chances[segment.start : segment.end, : len(PHONES)].mean(axis=0)
    rival = PHONES[means.argmax()] if means.max() - means[segment.column] > _RIVAL_LEAD else None
    return PhoneScore(
        phone=name,
        score=None if name in unheard else round(score, 2),
        start=round(float(times[segment.start]), 2),
        end=round(float(times[segment.end - 1]) + FRAME_SECONDS, 2),
        stress=int(segment.phone[-1]) if is_vowel(segment.phone) else None,
        instead=rival if score < _DOUBTFUL_PHONE and unheard.isdisjoint({name, rival}) else None,
    )


def _overall(marks: Array) -> Appraisal:
    total, fluency, prosody = (round(mark, 2) for mark in np.clip(marks, 0, 10).tolist())
    return Appraisal(score=total, fluency=fluency, prosody=prosody)
