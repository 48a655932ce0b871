"""A learner's chat, as work that runs between their turns sees it."""

from scenarios.terms import Value
from storage.chat.threads import Thread
from storage.db.database import Queries


class Presence(Value):
    thread: Thread
    reachable: bool
    has_written: bool
    """A message of theirs is waiting for its turn, or is in the middle of it."""


async def of_learner(db: Queries, learner_id: int) -> Presence | None:
    """It stays true for as long as the learner's row is locked, since intake and commits need that lock."""
    row = await db.fetchrow(
        """
        SELECT (to_jsonb(t) - 'learner_id' - 'reachable')::json AS thread, reachable,
               EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND state = 'waiting') AS has_written
        FROM threads t WHERE learner_id = $1
        """,
        learner_id,
    )
    return Presence.model_validate(dict(row)) if row else None


async def erase_dialogue(db: Queries, thread_id: int) -> None:
    """What an open scene keeps outside its checkpoints: its voice notes' words, and replies that never went."""
    await db.execute("DELETE FROM voice_notes WHERE thread_id = $1", thread_id)
    await db.execute("DELETE FROM outbox WHERE thread_id = $1 AND kind IN ('line', 'note', 'hint')", thread_id)
