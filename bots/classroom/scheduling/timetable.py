"""When a class's invitations are due."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from bots.times import DAY, moment_on
from storage import invitations
from storage.classes import Classroom
from storage.database import Queries

GRACE = timedelta(hours=3)
"""How late an invitation may be and still go after its day's midnight, or keep its usual closing time."""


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
    if latest := await invitations.latest(db, classroom.id):
        first_day = max(first_day, latest.day + DAY)
    coming = (moment for _, moment in slots(classroom, first_day) if moment >= not_before)
    return classroom.but(next_send_at=next(coming, None))


def is_worth_sending(classroom: Classroom, day: date, due: datetime, now: datetime) -> bool:
    return classroom.day_at(now) <= day or now - due <= GRACE


def closing_time(classroom: Classroom, day: date, due: datetime, now: datetime) -> datetime:
    """The same time on the next day, so a class has a day to play and never two digests on one day."""
    opened = (due if now - due <= GRACE else now).astimezone(classroom.timezone)
    return moment_on(max(day, opened.date()) + DAY, opened.time(), classroom.timezone)
