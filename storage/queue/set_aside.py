"""Messages that kept failing, which wait for an operator."""

from datetime import datetime
from typing import Any

from scenarios.terms import Value
from storage.db.database import Queries
from storage.learner import learners


class SetAside(Value):
    id: int
    """Also its turn's, in the log."""
    thread_id: int
    learner_id: int
    channel: str
    message: dict[str, Any]
    received_at: datetime
    moved_on: bool
    """Whether the learner has written since."""


async def every(db: Queries) -> list[SetAside]:
    """Oldest first."""
    rows = await db.fetch(
        """
        SELECT i.id, thread_id, learner_id, channel, message, received_at,
               EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND id > i.id) AS moved_on
        FROM inbox i JOIN threads t ON t.id = thread_id WHERE state = 'set_aside' ORDER BY i.id
        """
    )
    return [SetAside(**row) for row in rows]


async def requeue(db: Queries, aside: SetAside, now: datetime) -> int | None:
    """In a transaction. The id of the new turn, or None if it has been retried or erased meanwhile.

    It joins the end of the chat's queue as if it had just arrived. The old row stays, to recognise a repeated delivery.
    """
    await learners.lock(db, aside.learner_id)  # as intake does, so that a chat's ids are in the order of their commits
    turn: int | None = await db.fetchval(
        """
        WITH old AS (
            UPDATE inbox SET state = 'done', message = NULL WHERE id = $1 AND state = 'set_aside' RETURNING thread_id
        )
        INSERT INTO inbox (thread_id, key, message, received_at, due_at)
        SELECT thread_id, $2, $3, $4, $4 FROM old RETURNING id
        """,
        aside.id,
        f"retry:{aside.id}",
        aside.message,
        now,
    )
    return turn
