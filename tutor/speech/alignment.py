"""Finds where in a recording each phone of a text was said, by the Viterbi algorithm."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.speech.accents import Way, unstressed
from tutor.speech.frames import Array

PHONES = (
    "AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW",
    "B", "CH", "D", "DH", "F", "G", "HH", "JH", "K", "L", "M", "N", "NG", "P", "R", "S", "SH", "T", "TH", "V", "W",
    "Y", "Z",
)  # fmt: skip
SILENCE = len(PHONES)

# Costs, as log-chances. Set by hand; `python -m benchmarks.phones` counts the words taken for missed.
_STRAY_FRAME = 5.0
"""For speech that is no part of the text."""
_OMISSION = 30.0
"""For leaving out a run of words, however long."""
_WORST_FRAME = 12.0
_FEWEST_FRAMES = 2


class Segment(NamedTuple):
    phone: str
    start: int
    end: int

    @property
    def column(self) -> int:
        return column_of(self.phone)


def column_of(phone: str) -> int:
    """ZH is too rare in the corpus to be learnt, so it is heard as its voiceless twin."""
    return PHONES.index(unstressed(phone).replace("ZH", "SH"))


def align(chances: Array, words: Sequence[Sequence[Way]]) -> list[list[Segment]]:
    """The phones of each word, in whichever of its ways fits best, or none if it was left out.

    `chances` has a row for each frame, with the log-chance of each of PHONES and of silence.
    """
    fits = np.maximum(chances - chances.max(axis=1, keepdims=True), -_WORST_FRAME)
    fits[:, SILENCE] = np.maximum(fits[:, SILENCE], -_STRAY_FRAME)
    lattice = _Lattice(words)
    said: list[list[Segment]] = [[] for _ in words]
    frame = 0
    for place, run in groupby(lattice.places[state] for state in lattice.best_path(fits)):
        start, frame = frame, frame + len(list(run))
        if place:
            said[place.word].append(Segment(place.phone, start, frame))
    return said


class _Place(NamedTuple):
    word: int
    position: int
    phone: str


class _Lattice:
    """A state for the gap before each word and after the last, and then a chain of states for each way to say one."""

    def __init__(self, words: Sequence[Sequence[Way]]) -> None:
        self.places: list[_Place | None] = [None] * (len(words) + 1)
        self._gaps = np.arange(len(self.places))
        # The states from which a word can be begun: the gap before it, and each end of the word before.
        self._doors = np.tile(self._gaps[:, None], 1 + max(map(len, words), default=0))
        firsts = []
        for word, ways in enumerate(words):
            for number, way in enumerate(ways, 1):
                firsts.append((len(self.places), word))
                self.places += [_Place(word, *each) for each in enumerate(way) for _ in range(_FEWEST_FRAMES)]
                self._doors[word + 1, number] = len(self.places) - 1
        self._entries, self._entered = np.array([*enumerate(self._gaps), *firsts]).T
        self._columns = np.array([column_of(each.phone) if each else SILENCE for each in self.places])

    def best_path(self, fits: Array) -> list[int]:
        totals = np.full(len(self.places), -np.inf)
        totals[0] = 0
        moves = []
        for fit in fits:
            ready, sources = self._ready(totals)
            arriving = np.roll(totals, 1)
            arriving[self._entries] = ready[self._entered]
            moves.append((np.packbits(arriving > totals), sources))
            totals = np.maximum(totals, arriving) + fit[self._columns]
        entered = dict(zip(self._entries.tolist(), self._entered.tolist(), strict=True))
        path = [int(self._ready(totals)[1][-1])]
        for moved, sources in reversed(moves[1:]):
            state = path[-1]
            if np.unpackbits(moved)[state]:
                state = int(sources[entered[state]]) if state in entered else state - 1
            path.append(state)
        return path[::-1]

    def _ready(self, totals: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
        """For each word, the best total with which it can be begun, and the state that has it."""
        doors = self._doors[self._gaps, totals[self._doors].argmax(axis=1)]
        direct = totals[doors]
        best = np.maximum.accumulate(direct)
        earlier = doors[np.maximum.accumulate(np.where(direct == best, self._gaps, 0))]
        return np.maximum(direct, best - _OMISSION), np.where(direct >= best - _OMISSION, doors, earlier).astype("i4")
