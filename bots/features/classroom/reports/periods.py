"""The days that a report covers, and how a teacher names them."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import format_date

from bots.base.times import NUMBER, number, say_day, tidy
from scenarios.terms import Language, bare
from storage.classroom.classes import Classroom

WEEK, MONTH, YEAR = 7, 30, 366

_LENGTHS = {
    1: ("today", "今天", "今日"),
    WEEK: ("", "week", "7days", "一周", "周"),
    MONTH: ("month", "一个月", "月"),
    YEAR: ("year", "all", "一年", "全部"),
}
_SO_MANY = re.compile(rf"(?:last|past|最?近|过去)?\s*(\d{{1,3}}|{NUMBER})\s*(?:(weeks?|周)|days?|d|天)?")
_SPELLINGS = {
    "en": ("EEE", "EEEE", "MMM d", "d MMM", "MMMM d", "d MMMM", "EEE MMM d"),
    "zh": ("EEE", "EEEE", "M月d日", "M月d号", "M月d日EEE"),
}
_ISO = re.compile(r"(\d{4})\D(\d\d?)\D(\d\d?)[日号]?")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)")

_THIS_TERM = re.compile(r"(?:this|the|whole|[本这整全]个?)?(?:term|semester|学期)")
_LAST_TERM = re.compile(r"(?:last|previous|上一?个?)(?:term|semester|学期)")
_TERMS_BEGIN = ((2, 10), (8, 20))
"""By month and day: in the holidays before most schools' two terms."""


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @classmethod
    def up_to(cls, today: date, days: int) -> "Period":
        return cls(today - timedelta(days - 1), today)

    def say(self, language: Language) -> str:
        return " – ".join(say_day(day, language) for day in sorted({self.first, self.last}))


def term_of(classroom: Classroom, today: date) -> Period:
    """The teacher's own, from its first day until the next usual term begins after its end. Otherwise the usual one."""
    start, end = classroom.term_start, classroom.term_end
    if start and end and start <= today <= _usual_term(end).last:
        return Period(start, end)
    return _usual_term(today)


def _usual_term(day: date) -> Period:
    starts = [date(year, *begins) for year in range(day.year - 1, day.year + 2) for begins in _TERMS_BEGIN]
    return Period(
        max(each for each in starts if each <= day), min(each for each in starts if each > day) - timedelta(1)
    )


def read_period(typed: str, today: date, classroom: Classroom | None = None) -> Period | None:
    """Such as `today`, `last week`, `本学期`, `14 days`, `Monday` or `3月4日`, going back a year at most."""
    text = tidy(typed).strip(".。 ")
    word, monday = bare(_ORDINAL.sub("", text)), today - timedelta(today.weekday())
    if days := next((days for days, names in _LENGTHS.items() if word in names), None):
        return Period.up_to(today, days)
    term = term_of(classroom, today) if classroom else _usual_term(today)
    if _THIS_TERM.fullmatch(word):
        return Period(term.first, min(term.last, today))
    if _LAST_TERM.fullmatch(word):
        before = _usual_term(_usual_term(term.first).first - timedelta(1))
        return Period(before.first, term.first - timedelta(1))
    if word in ("yesterday", "昨天", "昨日"):
        return Period.up_to(today - timedelta(1), 1)
    if word in ("thisweek", "本周", "这周"):
        return Period(monday, today)
    if word in ("lastweek", "上周"):
        return Period.up_to(monday - timedelta(1), WEEK)
    if word in ("thismonth", "本月", "这个月"):
        return Period(today.replace(day=1), today)
    if word in ("lastmonth", "上月", "上个月"):
        last = today.replace(day=1) - timedelta(1)
        return Period(last.replace(day=1), last)
    if counted := _SO_MANY.fullmatch(text):
        days = number(counted[1]) * (WEEK if counted[2] else 1)
        return Period.up_to(today, days) if 1 <= days <= YEAR else None
    past = (today - timedelta(back) for back in range(YEAR))
    if numeric := _ISO.fullmatch(text):
        day = next((day for day in past if (day.year, day.month, day.day) == tuple(map(int, numeric.groups()))), None)
    else:
        day = next((day for day in past if word in _spellings(day)), None)
    return Period(day, day) if day else None


def _spellings(day: date) -> set[str]:
    return {bare(format_date(day, each, locale=language)) for language, known in _SPELLINGS.items() for each in known}
