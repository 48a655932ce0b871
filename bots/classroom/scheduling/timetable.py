"""When a class's invitations are due."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from bots.base.times import DAY, moment_on
from storage.classroom import invitations
from storage.classroom.classes import Classroom
from storage.db.database import Queries

GRACE = timedelta(hours=3)
"""How late an invitation may be and still go after its day's midnight, or keep its usual closing time."""
_WIDEST_ZONE_CHANGE = 2 * DAY
"""An invitation that is further ahead was sent by a wrong clock, and the class does not wait for its day."""


def slots(classroom: Classroom, first_day: date) -> Iterator[tuple[date, datetime]]:
    """Its sending days, each with its moment, without end. None if it is paused or has no schedule."""
    day = first_day
    while classroom.send_time is not None and classroom.zone and not classroom.paused:
        if day.weekday() in classroom.weekdays and day not in classroom.skipped:
            yield day, moment_on(day, classroom.send_time, classroom.timezone)
        day += DAY


def pending(classroom: Classroom) -> Iterator[tuple[date, datetime]]:
    """Its slots from the next one to be sent, which may be overdue."""
    if due := classroom.next_send_at:
        yield from (slot for slot in slots(classroom, classroom.day_at(due) - DAY) if slot[1] >= due)


async def rescheduled(db: Queries, classroom: Classroom, not_before: datetime) -> Classroom:
    """With its next send, which is never on a day that has had its invitation."""
    first_day = classroom.day_at(not_before)
    had = {each.day for each in await invitations.since(db, classroom.id, first_day)}
    first_day = max([first_day, *(day + DAY for day in had if day - first_day <= _WIDEST_ZONE_CHANGE)])
    coming = (moment for day, moment in slots(classroom, first_day) if moment >= not_before and day not in had)
    return classroom.but(next_send_at=next(coming, None))


def is_worth_sending(classroom: Classroom, day: date, due: datetime, now: datetime) -> bool:
    return classroom.day_at(now) <= day or now - due <= GRACE


def closing_time(classroom: Classroom, day: date, due: datetime, now: datetime) -> datetime:
    """The same time on the next day, so a class has a day to play and never two digests on one day."""
    opened = (due if now - due <= GRACE else now).astimezone(classroom.timezone)
    return moment_on(max(day, opened.date()) + DAY, opened.time(), classroom.timezone)
