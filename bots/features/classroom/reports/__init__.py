"""A class's results over some days. The chat, the page and the CSV all show this one value."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property

from babel.dates import format_date

from bots.base.times import NUMBER, number, say_day, tidy
from bots.chat.services import Services
from bots.features.classroom.members import roster
from bots.features.classroom.members.names import alphabetical
from scenarios.terms import ErrorType, Language, Text, bare
from storage.classroom import attempts, class_people, invitations, rosters
from storage.classroom.attempts import Attempt
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.learner import scene_copies
from tutor.lesson.coursework import Example, Snag, Trouble, Work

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

STILL_PLAYING = timedelta(minutes=10)
"""Someone who wrote this recently has not stalled."""


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @classmethod
    def up_to(cls, today: date, days: int) -> "Period":
        return cls(today - timedelta(days - 1), today)

    def say(self, language: Language) -> str:
        return " – ".join(say_day(day, language) for day in sorted({self.first, self.last}))


class Status(StrEnum):
    ON_TIME = "on_time"
    LATE = "late"
    UNFINISHED = "unfinished"
    MISSED = "missed"
    OPEN = "open"
    """Not begun, and there is still time."""


@dataclass(frozen=True)
class Day:
    invitation: Invitation
    title: Text
    is_open: bool

    @property
    def date(self) -> date:
        return self.invitation.day


@dataclass(frozen=True)
class Effort:
    alone: int = 0
    helped: int = 0
    skipped: int = 0
    turns: int = 0
    spoken_seconds: int = 0

    def __add__(self, other: "Effort") -> "Effort":
        return Effort(**{name: count + vars(other)[name] for name, count in vars(self).items()})

    @property
    def goals(self) -> int:
        return self.alone + self.helped + self.skipped


@dataclass(frozen=True)
class Entry:
    """One learner's day."""

    day: Day
    status: Status
    effort: Effort = Effort()
    finished_at: datetime | None = None
    snags: tuple[Snag, ...] = ()
    errors: tuple[Example, ...] = ()
    disputed: tuple[Example, ...] = ()

    @property
    def is_settled(self) -> bool:
        """Until then there is still time, and how far they have got says nothing against them."""
        return self.status is Status.ON_TIME or not self.day.is_open

    @property
    def stopped_at(self) -> Text | None:
        return next((snag.goal for snag in self.snags if snag.trouble is Trouble.STOPPED), None)


@dataclass(frozen=True)
class Row:
    name: str
    entries: dict[date, Entry]
    """Days that closed before they joined are left out, unless they caught up."""

    @cached_property
    def effort(self) -> Effort:
        return sum((entry.effort for entry in self.entries.values()), Effort())

    @cached_property
    def statuses(self) -> Counter[Status]:
        return Counter(entry.status for entry in self.entries.values())

    @cached_property
    def errors(self) -> dict[ErrorType, list[Example]]:
        """By type, the commonest first."""
        found = defaultdict(list)
        for example in (example for entry in self.entries.values() for example in entry.errors):
            found[example.type].append(example)
        return dict(sorted(found.items(), key=lambda item: -len(item[1])))

    @cached_property
    def disputed(self) -> list[Example]:
        return list(dict.fromkeys(example for entry in self.entries.values() for example in entry.disputed))


@dataclass(frozen=True)
class Report:
    classroom: Classroom
    period: Period
    days: tuple[Day, ...]
    rows: tuple[Row, ...]
    against_roster: roster.Comparison | None
    changed: tuple[Member, ...]
    """Those who have left, changed their name or asked to, since the period began."""

    def statuses(self, day: Day) -> Counter[Status]:
        return Counter(row.entries[day.date].status for row in self.rows if day.date in row.entries)


async def load_report(services: Services, classroom: Classroom, period: Period) -> Report:
    pool, now = services.database.pool, services.now()
    sent = [each for each in await invitations.since(pool, classroom.id, period.first) if each.day <= period.last]
    scenes = [await scene_copies.load(pool, each.scene_digest) for each in sent]
    days = tuple(Day(each, scene.title, now < each.closes_at) for each, scene in zip(sent, scenes, strict=True))
    people, expected = await class_people.with_leavers(pool, classroom.id), await rosters.names(pool, classroom.id)
    members = [each for each in people if not each.left_at]
    changed = tuple(each for each in people if _has_changed(each, classroom, period))
    tries = await attempts.at(pool, [each.id for each in sent])

    def assemble() -> Report:
        comparison = roster.compare(expected, [member.name for member in members]) if expected else None
        return Report(classroom, period, days, _rows(members, days, tries, now), comparison, changed)

    return await asyncio.to_thread(assemble)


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


def _has_changed(member: Member, classroom: Classroom, period: Period) -> bool:
    when = member.left_at or (member.named_at if member.former_names or member.asked_name else None)
    return when is not None and classroom.day_at(when) >= period.first


def _rows(members: Iterable[Member], days: Sequence[Day], tries: Sequence[Attempt], now: datetime) -> tuple[Row, ...]:
    grouped = defaultdict(list)
    for attempt in _counted_once(tries):
        grouped[attempt.learner_id, attempt.invitation_id].append(attempt)

    def row(member: Member) -> Row:
        entries = (_entry(member, day, grouped[member.learner_id, day.invitation.id], now) for day in days)
        return Row(member.name, {entry.day.date: entry for entry in entries if entry})

    return tuple(map(row, sorted(members, key=lambda member: alphabetical(member.name))))


def _counted_once(tries: Sequence[Attempt]) -> Iterator[Attempt]:
    """A play that went on when its scene was set again belongs to the later day. The earlier shows where it stood."""
    latest = {(each.learner_id, each.seed): each for each in tries}
    for each in tries:
        if latest[each.learner_id, each.seed] is each:
            yield each
        else:
            stops = tuple(snag for snag in each.work.snags if snag.trouble is Trouble.STOPPED)
            yield each.but(work=Work(snags=stops), spoken_seconds=0)


def _entry(member: Member, day: Day, tries: Sequence[Attempt], now: datetime) -> Entry | None:
    """The goals are those of the best try. Turns, speech and errors are those of all."""
    closes_at = day.invitation.closes_at
    if not tries:
        return None if member.joined_at >= closes_at else Entry(day, Status.OPEN if day.is_open else Status.MISSED)
    best = max(tries, key=lambda each: (each.work.finished, each.work.met, each.played_at))
    work, is_playing = best.work, now - tries[-1].played_at < STILL_PLAYING
    turns, seconds = sum(each.work.turns for each in tries), round(sum(each.spoken_seconds for each in tries))
    timing = Status.ON_TIME if best.played_at <= closes_at else Status.LATE
    return Entry(
        day,
        timing if work.finished else Status.UNFINISHED,
        Effort(work.alone, work.helped, work.skipped, turns, seconds),
        finished_at=best.played_at if work.finished else None,
        snags=tuple(snag for snag in work.snags if not (is_playing and snag.trouble is Trouble.STOPPED)),
        errors=tuple(dict.fromkeys(error for each in tries for error in each.work.errors)),
        disputed=tuple(dict.fromkeys(error for each in tries for error in each.work.disputed)),
    )
