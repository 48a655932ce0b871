"""Work to be done for a learner after a turn, or at a set time. Erasing the learner takes it along."""

from datetime import datetime
from typing import Any

from scenarios.terms import Value
from storage.db.database import Queries
from storage.db.errors import OvertakenError
from storage.learner import learners
from storage.learner.learners import WITH_THREADS, Learner


class Errand(Value):
    id: int
    kind: str
    key: str
    details: dict[str, Any]
    version: int
    attempts: int
    """Counting this one."""
    due_at: datetime
    learner: Learner


async def schedule(
    db: Queries, learner_id: int, kind: str, due_at: datetime, *, key: str = "", details: dict[str, Any] | None = None
) -> None:
    """Replaces the learner's errand of this kind and key, even one that is being run."""
    await db.execute(
        """
        INSERT INTO errands (learner_id, kind, key, details, due_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (learner_id, kind, key)
        DO UPDATE SET details = excluded.details, due_at = excluded.due_at, attempts = 0, version = errands.version + 1
        """,
        learner_id,
        kind,
        key,
        details or {},
        due_at,
    )


async def cancel(db: Queries, learner_id: int, kind: str, *, key: str = "") -> None:
    await db.execute("DELETE FROM errands WHERE learner_id = $1 AND kind = $2 AND key = $3", learner_id, kind, key)


async def due(db: Queries, now: datetime, *, thread_id: int | None = None) -> list[int]:
    """Everybody's, or only those of one chat's learner."""
    rows = await db.fetch(
        f"""
        SELECT id FROM errands
        WHERE due_at <= $1 AND ($2::bigint IS NULL OR learner_id IN (SELECT l.id FROM {WITH_THREADS} WHERE t.id = $2))
        ORDER BY due_at, id
        """,
        now,
        thread_id,
    )
    return [row["id"] for row in rows]


async def claim(db: Queries, errand_id: int, now: datetime) -> Errand | None:
    """The attempt is counted first, so one that kills us counts too."""
    row = await db.fetchrow(
        """
        UPDATE errands e SET attempts = attempts + 1, version = version + 1 FROM learners l
        WHERE e.id = $1 AND due_at <= $2 AND l.id = e.learner_id
        RETURNING e.id, kind, key, details, version, attempts, due_at,
                  json_build_object('id', l.id, 'choices', l.choices, 'client_language', l.client_language) AS learner
        """,
        errand_id,
        now,
    )
    return Errand.model_validate(dict(row)) if row else None


async def finish(db: Queries, errand: Errand) -> None:
    """First in the transaction that stores its outcome. Raises OvertakenError unless this run is the one to count."""
    await learners.lock(db, errand.learner.id)
    query = "DELETE FROM errands WHERE id = $1 AND version = $2 RETURNING true"
    if not await db.fetchval(query, errand.id, errand.version):
        raise OvertakenError


async def postpone(db: Queries, errand: Errand, until: datetime) -> None:
    await db.execute("UPDATE errands SET due_at = $3 WHERE id = $1 AND version = $2", errand.id, errand.version, until)


async def put_back(db: Queries, errand: Errand, until: datetime) -> None:
    """Like `postpone`, for an errand that was not to blame, so that this attempt is not counted."""
    query = "UPDATE errands SET due_at = $3, attempts = attempts - 1 WHERE id = $1 AND version = $2"
    await db.execute(query, errand.id, errand.version, until)
