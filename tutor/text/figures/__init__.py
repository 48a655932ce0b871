"""Figures as people say them: "$30" is "thirty dollars", for the voice and wherever two texts are compared."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.fuzz import partial_ratio

from tutor.text.figures.kinds import KINDS, TAKEN
from tutor.text.figures.numbers import Readings
from tutor.text.words import plain, words

_DIGIT = re.compile("[0-9０-９]")
_WRITTEN_WORD = re.compile(r"\w+(?:['’.]\w+)*")
_JOINED_FRACTION = re.compile("(?<=[0-9])(?=[¼-¾⅓-⅞])")
_REMEMBERED_TEXTS = 4096  # every turn is compared with the same authored lines


class Piece(NamedTuple):
    """A stretch of a text, and how it is said."""

    start: int
    end: int
    said: str


@lru_cache(_REMEMBERED_TEXTS)
def in_words(text: str, like: str = "") -> str:
    """The text with its figures written out: in the usual way, or else as `like` says them."""
    text = plain(_JOINED_FRACTION.sub(" ", text))
    for start, end, said in reversed(figures_in(text, like)):
        before, after = text[:start], text[end:]
        text = f"{before}{' ' * before[-1:].isalnum()}{said}{' ' * after[:1].isalnum()}{after}"
    return text


def said_alike(text: str, other: str) -> tuple[str, str]:
    """Both in words, which are the same wherever their figures can be said in the same way."""
    if not has_figures(text + other):
        return text, other
    ours = in_words(text, in_words(other))
    theirs = in_words(other, ours)
    return in_words(text, theirs), theirs


def words_said(written: Sequence[str], like: str = "") -> list[tuple[str, range]]:
    """The words that are said for these written ones, each with the places of those that it comes from."""
    text = " ".join(written)
    starts = list(accumulate((len(word) + 1 for word in written), initial=0))
    said: list[tuple[str, range]] = []
    done = 0
    for start, end, reading in (*figures_in(text, like), Piece(len(text), len(text), "")):
        for word in _WRITTEN_WORD.finditer(text, done, start):
            said.append((word[0], range(place := bisect_right(starts, word.start()) - 1, place + 1)))
        places = range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1))
        said += [(word, places) for word in _WRITTEN_WORD.findall(reading)]
        done = end
    return said


def has_figures(text: str) -> bool:
    return _DIGIT.search(text) is not None


def figures_in(text: str, like: str = "") -> list[Piece]:
    if not has_figures(text):
        return []
    heard = words(like)
    return sorted(Piece(start, end, _nearest(readings, heard)) for start, end, readings in _read(text))


def _read(text: str) -> Iterator[tuple[int, int, Readings]]:
    for pattern, reader in KINDS:
        for found in pattern.finditer(text):
            if readings := reader(found):
                start, end = found.span()
                text = text[:start] + TAKEN * (end - start) + text[end:]
                yield start, end, readings


def _nearest(readings: Readings, heard: list[str]) -> str:
    """The longest that was said whole, or else the one that was most nearly said."""

    def fit(reading: str) -> tuple[float, int]:
        said = words(reading)
        share = partial_ratio(said, heard) * min(1, len(heard) / len(said)) if said else 99.0
        return share, len(said) if share == 100 else 0

    return max(readings, key=fit) if heard else readings[0]
