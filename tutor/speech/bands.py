"""Five sides of pronunciation, each as one of three bands. `python -m benchmarks.phones` checks them against raters."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from statistics import fmean

from tutor.speech.values import Appraisal


class Dimension(StrEnum):
    VOWELS = "vowels"
    CONSONANTS = "consonants"
    LINKING = "linking"
    STRESS = "stress"
    """Of the sentence: its rhythm and intonation."""
    PACE = "pace"


class Grade(StrEnum):
    GOOD = "good"
    FAIR = "fair"
    WEAK = "weak"


# Where good and fair begin. Set on the speakers that are open for tuning.
FLOORS = {
    Dimension.VOWELS: (1.8, 1.55),
    Dimension.CONSONANTS: (1.8, 1.55),
    Dimension.LINKING: (0.75, 0.5),
    Dimension.STRESS: (7.0, 5.5),
    Dimension.PACE: (7.0, 5.5),
}
_LEAST_WORDS = 15
_LINKED_WITHIN_SECONDS = 0.1
_ENDS_A_PHRASE = tuple(',.;:!?—"”')


def bands(appraisals: Sequence[Appraisal]) -> dict[Dimension, Grade]:
    return {name: graded(value, FLOORS[name]) for name, value in measured(appraisals).items()}


def graded(value: float, floors: tuple[float, float]) -> Grade:
    return Grade.GOOD if value >= floors[0] else Grade.FAIR if value >= floors[1] else Grade.WEAK


def measured(appraisals: Sequence[Appraisal]) -> dict[Dimension, float]:
    """Only from reading aloud. In free speech the badly said words are the ones that go unrecognised."""
    read = [each for each in appraisals if each.text_known and not each.off_text]
    said = [word for each in read for word in each.tried]
    if len(said) < _LEAST_WORDS:
        return {}
    phones = [phone for word in said for phone in word.phones]
    values: dict[Dimension, Sequence[float | None]] = {
        Dimension.VOWELS: [phone.score for phone in phones if phone.stress is not None],
        Dimension.CONSONANTS: [phone.score for phone in phones if phone.stress is None],
        Dimension.LINKING: [
            after.phones[0].start - word.phones[-1].end < _LINKED_WITHIN_SECONDS
            for each in read
            for word, after in pairwise(each.words)
            if word.phones and after.phones and not word.text.endswith(_ENDS_A_PHRASE)
        ],
        Dimension.STRESS: [each.prosody for each in read for _ in each.tried[1:]],
        Dimension.PACE: [each.fluency for each in read for _ in each.tried[1:]],
    }
    known = {name: [each for each in found if each is not None] for name, found in values.items()}
    return {name: fmean(found) for name, found in known.items() if len(found) >= _LEAST_WORDS / 2}
