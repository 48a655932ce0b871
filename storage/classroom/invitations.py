"""A class's scene for a day. There is at most one a day."""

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


async def _one(db: Queries, condition: str, value: object) -> Invitation | None:
    row = await db.fetchrow(f"SELECT * FROM invitations WHERE {condition}", value)
    return Invitation(**row) if row else None
