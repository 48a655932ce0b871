"""A class's scene for a day, of which there is at most one, and whether it has had its digest."""

from datetime import date, datetime

from scenarios.schema import Scene
from scenarios.terms import Value
from storage.db.database import Queries
from storage.learner import scene_copies


class Invitation(Value):
    id: int
    class_id: int
    day: date
    """In the class's time zone."""
    code: str
    scene_id: str
    scene_digest: str
    sent_at: datetime
    closes_at: datetime
    """When its digest is due. Finishing after this is late."""


async def add(
    db: Queries, class_id: int, day: date, code: str, scene: Scene, sent_at: datetime, closes_at: datetime
) -> Invitation | None:
    """None if the class already has one for that day."""
    await scene_copies.pin(db, scene)
    row = await db.fetchrow(
        """
        INSERT INTO invitations (class_id, day, code, scene_id, scene_digest, sent_at, closes_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (class_id, day) DO NOTHING RETURNING *
        """,
        class_id,
        day,
        code,
        scene.scene_id,
        scene.digest,
        sent_at,
        closes_at,
    )
    return Invitation(**row) if row else None


async def get(db: Queries, invitation_id: int) -> Invitation | None:
    return await _one(db, "id = $1", invitation_id)


async def by_code(db: Queries, code: str) -> Invitation | None:
    return await _one(db, "code = $1", code)


async def latest(db: Queries, class_id: int) -> Invitation | None:
    """The last to be sent, which after a wrong clock is not the one with the latest day."""
    return await _one(db, "class_id = $1 ORDER BY id DESC LIMIT 1", class_id)


async def since(db: Queries, class_id: int, first_day: date) -> list[Invitation]:
    """Oldest first."""
    query = "SELECT * FROM invitations WHERE class_id = $1 AND day >= $2 ORDER BY day"
    return [Invitation(**row) for row in await db.fetch(query, class_id, first_day)]


async def scenes_sent(db: Queries, class_id: int) -> list[str]:
    """Scene ids, with the most recently sent last."""
    query = "SELECT scene_id FROM invitations WHERE class_id = $1 GROUP BY scene_id ORDER BY max(day)"
    return [row["scene_id"] for row in await db.fetch(query, class_id)]


async def due_for_digest(db: Queries, oldest: datetime, now: datetime) -> list[Invitation]:
    """For each class, the last invitation to close in this time, unless it has had its digest.

    It waits for what the class wrote in time and is still in the inbox.
    """
    rows = await db.fetch(
        """
        SELECT * FROM (
            SELECT DISTINCT ON (class_id) * FROM invitations WHERE closes_at > $1 AND closes_at <= $2
            ORDER BY class_id, day DESC
        ) closed
        WHERE NOT EXISTS (SELECT FROM digests WHERE invitation_id = id) AND NOT EXISTS (
            SELECT FROM inbox JOIN threads t ON t.id = thread_id JOIN class_members m USING (learner_id)
            WHERE state = 'waiting' AND received_at < closed.closes_at AND m.class_id = closed.class_id
        )
        ORDER BY closes_at, id
        """,
        oldest,
        now,
    )
    return [Invitation(**row) for row in rows]


async def claim_digest(db: Queries, invitation_id: int) -> bool:
    """True for exactly one of the transactions that try."""
    query = """
        INSERT INTO digests SELECT id FROM invitations WHERE id = $1 FOR KEY SHARE ON CONFLICT DO NOTHING RETURNING true
    """
    return bool(await db.fetchval(query, invitation_id))


async def last_closed(db: Queries, class_id: int, now: datetime) -> Invitation | None:
    query = "SELECT * FROM invitations WHERE class_id = $1 AND closes_at <= $2 ORDER BY day DESC LIMIT 1"
    row = await db.fetchrow(query, class_id, now)
    return Invitation(**row) if row else None


async def _one(db: Queries, condition: str, value: object) -> Invitation | None:
    row = await db.fetchrow(f"SELECT * FROM invitations WHERE {condition}", value)
    return Invitation(**row) if row else None
