"""Stores a teacher's change to a class's settings or roster, with what follows from it, so that it can be undone."""

from datetime import datetime
from typing import Any

from bots.features.classroom import work
from bots.features.classroom.timetable import rescheduled
from storage.classroom import class_changes, classes, invitations, reserved_days, rosters
from storage.classroom.class_changes import LastChange
from storage.classroom.classes import Classroom
from storage.classroom.rosters import Line
from storage.db.database import Queries
from storage.queue.inbox import Claim


class WithRoster(Classroom):
    """All that a teacher can change about a class, and take back."""

    roster: tuple[Line, ...]


async def with_roster(db: Queries, classroom: Classroom) -> WithRoster:
    return WithRoster(**dict(classroom), roster=tuple(await rosters.lines(db, classroom.id)))


async def changed(db: Queries, classroom: Classroom, changes: dict[str, Any], now: datetime) -> Classroom:
    """Stores nothing. An invitation that is due but has not gone yet is not lost to a change of something else."""
    keeps_its_time = not changes.keys() & {"send_time", "zone"}
    not_before = min(now, classroom.next_send_at) if classroom.next_send_at and keeps_its_time else now
    return await rescheduled(db, classroom.but(**changes), not_before)


async def store(
    db: Queries, class_id: int, changes: dict[str, Any], now: datetime, *, turn: Claim | None = None
) -> None:
    """In a transaction. The changes are to the fields of `WithRoster`."""
    if not (locked := await classes.lock(db, class_id)):
        return
    old = await with_roster(db, locked)
    await classes.save(db, await changed(db, old, changes, now))
    if altered := {name for name, value in changes.items() if value != getattr(old, name)}:
        await _follow_through(db, old.but(**changes), altered)
        made_at = turn.received_at if turn else now
        before = LastChange(before=old.model_dump(mode="json", include=altered), made_at=made_at)
        await class_changes.keep(db, class_id, turn.id if turn else 0, before)


async def _follow_through(db: Queries, new: WithRoster, altered: set[str]) -> None:
    if "roster" in altered:
        await rosters.save(db, new.id, new.roster)
    if "code" in altered:
        await reserved_days.release(db, new.id)
        for piece in await invitations.waiting(db, new.id):
            await invitations.save(db, piece.but(code=work.fresh_code()))
    if altered & {"level", "plan"}:
        await reserved_days.forget_scenes(db, new.id)
