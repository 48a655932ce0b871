"""Kernel ridge regression from a text to the requests, against the ordinary talk and answers in `ordinary.txt`.

It is solved as the process starts, so a new phrasing or command needs no fitted file.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from math import log

import numpy as np

from tutor.lesson.requests import Request, listed
from tutor.text.multilingual import Vectors
from tutor.understanding.requests.vectors import kept_meanings, meaning, tidy, wording

# Set by hand. `python -m benchmarks.requests` measures them.
_NARROWNESS = 2.5
_WORDING_SHARE = 0.3
_RIDGE = 0.1
_REMEMBERED_ANSWERS = 1000


@dataclass(frozen=True)
class Reading:
    meaning: Vectors
    scores: dict[str, float]
    """By call: near 1 for its own phrasings, and near 0 for all else."""
    ordinary: float


class Phrasings:
    """Making one and reading with it both block."""

    def __init__(self, requests: tuple[Request, ...]) -> None:
        ordinary = listed((files(__package__) / "ordinary.txt").read_text(encoding="utf-8"))
        groups = [*(request.say for request in requests), ordinary]
        rows = {text: row for row, text in enumerate(dict.fromkeys(tidy(each) for group in groups for each in group))}
        self._rows = {request.call: {each: rows[tidy(each)] for each in request.say} for request in requests}
        meanings = kept_meanings(list(rows))
        self._centre, self._spread = meanings.mean(axis=0), meanings.std(axis=0)
        self._meanings = self._standardised(meanings)
        self._wordings = _Wordings(list(rows))
        targets = np.zeros((len(rows), len(groups)), dtype=np.float32)
        for column, group in enumerate(groups):
            targets[[rows[tidy(each)] for each in group], column] = 1
        kernel = _kernel(self._meanings @ self._meanings.T, self._wordings.among_themselves())
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        self._weights = np.linalg.solve(kernel, targets)
        self.read_authored = lru_cache(_REMEMBERED_ANSWERS)(self.read)

    def read(self, text: str) -> Reading:
        said = self._standardised(meaning(text := tidy(text)))
        *scores, ordinary = (_kernel(self._meanings @ said, self._wordings.likeness(text)) @ self._weights).tolist()
        return Reading(said, dict(zip(self._rows, scores, strict=True)), ordinary)

    def nearest(self, reading: Reading, call: str) -> tuple[str, float]:
        """That request's phrasing whose meaning is most like the text's, and how like."""
        likeness = {each: float(self._meanings[row] @ reading.meaning) for each, row in self._rows[call].items()}
        return max(likeness.items(), key=lambda pair: pair[1])

    def _standardised(self, meanings: Vectors) -> Vectors:
        centred = (meanings - self._centre) / self._spread
        unit: Vectors = centred / np.linalg.norm(centred, axis=-1, keepdims=True)
        return unit


phrasings_of = lru_cache(4)(Phrasings)
"""Learners have one, and teachers another."""


def _kernel(by_meaning: Vectors, by_wording: Vectors) -> Vectors:
    alike: Vectors = (1 - _WORDING_SHARE) * np.exp(_NARROWNESS * (by_meaning - 1)) + _WORDING_SHARE * by_wording
    return alike


class _Wordings:
    """The cosine between texts' wordings, in which what is rare counts for more."""

    def __init__(self, texts: list[str]) -> None:
        wordings, holders = [wording(text) for text in texts], defaultdict(list)
        for row, parts in enumerate(wordings):
            for part in parts:
                holders[part].append(row)
        self._holders = {part: np.array(rows) for part, rows in holders.items()}
        self._count = len(texts)
        self._lengths = np.array([self._length(parts) for parts in wordings], dtype=np.float32)

    def likeness(self, text: str) -> Vectors:
        parts, shared = wording(text), np.zeros(self._count, dtype=np.float32)
        for part in parts & self._holders.keys():
            shared[self._holders[part]] += self._weight(part)
        return shared / self._lengths / self._length(parts)

    def among_themselves(self) -> Vectors:
        shared = np.zeros((self._count, self._count), dtype=np.float32)
        for part, rows in self._holders.items():
            shared[rows[:, None], rows] += self._weight(part)
        return shared / self._lengths / self._lengths[:, None]

    def _weight(self, part: str) -> float:
        return (1 + log(self._count / (1 + len(self._holders.get(part, ()))))) ** 2

    def _length(self, parts: set[str]) -> float:
        return float(sum(map(self._weight, parts)) ** 0.5)
