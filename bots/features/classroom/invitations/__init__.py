"""Sends each class its work when it is time. The rows, their posts and the next due time are one transaction."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile

import structlog

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill
from bots.base.times import DAY, say_day
from bots.chat.services import Services
from bots.features.classroom.invitations.digest import queue_digests
from bots.features.classroom.invitations.notices import announce_work
from bots.features.classroom.members import has_approved_teacher, tell_teachers
from bots.features.classroom.timetable import (
    Planned,
    Slot,
    closing_time,
    is_worth_sending,
    left_to_the_plan,
    pending,
    rescheduled,
    reserve,
    slots,
)
from scenarios.schema import Scene
from scenarios.terms import Language
from storage.classroom import classes, invitations, reserved_days
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece
from storage.db.database import Queries

LEASE = timedelta(seconds=30)

log = structlog.get_logger()


async def send_due_invitations(services: Services) -> None:
    """One process at a time, or every worker would plan every class while its learners wait."""
    db, now = services.database.pool, services.now()
    with_dated_work = set(await invitations.classes_with_work_due(db, now))
    if not (due := dict.fromkeys([*await classes.due(db, now), *with_dated_work])):
        return
    await queue_digests(services)  # yesterday's falls due at the same moment, and would bury today's invitation
    async with services.database.sole_holder("scheduling", LEASE) as lock:
        if lock is None:
            return
        for class_id in due:
            await services.right_of_way.give()
            await lock.execute("SELECT")  # renews the lease
            try:
                await _catch_up(services, class_id)
                if class_id in with_dated_work:
                    await _send_dated(services, class_id)
            except Exception:  # it stays due, and must not hold up the others
                log.exception("an invitation failed and will be tried again", classroom=class_id)


async def plan_for_now(services: Services, classroom: Classroom, scene: Scene | None = None) -> Planned:
    """Today's invitation, ahead of its time or on a day that would have had none."""
    now = services.now()
    [planned] = await reserve(services, classroom, [(classroom.day_at(now), now)])
    return replace(planned, scene=scene or planned.scene)


async def send(db: Queries, class_id: int, planned: Planned, now: datetime) -> bool:
    """The day's scene, in a transaction. False if that day has other work for the whole class."""
    classroom, slot = await classes.lock(db, class_id), (planned.day, planned.send_at)
    if classroom is None or not await left_to_the_plan(db, classroom, [slot]):
        return False
    piece = await invitations.add(db, class_id, planned.code, planned.scene, planned.terms)
    await send_waiting(db, classroom, [piece], slot, now)
    return True


async def send_waiting(
    db: Queries, classroom: Classroom, pieces: Sequence[Piece], slot: Slot, now: datetime
) -> list[Invitation]:
    """With the class locked. Work for the whole class is that day's sending, unless it has a time of its own."""
    day, sent = slot[0], []
    for piece in pieces:
        invitation = await invitations.mark_sent(
            db, piece.id, day, now, closing_time(classroom, *slot, now, piece.terms)
        )
        await announce_work(db, classroom, invitation, now)
        sent.append(invitation)
    if daily := [each for each in sent if each.terms.pupils is None and each.terms.send_at is None]:
        plan = list(classroom.plan)
        for each in daily:
            await reserved_days.use(db, each.code)
            if each.scene_id in plan:
                plan.remove(each.scene_id)
        skipped = frozenset(each for each in classroom.skipped if each > day)
        await classes.save(db, await rescheduled(db, classroom.but(plan=tuple(plan), skipped=skipped), now))
    return sent


async def next_work(db: Queries, classroom: Classroom, now: datetime) -> list[Piece]:
    """What sending now would send: all that waits for the next sending time, or else for later today."""
    waiting, today = await invitations.waiting(db, classroom.id), classroom.day_at(now)
    later_today = [each for each in waiting if each.terms.send_at and classroom.day_at(each.terms.send_at) <= today]
    return [each for each in waiting if each.terms.send_at is None] or later_today


async def _send_dated(services: Services, class_id: int) -> None:
    """However late, and also in a pause or a holiday. Without a teacher, it becomes the class's next work."""
    now, is_taught = services.now(), await has_approved_teacher(services, class_id)
    async with services.database.transaction() as db:
        if not (classroom := await classes.lock(db, class_id)):
            return
        for piece in await invitations.waiting(db, class_id):
            if not (due := piece.terms.send_at) or due > now:
                continue
            if is_taught:
                await send_waiting(db, classroom, [piece], (classroom.day_at(now), due), now)
            else:
                await invitations.save(db, piece.but(terms=piece.terms.but(send_at=None)))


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
    wanted = [slot for slot in overdue[-1:] if is_worth_sending(classroom, *slot, now)]
    planned = await reserve(services, classroom, await left_to_the_plan(services.database.pool, classroom, wanted))
    missed = [day for day, _ in overdue[: len(overdue) - len(wanted)]]
    await services.right_of_way.give()  # now, since it must not wait with the class locked
    async with services.database.transaction() as db:
        if await classes.lock(db, class_id) != classroom:
            return  # another worker was first, or a teacher has just changed something
        if missed:
            await tell_teachers(db, class_id, lambda language: _apology(classroom, missed, language), now)
        if wanted:
            undated = [each for each in await invitations.waiting(db, class_id) if each.terms.send_at is None]
            await send_waiting(db, classroom, undated, wanted[0], now)
        if not (planned and await send(db, class_id, planned[0], now)):  # which moves it on too
            await _move_on(db, class_id, now)


async def _move_on(db: Queries, class_id: int, now: datetime) -> None:
    if classroom := await classes.lock(db, class_id):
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
        await _move_on(db, classroom.id, now)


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
