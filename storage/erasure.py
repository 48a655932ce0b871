"""Erases a learner who is still to be told so. `learners.erase` takes what this leaves."""

from datetime import datetime

from scenarios.terms import Value
from storage.chat import children
from storage.db.database import Queries
from storage.learner.learners import ON_THEIR_PHONE


class Trace(Value):
    """All that is left of an erased learner."""

    channel: str
    platform_id: str
    goodbye_waits: bool
    has_written_again: bool


async def erase_all_but_address(db: Queries, learner_id: int, turn: int, now: datetime) -> int:
    """Hands the chat, holding only this turn and any later messages, to a new learner, whose id it returns.

    It belongs in the turn's commit, after the scene has been closed. Work in flight is for the old id, and so fails.
    """
    for child in await children.sharing_with(db, learner_id):
        if not child.is_playing:
            await children.erase(db, child.learner_id)
    query = "UPDATE learners SET channel = '', platform_id = id::text WHERE id = $1"
    old = await db.fetchrow("SELECT channel, platform_id, client_language FROM learners WHERE id = $1", learner_id)
    await db.execute(query, learner_id)
    stranger: int = await db.fetchval(
        "INSERT INTO learners (channel, platform_id, client_language, created_at) VALUES ($1, $2, $3, $4) RETURNING id",
        *old or (),
        now,
    )
    await db.execute(
        """
        WITH chat AS (
            UPDATE threads SET learner_id = $2, kept = NULL, question = NULL, active_at = NULL
            WHERE learner_id = $1 RETURNING id
        ), received AS (
            DELETE FROM inbox WHERE thread_id IN (TABLE chat) AND id < $3
        ), sent AS (
            DELETE FROM outbox WHERE thread_id IN (TABLE chat) AND turn <> $3
        ), answered AS (
            DELETE FROM wechat_exchanges WHERE thread_id IN (TABLE chat) AND reply IS NOT NULL
        )
        DELETE FROM voice_notes WHERE thread_id IN (TABLE chat)
        """,
        learner_id,
        stranger,
        turn,
    )
    await db.execute("DELETE FROM learners WHERE id = $1", learner_id)
    return stranger


async def trace(db: Queries, learner_id: int, turn: int) -> Trace:
    row = await db.fetchrow(
        """
        SELECT l.channel, l.platform_id,
               EXISTS (SELECT FROM outbox WHERE thread_id = t.id AND state = 'waiting') AS goodbye_waits,
               EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND id > $2) AS has_written_again
        FROM learners l JOIN threads t ON t.learner_id = l.id WHERE l.id = $1
        """,
        learner_id,
        turn,
    )
    return Trace.model_validate(dict(row or {}))


async def classes_taught_alone(db: Queries, learner_id: int) -> list[str]:
    """The names of the classes that would go with all on their phone."""
    rows = await db.fetch(
        f"""
        SELECT c.name FROM classes c JOIN class_teachers t ON t.class_id = c.id GROUP BY c.id
        HAVING bool_and(t.learner_id IN (SELECT id FROM learners WHERE {ON_THEIR_PHONE})) ORDER BY c.id
        """,
        learner_id,
    )
    return [row["name"] for row in rows]
