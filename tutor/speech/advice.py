"""What a learner is told about their pronunciation. No numbers, and nothing when the evidence is thin."""

from collections.abc import Sequence
from enum import StrEnum
from statistics import median

from scenarios.terms import Text, Value
from tutor.lesson.reading import Reading, WordMark
from tutor.speech.bands import Dimension, Grade, bands
from tutor.speech.lessons import LESSONS, hardest_in, taught_in
from tutor.speech.minimal_pairs import BETTER_BY, GOOD_FROM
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
_SLOWLY = Text(en="Listen, say it slowly, and then at normal speed.", zh="先听一遍，放慢读，再用正常语速读。")
_STRESS = Text(
    en="Say syllable {stressed} of {syllables} longer and louder, and keep the rest light.",
    zh="共 {syllables} 个音节，第 {stressed} 个读得更长更响，其余轻轻带过。",
)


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
    bands: dict[Dimension, Grade] = {}


class Attempt(Value):
    """A try at a known sentence. A word in neither list could not be called either way."""

    clear: tuple[str, ...]
    unclear: tuple[str, ...]
    reading: Reading
    tip: Practice | None
    """The one thing to try."""


def advise(appraisals: Sequence[Appraisal]) -> Advice | None:
    """For a scene's summary. Medians, so that one noisy note does not decide it."""
    appraisals = [each for each in appraisals if not each.off_text]
    whole = [each for each in appraisals if not any(word.missed for word in each.words)]
    scores = [each.score for each in whole if each.score is not None and len(each.words) >= _MIN_WORDS_A_NOTE]
    practice = _practice(appraisals)
    if not (scores or practice or bands(appraisals)):
        return None
    return Advice(
        band=_band(median(scores)) if scores else None,
        pace=_pace([appraisal.pace for appraisal in appraisals if appraisal.pace is not None]),
        pauses=_pauses([appraisal.pauses for appraisal in appraisals if appraisal.pauses is not None]),
        practice=practice,
        bands=bands(appraisals),
    )


def judge_attempt(appraisal: Appraisal) -> Attempt:
    poor = sorted(filter(_is_unclear, appraisal.tried), key=lambda word: word.score)
    marks = [WordMark.MISSED if word.missed and not word.recognised else WordMark.READ for word in appraisal.words]
    return Attempt(
        clear=tuple(word.text for word in appraisal.words if _is_clear(word)),
        unclear=tuple(word.text for word in appraisal.words if _is_unclear(word)),
        reading=Reading(marks=marks, weak=[at for at, word in enumerate(appraisal.words) if word in poor]),
        tip=next(filter(None, map(_practice_of, poor)), None),
    )


def low_points(appraisal: Appraisal) -> dict[str, float]:
    """The score of each unclear word's worst sound, for a later try to be compared with."""
    return {word.text: _worst(word) for word in appraisal.tried if _is_unclear(word)}


def improved(first: dict[str, float], appraisal: Appraisal) -> list[str]:
    """The words that are now clear, by more than two tries differ by chance."""
    clear = (word for word in appraisal.tried if word.text in first and _is_clear(word))
    return list(dict.fromkeys(word.text for word in clear if _worst(word) - first[word.text] >= BETTER_BY))


def practice_for(word: str, key: str | None = None) -> Practice | None:
    """With how to make the sound that has this key. Failing that, a long word's stress, or its hardest sound."""
    if not (sounds := sounds_of(word)):
        return None
    if key is None and sounds.syllables > 2:
        stress = {language: text.format_map(dict(sounds)) for language, text in _STRESS}
        return Practice(sounds=sounds, tip=Text(**stress))
    if not (lesson := LESSONS[key] if key else hardest_in(word)):
        return Practice(sounds=sounds, tip=_SLOWLY)
    tip = Text(en=f"For {lesson.label.en}: {lesson.how.en}", zh=f"注意 {lesson.label.zh}：{lesson.how.zh}")
    return Practice(sounds=sounds, tip=tip)


def _practice_of(word: WordScore) -> Practice | None:
    """The tip says how the sound that scored worst is made, and never what the learner did: one score may be wrong."""
    poor = [(phone.score, key) for key, phone in taught_in(word) if phone.score is not None and phone.score < GOOD_FROM]
    found = practice_for(word.text, min(poor)[1] if poor else None)
    return found.but(tip=_SLOWLY) if found and not poor else found


def _practice(appraisals: Sequence[Appraisal]) -> tuple[Practice, ...]:
    """A later clear try at a word takes it off the list."""
    unclear: list[WordScore] = []
    for each in appraisals:
        mended = [words(word.text) for word in each.tried if _is_clear(word)]
        unclear = [word for word in unclear if words(word.text) not in mended]
        unclear += [word for word in each.tried if word.score < PRACTISE_BELOW and _is_unclear(word)]
    worst_tries: dict[str, Practice] = {}
    for found in filter(None, map(_practice_of, sorted(unclear, key=lambda word: word.score))):
        worst_tries.setdefault(found.sounds.word, found)
    return tuple(worst_tries.values())[:_MAX_PRACTICE]


def _worst(word: WordScore) -> float:
    """As in a drill, a word that was heard as another has 0."""
    return min((phone.score for phone in word.phones if phone.score is not None), default=2) if word.recognised else 0


def _is_clear(word: WordScore) -> bool:
    return word.recognised and word.score >= CLEAR_FROM


def _is_unclear(word: WordScore) -> bool:
    """Not where the only fault may lie in a sound that the recording cannot carry."""
    scores = [phone.score for phone in word.phones]
    if None in scores and all(score is None or score >= GOOD_FROM for score in scores):
        return False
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
