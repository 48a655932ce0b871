"""What someone wants of the courses. A reason for learning goes by its likeness to those that each course lists."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenarios.course import Course
from tutor.lesson.requests import listed
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.understanding.requests.wording import tidy

# Set by hand.
_POSSIBLE = 0.52
_LIKELY = 0.7
_LONGEST = 120

_EXAM = re.compile(r"\b(?:exams?|ielts|toefl|speaking test)\b|ielts|\bcet|雅思|托福|[四六46]级|[中高]考|考试|备考")
_ENGLISH = re.compile(r"\b(?:(?:learn|practi[cs]e|speak|improve|study) )?(?:my |some )?english\b|[学练]?英[语文]")
_NO_COURSE = tuple(
    listed(
        """just for fun | it's a hobby | i like english | to understand films and songs | no special reason
        i don't know | i want to learn english | i want to practise english | to improve my speaking | to make friends
        hello | 你好 | 兴趣爱好 | 随便学学 | 喜欢英语 | 想看懂电影 | 没什么原因 | 不知道 | 我想学英语 | 想提高口语
        提升自己 | 交朋友"""
    )
)
_TO_CHAT = (
    "i just want to chat",
    "can we only talk",
    "i'd rather talk with you than act",
    "我只想聊聊天",
    "不想演，就聊天",
)
_CHANGES_COURSE = re.compile(r"\b(?:change|switch|move|swap)\b.*(?<!of )\bcourse\b|[换改].*课|课程?[换改]")
_SECOND_THOUGHT = re.compile(r"\b(?:actually|wait|instead|rather|prefer|more useful|want)\b|还是|其实|[换改想要]")
_TURNED_DOWN = re.compile(
    r"(?:\b(?:than|instead of|from|not|don'?t)\b|不想|不要|不是|[从把]).*?(?=\bto (?!learn|study|do)|[换改,.。;]|$)"
)


@dataclass(frozen=True)
class Reason:
    course: Course | None
    """None for a reason that points to no course, such as a liking for English."""
    is_likely: bool
    is_listed: bool = False
    is_to_chat: bool = False


def names_an_exam(text: str) -> bool:
    return _EXAM.search(tidy(text)) is not None


def reason_in(text: str, courses: Sequence[Course]) -> Reason | None:
    """Blocks."""
    said, known = tidy(text), [*((each, _reasons(each)) for each in courses), (None, _NO_COURSE), (None, _TO_CHAT)]
    for course, reasons in known:
        if said in reasons:
            return Reason(course, is_likely=True, is_listed=True, is_to_chat=reasons is _TO_CHAT)
    if not (courses and any(map(str.isalpha, said)) and len(said) <= _LONGEST):
        return None
    meaning = multilingual_encoder().encode(_the_point(said))
    scores = [(float((_table(reasons) @ meaning).max()), course, reasons) for course, reasons in known]
    score, best, nearest = max(scores, key=lambda each: each[0])
    return Reason(best, score >= _LIKELY, is_to_chat=nearest is _TO_CHAT) if score >= _POSSIBLE else None


def course_asked_for(text: str, courses: Sequence[Course], *, is_expected: bool) -> Course | None:
    """In a message about changing course."""
    said = tidy(text)
    is_a_change = (is_expected and _SECOND_THOUGHT.search(said)) or _CHANGES_COURSE.search(said)
    return course_mentioned(text, courses) if is_a_change else None


def course_mentioned(text: str, courses: Sequence[Course]) -> Course | None:
    """The one that is named and not turned down."""
    wanted = _TURNED_DOWN.sub(" ", tidy(text))
    named = [each for each in courses if any(name in wanted for name in _names(each))]
    return named[0] if len(named) == 1 else None


def _names(course: Course) -> set[str]:
    chinese = course.title.say("zh")
    return {
        tidy(course.title.en),
        course.course_id.replace("_", " "),
        chinese,
        chinese.removesuffix("英语").removeprefix("出国"),
    }


def _reasons(course: Course) -> tuple[str, ...]:
    return tuple(map(tidy, (*course.reasons, course.title.en, course.title.say("zh"))))


def _the_point(reason: str) -> str:
    """Any reason may speak of English, and that alone would make “English for travel” like “English for my job”."""
    return _ENGLISH.sub("", reason).strip() or reason


@lru_cache(50)
def _table(texts: tuple[str, ...]) -> Vectors:
    return np.array([multilingual_encoder().encode(_the_point(text)) for text in texts])
