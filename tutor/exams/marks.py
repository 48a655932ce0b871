"""Turns a model's scores into estimates: ranges, for what was measured, and never above what the answers can bear."""

from math import floor, sqrt
from statistics import fmean

from scenarios.schema import Exam
from tutor.exams.evidence import Figures
from tutor.exams.formats import FORMATS
from tutor.lesson.opinion import CRITERIA, Criterion, Opinion
from tutor.lesson.state import Lesson

Range = tuple[float, float]

NEEDS_SPEECH = {Criterion.FLUENCY, Criterion.LENGTH}

_OF_SAYING_MUCH = {*NEEDS_SPEECH, Criterion.FLEXIBILITY}
_FEWEST_WORDS = 50
_LEAST_SUBSTANCE = 0.3
_VOID_SHARE = 0.15
"""Of the time allowed. With this much of it on answers that earn nothing, a paper is no better than middling."""
_MIDDLING = 0.56


def estimates(exam: Exam, lesson: Lesson, figures: Figures, opinion: Opinion | None) -> dict[Criterion, Range]:
    """Each is one mark wide."""
    top = FORMATS[exam].top
    if opinion is None or figures.words < _FEWEST_WORDS or _substance(lesson) < _LEAST_SUBSTANCE:
        return {}
    return {
        criterion: _range(min(view.score + 0.5, top * _ceiling(criterion, lesson)))
        for criterion in CRITERIA[exam]
        if (view := opinion.views.get(criterion)) and view.score <= top
        if figures.is_spoken or criterion not in NEEDS_SPEECH
    }


def overall(exam: Exam, found: dict[Criterion, Range]) -> Range | None:
    return _range(fmean(high for _, high in found.values())) if found and len(found) == len(CRITERIA[exam]) else None


def _range(highest: float) -> Range:
    high = max(floor(2 * highest) / 2, 1)
    return high - 1, high


def _ceiling(criterion: Criterion, lesson: Lesson) -> float:
    """As a share of the top mark. Short answers show little fluency, but may still show good words and grammar."""
    answers, share = lesson.monologues.values(), _substance(lesson)
    ceiling = share if criterion in _OF_SAYING_MUCH else sqrt(share)
    is_spoilt = sum(each.limit for each in answers if each.flaw) >= _VOID_SHARE * sum(each.limit for each in answers)
    return min(share, _MIDDLING) if is_spoilt else ceiling


def _substance(lesson: Lesson) -> float:
    """From 0 to 1: how much of the time allowed went on answers to the questions."""
    answers = lesson.monologues.values()
    allowed = sum(each.limit for each in answers) or 1
    return sum(each.fullness * each.limit for each in answers) / allowed
