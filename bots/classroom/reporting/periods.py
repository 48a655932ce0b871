"""The days that a report covers, as a teacher asks for them."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import format_date

from bots.base.times import NUMBER, number, say_day, tidy
from scenarios.terms import Language, bare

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


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @classmethod
    def up_to(cls, today: date, days: int) -> "Period":
        return cls(today - timedelta(days - 1), today)

    def say(self, language: Language) -> str:
        return " – ".join(say_day(day, language) for day in sorted({self.first, self.last}))


def read_period(typed: str, today: date) -> Period | None:
    """Such as `today`, `last week`, `14 days`, `Monday` or `3月4日`, going back a year at most."""
    text = tidy(typed).strip(".。 ")
    word, monday = bare(_ORDINAL.sub("", text)), today - timedelta(today.weekday())
    if days := next((days for days, names in _LENGTHS.items() if word in names), None):
        return Period.up_to(today, days)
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
