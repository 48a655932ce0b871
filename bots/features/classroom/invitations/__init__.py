"""Gives each class its invitation, once a day. The row, its posts and the next due time are one transaction."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile

import structlog

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill
from bots.base.times import DAY, say_day
from bots.chat.services import Services
from bots.features.classroom.invitations.digest import queue_digests
from bots.features.classroom.invitations.posts import queue_invitation
from bots.features.classroom.members import has_approved_teacher, tell_teachers
from bots.features.classroom.timetable import (
    Planned,
    closing_time,
    is_worth_sending,
    pending,
    rescheduled,
    reserve,
    slots,
)
from scenarios.schema import Scene
from scenarios.terms import Language
from storage.classroom import classes, invitations, reserved_days
from storage.classroom.classes import Classroom
from storage.db.database import Queries

LEASE = timedelta(seconds=30)

log = structlog.get_logger()


async def send_due_invitations(services: Services) -> None:
    """One process at a time, or every worker would plan every class while its learners wait."""
    if not (due := await classes.due(services.database.pool, services.now())):
        return
    await queue_digests(services)  # yesterday's falls due at the same moment, and would bury today's invitation
    async with services.database.sole_holder("scheduling", LEASE) as lock:
        if lock is None:
            return
        for class_id in due:
            await lock.execute("SELECT")  # renews the lease
            try:
                await _catch_up(services, class_id)
            except Exception:  # it stays due, and must not hold up the others
                log.exception("an invitation failed and will be tried again", classroom=class_id)


async def plan_for_now(services: Services, classroom: Classroom, scene: Scene | None = None) -> Planned:
    """Today's invitation, ahead of its time or on a day that would have had none."""
    now = services.now()
    [planned] = await reserve(services, classroom, [(classroom.day_at(now), now)])
    return replace(planned, scene=scene or planned.scene)


async def send(db: Queries, class_id: int, planned: Planned, now: datetime) -> bool:
    """In a transaction. False if that day has had its invitation."""
    classroom = await classes.lock(db, class_id)
    if classroom is None:
        return False
    closes_at = closing_time(classroom, planned.day, planned.send_at, now)
    invitation = await invitations.add(db, class_id, planned.day, planned.code, planned.scene, now, closes_at)
    await reserved_days.release(db, class_id, planned.day)
    if invitation is None:
        return False
    await queue_invitation(db, invitation, now)
    plan = list(classroom.plan)
    if invitation.scene_id in plan:
        plan.remove(invitation.scene_id)
    skipped = frozenset(day for day in classroom.skipped if day > planned.day)
    await classes.save(db, await rescheduled(db, classroom.but(plan=tuple(plan), skipped=skipped), now))
    return True


async def _catch_up(services: Services, class_id: int) -> None:
    """After downtime only the latest invitation goes, and only while it is still its day."""
    now = services.now()
    classroom = await classes.get(services.database.pool, class_id)
    if classroom is None or classroom.next_send_at is None or classroom.next_send_at > now:
        return
    # There is none where the clock was set back, and then the class is only given its next time.
    overdue = list(takewhile(lambda slot: slot[1] <= now, pending(classroom)))
    if overdue and not await has_approved_teacher(services, class_id):
        await _withhold(services, classroom, overdue[0][0])
        return
    is_wanted = overdue and is_worth_sending(classroom, *overdue[-1], now)
    planned = await reserve(services, classroom, overdue[-1:]) if is_wanted else []
    missed = [day for day, _ in overdue[: len(overdue) - len(planned)]]
    async with services.database.transaction() as db:
        if await classes.lock(db, class_id) != classroom:
            return  # another worker was first, or a teacher has just changed something
        if missed:
            await tell_teachers(db, class_id, lambda language: _apology(classroom, missed, language), now)
        if not (planned and await send(db, class_id, planned[0], now)):
            await classes.save(db, await rescheduled(db, classroom, now + datetime.resolution))


async def _withhold(services: Services, classroom: Classroom, day: date) -> None:
    """The class keeps its timetable, so it carries on by itself once it is claimed or a teacher is approved."""
    now = services.now()
    async with services.database.transaction() as db:
        if await classes.lock(db, classroom.id) != classroom:
            return
        if not classroom.waits_until:
            log.warning("an invitation was withheld: no teacher is in SCENETALK_TEACHERS", classroom=classroom.id)
        latest = await invitations.latest(db, classroom.id)
        is_first = latest is not None and next(slots(classroom, latest.day + DAY))[0] == day
        if is_first:
            await tell_teachers(db, classroom.id, lambda language: _not_approved(classroom, language), now)
        await classes.save(db, await rescheduled(db, classroom, now + datetime.resolution))


def _apology(classroom: Classroom, missed: list[date], language: Language) -> Rich:
    _ = translator(language)
    text = _(
        "⚠️ Sorry, I was out of service, so {name} got no invitation for {days}. "
        "I won't send old ones now, and nobody is marked as having missed them."
    )
    days = " – ".join(dict.fromkeys(say_day(day, language) for day in (missed[0], missed[-1])))
    return fill(text, name=bold(classroom.name), days=days)


def _not_approved(classroom: Classroom, language: Language) -> Rich:
    _ = translator(language)
    text = _("⚠️ {name} gets no invitations for now, as it has no approved teacher. Please ask whoever runs the bot.")
    return fill(text, name=bold(classroom.name))
