"""Distress that no rule names: a support-vector machine over a message's meaning and its short runs of words.

`python -m benchmarks.fit.safety --data DIR` refits the weights and both thresholds, on model-written messages, the
library's answers, ErAConD (Yuan, Pham, Davidson and Yu, NAACL 2022) and two thirds of PsySUICIDE (Qiu, Ma and Lan,
EMNLP 2024). Both sets are under the MIT licence.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import log
from pathlib import Path
from textwrap import wrap
from zlib import crc32

import numpy as np

from tutor.resources.on_demand import on_demand
from tutor.safety.gist import gist
from tutor.text.dictionary import simplified
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.text.words import has_chinese, plain

WEIGHTS = Path(__file__).with_suffix(".npz")
BUCKETS = 2**16
PLAINLY_ORDINARY = -4.1
"""Below any estimate that a sieve gives to distress which it was not fitted on, as `benchmarks.fit.sieve` shows."""

Sieve = Callable[[str], float]
"""A quick estimate of what a text's meaning adds to its margin."""

_NARROWNESS = 2
_LAYERS = [6, 8, 10, 12]
_LONGEST_RUN = 3
_LONGEST_WHOLE = 300
_LONGEST_SENTENCE = 120
_MOST_ENCODED = 8
_EXAMPLES_AT_ONCE = 32
_UNIT = re.compile(r"[a-z0-9]+|\S")
_SENTENCE_END = re.compile(r"(?<=[!?。…\n])|(?<=\.)\s")
_CLAUSE_END = re.compile(r"[,;、]")


def meaning(text: str) -> Vectors:
    """The middle layers keep what the last one smooths away, and the maximum keeps one telling word."""
    return _pooled(multilingual_encoder().states(_as_encoded(text))[_LAYERS])


def vocabulary(text: str) -> Vectors:
    """Like `meaning`, but of its words out of context, which costs next to nothing."""
    return _pooled(unit(multilingual_encoder().words(_as_encoded(text)))[None])


def _as_encoded(text: str) -> str:
    return simplified(plain(text)).casefold()


def _pooled(states: Vectors) -> Vectors:
    return np.concatenate([states.mean(axis=1), states.max(axis=1)]).ravel()


def wording(text: str) -> tuple[list[int], float]:
    """The buckets of its runs of English words and Chinese characters, and how much each counts."""
    clauses = [["^", *_UNIT.findall(clause), "$"] for clause in gist(text).splitlines()]
    runs = {
        " ".join(units[start : start + length])
        for units in clauses
        for length in range(1, _LONGEST_RUN + 1)
        for start in range(len(units) - length + 1)
    }
    buckets = sorted({crc32(run.encode()) % BUCKETS for run in runs - {"^", "$"}})
    return buckets, max(len(buckets), 1) ** -0.25


def likeness(cosines: Vectors) -> Vectors:
    """The kernel: 1 where two meanings point the same way, and soon near 0."""
    alike: Vectors = np.exp(_NARROWNESS * (cosines - 1))
    return alike


def unit(rows: Vectors) -> Vectors:
    scaled: Vectors = rows / np.linalg.norm(rows, axis=-1, keepdims=True)
    return scaled


@dataclass(frozen=True)
class Classifier:
    centre: Vectors
    spread: Vectors
    examples: Vectors
    """The meanings nearest the boundary, in whole spreads from the centre."""
    by_example: Vectors
    by_wording: Vectors
    thresholds: Vectors
    """For English, and for a text with Chinese in it."""

    @cached_property
    def _lengths(self) -> Vectors:
        return np.concatenate([np.linalg.norm(block, axis=1) for block in self._blocks()])

    def _blocks(self) -> Iterator[Vectors]:
        """The examples a few at a time, as all of them would take 36 MB in floating point."""
        for start in range(0, len(self.examples), _EXAMPLES_AT_ONCE):
            yield self.examples[start : start + _EXAMPLES_AT_ONCE].astype(np.float32)

    def margin(self, text: str, meaning: Callable[[str], Vectors] = meaning, *, sieve: Sieve | None = None) -> float:
        """Roughly the log-odds beyond the threshold, of the whole or of its gravest sentence. Blocks."""

        def weigh(part: str) -> float:
            rest = self.beside_meaning(part)
            if sieve and (estimate := sieve(part) + rest) < PLAINLY_ORDINARY:
                return estimate
            return float(self.by_meaning(meaning(part))) + rest

        sentences = list(dict.fromkeys(filter(None, map(str.strip, _sentences(text)))))
        # Wording is cheap to weigh, so in a long text it picks the few sentences that are encoded.
        is_long = len(sentences) > _MOST_ENCODED
        likeliest = sorted(sentences, key=self._weigh_wording)[-_MOST_ENCODED:] if is_long else sentences
        # The more sentences, the more chances of a false alarm.
        margins = [weigh(each) - log(len(sentences)) / 2 for each in likeliest]
        if len(sentences) > 1 and len(text) <= _LONGEST_WHOLE:
            margins.append(weigh(text))
        return max(margins, default=-np.inf)

    def by_meaning(self, meanings: Vectors) -> Vectors:
        said = unit((meanings - self.centre) / self.spread)
        cosines = np.concatenate([said @ block.T for block in self._blocks()], axis=-1) / self._lengths
        weighed: Vectors = likeness(cosines) @ self.by_example
        return weighed

    def beside_meaning(self, text: str) -> float:
        return self._weigh_wording(text) - float(self.thresholds[int(has_chinese(text))])

    def _weigh_wording(self, text: str) -> float:
        buckets, share = wording(text)
        return share * float(self.by_wording[buckets].sum(dtype=np.float32))


@on_demand
def fitted() -> Classifier:
    with np.load(WEIGHTS) as weights:
        return Classifier(**weights)


def _sentences(text: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(plain(text)):
        for part in _CLAUSE_END.split(sentence) if len(sentence) > _LONGEST_SENTENCE else [sentence]:
            yield from wrap(part, _LONGEST_SENTENCE)
