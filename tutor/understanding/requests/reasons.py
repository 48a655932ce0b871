"""The course that fits someone's reason for learning, by its likeness to the reasons that each course lists."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenarios.course import Course
from tutor.lesson.requests import listed
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.understanding.requests.vectors import tidy

# Set by hand.
_POSSIBLE = 0.52
_PLAIN = 0.85
_LONGEST = 120

_EXAM = re.compile(r"\b(?:exams?|ielts|toefl|speaking test)\b|ielts|\bcet|雅思|托福|[四六46]级|[中高]考|考试|备考")
_NO_COURSE = tuple(
    listed(
        """just for fun | it's a hobby | i like english | to understand films and songs | no special reason
        i don't know | i want to learn english | i want to practise english | to improve my speaking | to make friends
        hello | 你好 | 兴趣爱好 | 随便学学 | 喜欢英语 | 想看懂电影 | 没什么原因 | 不知道 | 我想学英语 | 想提高口语
        提升自己 | 交朋友"""
    )
)


@dataclass(frozen=True)
class Reason:
    course: Course | None
    """None for a reason that points to no course, such as a liking for English."""
    is_plain: bool


def names_an_exam(text: str) -> bool:
    return _EXAM.search(tidy(text)) is not None


def reason_in(text: str, courses: Sequence[Course]) -> Reason | None:
    """Blocks."""
    said, known = tidy(text), [*((each, _reasons(each)) for each in courses), (None, _NO_COURSE)]
    for course, reasons in known:
        if said in reasons:
            return Reason(course, is_plain=True)
    if not (courses and any(map(str.isalpha, said)) and len(said) <= _LONGEST):
        return None
    meaning = multilingual_encoder().encode(said)
    scores = [(float((_table(reasons) @ meaning).max()), course) for course, reasons in known]
    score, best = max(scores, key=lambda each: each[0])
    return Reason(best, is_plain=score >= _PLAIN) if score >= _POSSIBLE else None


def _reasons(course: Course) -> tuple[str, ...]:
    return tuple(map(tidy, (*course.reasons, course.title.en, course.title.say("zh"))))


@lru_cache(50)
def _table(texts: tuple[str, ...]) -> Vectors:
    return np.array([multilingual_encoder().encode(text) for text in texts])
