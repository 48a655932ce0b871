"""Which invitations have had their digest."""

from datetime import datetime

from storage.classroom.invitations import Invitation
from storage.db.database import Queries


async def due(db: Queries, oldest: datetime, now: datetime) -> list[Invitation]:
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


async def claim(db: Queries, invitation_id: int) -> bool:
    """True for exactly one of the transactions that try."""
    query = """
        INSERT INTO digests SELECT id FROM invitations WHERE id = $1 FOR KEY SHARE ON CONFLICT DO NOTHING RETURNING true
    """
    return bool(await db.fetchval(query, invitation_id))


async def last_closed(db: Queries, class_id: int, now: datetime) -> Invitation | None:
    query = "SELECT * FROM invitations WHERE class_id = $1 AND closes_at <= $2 ORDER BY day DESC LIMIT 1"
    row = await db.fetchrow(query, class_id, now)
    return Invitation(**row) if row else None
