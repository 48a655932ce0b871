"""Pictures of one pupil's work, to be forwarded. They are given nothing of any other pupil, and no error."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date

from bots.chat.services import Services
from bots.features.classroom.reports import Entry, load_report
from bots.features.classroom.reports.periods import WEEK, Period
from scenarios.terms import Text
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from tutor.resources.queues import queued

# One at a time, so that an evening's cards leave processor time for the turns that are being played.
_EASEL = ThreadPoolExecutor(1, "cards")


@dataclass(frozen=True)
class CheckIn:
    name: str
    class_name: str
    title: Text
    days: tuple[date, ...]
    """On which they finished each piece of class work, ending with this one."""
    spoken_seconds: int
    words_read: int
    turns: int


@dataclass(frozen=True)
class Week:
    name: str
    class_name: str
    period: Period
    entries: tuple[Entry, ...]
    """Oldest first."""
    days: frozenset[date]
    """On which they finished any of those."""


async def load_week(services: Services, classroom: Classroom, member: Member, period: Period | None = None) -> Week:
    """By default, the seven days up to today. It has no comments, since a teacher's words may name another child."""
    period = period or Period.up_to(classroom.day_at(services.now()), WEEK)
    report = await load_report(services, classroom, period, only=member.learner_id)
    entries = sorted(
        (each for row in report.rows for each in (*row.carried, *row.entries.values())),
        key=lambda each: each.piece.sent_at,
    )
    days = frozenset(classroom.day_at(each.finished_at) for each in entries if each.finished_at)
    return Week(member.name, classroom.name, period, tuple(entries), days)


async def drawn(card: CheckIn | Week) -> bytes:
    """A PNG."""
    from bots.features.classroom.cards.picture import draw

    return await queued(_EASEL.submit(draw, card))
