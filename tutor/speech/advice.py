"""What a learner is told about their pronunciation. No numbers, and nothing when the evidence is thin."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import median

from scenarios.terms import Text, Value
from tutor.speech.tips import tip_for
from tutor.speech.values import Appraisal, WordScore
from tutor.text.sounds import Sounds, sounds_of
from tutor.text.words import words

# Set by hand. `python -m benchmarks.speech --data DIR --tuning` measures these limits on the speakers that are open for
# tuning.
CLEAR_FROM = 8.0
UNCLEAR_BELOW = 6.0
PRACTISE_BELOW = 5.0

_MIN_WORDS_A_NOTE = 3
_MAX_PRACTICE = 3
_VERY_CLEAR, _CLEAR, _FAIRLY_CLEAR = 8.3, 7.0, 5.5
_SLOW_BELOW, _STEADY = 2.2, (2.9, 5.5)
_FEW_PAUSES, _MANY_PAUSES = 0.05, 0.2


class Band(StrEnum):
    VERY_CLEAR = "very_clear"
    CLEAR = "clear"
    FAIRLY_CLEAR = "fairly_clear"
    HARD_TO_FOLLOW = "hard_to_follow"


class Pace(StrEnum):
    SLOW = "slow"
    STEADY = "steady"


class Pauses(StrEnum):
    FEW = "few"
    MANY = "many"


class Practice(Value):
    sounds: Sounds
    tip: Text


class Advice(Value):
    band: Band | None
    pace: Pace | None
    pauses: Pauses | None
    practice: tuple[Practice, ...]
    """Words that were unclear. Never one that was merely heard: a badly said word is mostly heard as another."""


class Attempt(Value):
    """A try at a known sentence. A word in neither list could not be called either way."""

    clear: tuple[str, ...]
    unclear: tuple[str, ...]
    practice: tuple[Practice, ...]


def advise(appraisals: Sequence[Appraisal]) -> Advice | None:
    """For a scene's summary. Medians, so that one noisy note does not decide it."""
    appraisals = [each for each in appraisals if not each.off_text]
    whole = [each for each in appraisals if not any(word.missed for word in each.words)]
    scores = [each.score for each in whole if each.score is not None and len(each.words) >= _MIN_WORDS_A_NOTE]
    practice = _practice(appraisals)
    if not scores and not practice:
        return None
    return Advice(
        band=_band(median(scores)) if scores else None,
        pace=_pace([appraisal.pace for appraisal in appraisals if appraisal.pace is not None]),
        pauses=_pauses([appraisal.pauses for appraisal in appraisals if appraisal.pauses is not None]),
        practice=practice,
    )


def judge_attempt(appraisal: Appraisal) -> Attempt:
    return Attempt(
        clear=tuple(word.text for word in appraisal.words if _is_clear(word)),
        unclear=tuple(word.text for word in appraisal.words if _is_unclear(word)),
        practice=() if appraisal.off_text else _practice([appraisal]),
    )


def practice_for(word: str) -> Practice | None:
    sounds = sounds_of(word)
    return Practice(sounds=sounds, tip=tip_for(sounds)) if sounds else None


def _practice(appraisals: Sequence[Appraisal]) -> tuple[Practice, ...]:
    """A later clear try at a word takes it off the list."""
    unclear: list[WordScore] = []
    for each in appraisals:
        tried = each.words if each.text_known else each.guessed
        mended = [words(word.text) for word in tried if _is_clear(word)]
        unclear = [word for word in unclear if words(word.text) not in mended]
        unclear += [word for word in tried if word.score < PRACTISE_BELOW and not word.missed]
    worst_first = (practice_for(word.text) for word in sorted(unclear, key=lambda word: word.score))
    return tuple(dict.fromkeys(filter(None, worst_first)))[:_MAX_PRACTICE]


def _is_clear(word: WordScore) -> bool:
    return word.recognised and word.score >= CLEAR_FROM


def _is_unclear(word: WordScore) -> bool:
    return word.score < (UNCLEAR_BELOW if word.recognised else CLEAR_FROM)


def _band(score: float) -> Band:
    floors = {Band.VERY_CLEAR: _VERY_CLEAR, Band.CLEAR: _CLEAR, Band.FAIRLY_CLEAR: _FAIRLY_CLEAR}
    return next((band for band, floor in floors.items() if score >= floor), Band.HARD_TO_FOLLOW)


def _pace(paces: list[float]) -> Pace | None:
    if not paces:
        return None
    if median(paces) < _SLOW_BELOW:
        return Pace.SLOW
    return Pace.STEADY if _STEADY[0] <= median(paces) <= _STEADY[1] else None


def _pauses(shares: list[float]) -> Pauses | None:
    if not shares:
        return None
    if median(shares) > _MANY_PAUSES:
        return Pauses.MANY
    return Pauses.FEW if median(shares) < _FEW_PAUSES else None
