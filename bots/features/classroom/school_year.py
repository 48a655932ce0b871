"""Holidays by name, with their make-up working days, from the `holidays` library."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from babel.core import get_global

from bots.base.dates import MAX_DAYS_AHEAD, parse_dates
from bots.base.locales import N_
from bots.base.times import DAY, WORKDAYS, UnclearError, tidy
from storage.classroom.classes import Classroom

if TYPE_CHECKING:
    from holidays import HolidayBase

CHINA = "CN"
UNANNOUNCED = N_(
    "I don't have China's official holiday arrangement for {years}, so these are only the statutory days and their "
    "weekends, with no make-up working days. Please check them, and add any others with /class skip."
)

# How people say it: the library's name for it, and a country that keeps it. A longer name comes before its part.
_NAMED = {
    "春节|过年|除夕|spring festival|(?:chinese|lunar) new year": ("Chinese New Year (Spring Festival)", CHINA),
    "元旦|新年|new year(?:'?s)?": ("New Year's Day", CHINA),
    "清明|qing ?ming|tomb.sweeping": ("Tomb-Sweeping Day", CHINA),
    "五一|劳动节|labou?r day|may day": ("Labor Day", CHINA),
    "端午|dragon boat": ("Dragon Boat Festival", CHINA),
    "中秋|mid.?autumn": ("Mid-Autumn Festival", CHINA),
    "国庆|十一(?![月日号])|national day|golden week": ("National Day", CHINA),
    "圣诞|christmas|xmas": ("Christmas Day", "US"),
    "感恩节|thanksgiving": ("Thanksgiving Day", "US"),
    "复活节|easter": ("Easter Sunday", "PL"),
}
_SCHOOLS_OWN = re.compile(
    r"[寒暑春秋]假|期[中末](?:考试)?|考试周?|运动会|half.term|exams?(?: week)?"
    r"|(?:winter|summer|spring|autumn|fall|christmas|easter|school) (?:holidays?|vacation|break)"
)
_ALL = re.compile(
    r"(?:所有|全部)?(?:法定节?假日|节假日|公[共众]假[日期])|(?:all )?(?:public |bank |national )?holidays"
)
_AFTER_A_NAME = r"(?:节|假期|长假|放假|黄金周| day| festival| holidays?)*"


@dataclass(frozen=True)
class Break:
    days: frozenset[date] = frozenset()
    make_up_days: frozenset[date] = frozenset()
    """Weekend days that are worked in return. None for a class that does not meet on every working day."""
    unannounced: frozenset[int] = frozenset()
    """The years for which the library has the statutory days, but not China's full arrangement."""

    def __or__(self, other: "Break") -> "Break":
        return Break(
            self.days | other.days, self.make_up_days | other.make_up_days, self.unannounced | other.unannounced
        )


def read_break(typed: str, classroom: Classroom, today: date) -> Break:
    """Dates, holidays by name, or all public holidays for a year. It blocks, and raises UnclearError."""
    text, found, country = tidy(typed), Break(), _country(classroom)
    schools_own, text = _SCHOOLS_OWN.search(text), _SCHOOLS_OWN.sub(" ", text)
    for pattern, (name, kept_in) in _NAMED.items():
        text, count = re.subn(f"(?:{pattern}){_AFTER_A_NAME}", " ", text)
        found |= _next(name, country, kept_in, today) if count else Break()
    text, count = _ALL.subn(" ", text)
    for each in _public_holidays(country, today) if count else ():
        found |= each
    if re.sub(r"\W|and|the|和", "", text) or not (found.days or schools_own):
        found |= Break(frozenset(parse_dates(text.strip(" :是"), today)))
    elif schools_own:
        question = N_("Each school has its own dates for “{typed}”. What are yours? For example: Jan 20 to Feb 20.")
        raise UnclearError(question, schools_own[0])
    return found if classroom.weekdays >= WORKDAYS else Break(found.days, unannounced=found.unannounced)


def holidays_named(text: str) -> list[str]:
    """In a sentence."""
    return re.findall("|".join((_SCHOOLS_OWN.pattern, *_NAMED, _ALL.pattern)), tidy(text))


def _country(classroom: Classroom) -> str | None:
    """By its time zone."""
    country: str | None = get_global("zone_territories").get(classroom.zone or "")
    return country or (CHINA if classroom.language == "zh" else None)


def _calendar(country: str | None, today: date) -> "HolidayBase | None":
    import holidays

    try:
        return holidays.country_holidays(country or "", years=(today.year, today.year + 1), language="en_US")
    except NotImplementedError:
        return None


def _next(name: str, country: str | None, kept_in: str, today: date) -> Break:
    """As the class's country keeps it. Where it is no public holiday, the day itself."""
    if (own := _calendar(country, today)) and (days := own.get_named(name, lookup="exact")):
        breaks = (_around(own, day, today) for day in sorted(days))
        return next((each for each in breaks if each.days), Break())
    other = _calendar(kept_in, today)
    days = other.get_named(name, lookup="exact") if other else []
    return Break(frozenset(sorted(day for day in days if day >= today)[:1]))


def _public_holidays(country: str | None, today: date) -> Iterator[Break]:
    if not (calendar := _calendar(country, today)):
        unknown = N_("I can't tell this class's public holidays. Set its city with /class time, or give the dates.")
        raise UnclearError(unknown, "")
    return (_around(calendar, day, today) for day in sorted(calendar) if 0 <= (day - today).days < MAX_DAYS_AHEAD)


def _around(calendar: "HolidayBase", day: date, today: date) -> Break:
    """What is still to come of the run of days off that holds this one."""
    first = calendar.get_nth_working_day(day, -1) + DAY
    run = [first + DAY * step for step in range((calendar.get_nth_working_day(day, 1) - first).days)]
    names = " ".join(calendar.get(each, "") for each in run)  # such as “Day off (substituted from 01/04/2026)”
    worked = [each for each in calendar.weekend_workdays if f"{each:%m/%d/%Y}" in names]
    is_announced = calendar.country != CHINA or any(each.year == day.year for each in calendar.weekend_workdays)
    return Break(
        frozenset(each for each in run if each >= today),
        frozenset(each for each in worked if each >= today),
        frozenset([] if is_announced else [day.year]),
    )
