"""The course that fits someone's reason for learning, by its likeness to the reasons that each course lists."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from scenarios.course import Course
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.understanding.requests.vectors import tidy

# Set by hand.
_POSSIBLE = 0.5
_PLAIN = 0.85
_LONGEST = 120

_EXAM = re.compile(r"\b(?:exams?|ielts|toefl|speaking test)\b|ielts|\bcet|雅思|托福|[四六46]级|[中高]考|考试|备考")


def names_an_exam(text: str) -> bool:
    return _EXAM.search(tidy(text)) is not None


def course_for(text: str, courses: Sequence[Course]) -> tuple[Course | None, bool]:
    """With whether it is beyond doubt. Blocks."""
    said = tidy(text)
    if listed := next((each for each in courses if said in _reasons(each)), None):
        return listed, True
    if not (courses and any(map(str.isalpha, said)) and len(said) <= _LONGEST):
        return None, False
    meaning = multilingual_encoder().encode(said)
    scores = [float((_table(_reasons(each)) @ meaning).max()) for each in courses]
    best = max(scores)
    return courses[scores.index(best)] if best >= _POSSIBLE else None, best >= _PLAIN


def _reasons(course: Course) -> tuple[str, ...]:
    return tuple(map(tidy, (*course.reasons, course.title.en, course.title.say("zh"))))


@lru_cache(50)
def _table(texts: tuple[str, ...]) -> Vectors:
    return np.array([multilingual_encoder().encode(text) for text in texts])
