"""A learner's sounds, pooled over words and days. One low score is often wrong, so none names a sound by itself."""

from collections.abc import Iterable
from datetime import date
from statistics import fmean
from typing import NamedTuple

from scenarios.terms import Value
from tutor.speech.lessons import taught_in
from tutor.speech.values import Appraisal
from tutor.text.words import words

MOST_AT_ONCE = 3
TRIES_TO_MASTER = 10

# In tenths of the scorer's 0 to 2. Tuned on the speakers that `python -m benchmarks.phones` does not report on.
_POOR_BELOW = 15
_WEAK_BELOW = 15.5
_WORSE_THAN_USUAL_BY = 2
_BENEFIT_OF_THE_DOUBT = 5
"""A sound starts as if it had been said this many times as well as the learner's others."""
_WORDS_TO_NAME = 2
_MASTERED_FROM = 18
_SCORES_KEPT, _WORDS_KEPT = 30, 4


class Observation(NamedTuple):
    key: str
    word: str
    score: float


def observed(*appraisals: Appraisal) -> list[Observation]:
    """Only in words that were tried for certain, and only sounds that the recording can carry."""
    return [
        Observation(key, " ".join(words(word.text)), phone.score)
        for each in appraisals
        for word in each.tried
        for key, phone in taught_in(word)
        if phone.score is not None
    ]


class Evidence(Value):
    scores: tuple[int, ...] = ()
    """The latest, oldest first."""
    words: tuple[str, ...] = ()
    """The latest in which it was poor, and has not been good since."""

    def after(self, word: str, score: int) -> "Evidence":
        others = tuple(each for each in self.words if each != word)
        poor = (*others, word) if score < _POOR_BELOW else others if score >= _MASTERED_FROM else self.words
        return Evidence(scores=(*self.scores, score)[-_SCORES_KEPT:], words=poor[-_WORDS_KEPT:])

    @property
    def is_mastered(self) -> bool:
        latest = self.scores[-TRIES_TO_MASTER:]
        return len(latest) == TRIES_TO_MASTER and min(latest) >= _POOR_BELOW and fmean(latest) >= _MASTERED_FROM


class SoundProfile(Value):
    """Sounds go by the keys of their lessons."""

    evidence: dict[str, Evidence] = {}
    weak: dict[str, date] = {}
    """With the day on which each was named."""
    mastered: tuple[str, ...] = ()

    def after(self, observations: Iterable[Observation], today: date) -> "SoundProfile":
        """It names one more sound at most. None is mastered on the day that it was named."""
        evidence = dict(self.evidence)
        for key, word, score in observations:
            evidence[key] = evidence.get(key, Evidence()).after(word, round(10 * score))
        done = [
            key for key, day in self.weak.items() if day < today and _has_improved(self.evidence[key], evidence[key])
        ]
        evidence |= {key: Evidence(scores=evidence[key].scores[-TRIES_TO_MASTER:]) for key in done}
        weak = {key: day for key, day in self.weak.items() if key not in done}
        if len(weak) < MOST_AT_ONCE and (named := _weakest(evidence, weak)):
            weak[named] = today
        mastered = tuple(key for key in (*self.mastered, *done) if key not in weak)
        return SoundProfile(evidence=evidence, weak=weak, mastered=mastered)

    def words_for(self, key: str) -> tuple[str, ...]:
        return self.evidence.get(key, Evidence()).words


def _has_improved(before: Evidence, now: Evidence) -> bool:
    return now != before and now.is_mastered


def _weakest(evidence: dict[str, Evidence], named: Iterable[str]) -> str | None:
    usual = fmean([score for each in evidence.values() for score in each.scores] or [0])
    likely = {
        key: fmean((*each.scores, *[usual] * _BENEFIT_OF_THE_DOUBT))
        for key, each in evidence.items()
        if key not in named and len(each.words) >= _WORDS_TO_NAME and not each.is_mastered
    }
    limit = min(_WEAK_BELOW, usual - _WORSE_THAN_USUAL_BY)
    return min((key for key in likely if likely[key] < limit), key=likely.__getitem__, default=None)
