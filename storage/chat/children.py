"""Children who share a phone. Each is a learner, and the chat's `learner_id` is the one who is playing.

The others' scenes are parked: their part of the thread is on their own row, and their checkpoints under another key.
"""

from datetime import datetime

from scenarios.terms import Value
from storage.chat import threads
from storage.chat.threads import Thread
from storage.db.database import Queries
from storage.learner import learners
from storage.learner.learners import CHECKPOINT_TABLES, ON_THEIR_PHONE, parked_key


class Child(Value):
    learner_id: int
    name: str | None
    """Nobody who has a phone to themselves has one."""
    is_playing: bool
    parked_head: str | None

    @property
    def tag(self) -> str:
        """For a button, which has no room for a long name."""
        return f"@{self.learner_id}"


async def sharing_with(db: Queries, learner_id: int) -> list[Child]:
    """Everyone on their phone, including them, in the order in which they were added."""
    query = f"""
        SELECT id AS learner_id, child_name AS name, parked IS NULL AS is_playing, parked ->> 'head' AS parked_head
        FROM learners WHERE {ON_THEIR_PHONE} ORDER BY id
    """
    return [Child(**row) for row in await db.fetch(query, learner_id)]


async def add(db: Queries, learner_id: int, name: str, now: datetime) -> int:
    """Another on this learner's phone, with their language and time zone."""
    added: int = await db.fetchval(
        f"""
        INSERT INTO learners (channel, platform_id, client_language, created_at, child_name, parked, seat, choices)
        SELECT channel, platform_id, client_language, $3, $2, '{{}}',
               (SELECT max(seat) + 1 FROM learners WHERE {ON_THEIR_PHONE}),
               json_strip_nulls(json_build_object('language', choices -> 'language', 'zone', choices -> 'zone'))
        FROM learners WHERE id = $1 RETURNING id
        """,
        learner_id,
        name,
        now,
    )
    return added


async def rename(db: Queries, learner_id: int, name: str | None) -> None:
    await db.execute("UPDATE learners SET child_name = $2 WHERE id = $1", learner_id, name)


async def hand_phone(db: Queries, old_id: int, new_id: int) -> None:
    """In a turn's commit, after the thread has been written."""
    old, new = await threads.presence_of(db, old_id), await threads.presence_of(db, new_id)
    if not (old and new):
        return
    chat = str(old.thread.id)
    for table in CHECKPOINT_TABLES:
        for keys in ((chat, parked_key(old_id)), (parked_key(new_id), chat)):
            await db.execute(f"UPDATE {table} SET thread_id = $2 WHERE thread_id = $1", *keys)
    await park(db, old_id, old.thread)
    await threads.swap(db, new.thread)
    await db.execute("UPDATE learners SET parked = NULL WHERE id = $1", new_id)
    await db.execute("UPDATE threads SET learner_id = $2 WHERE id = $1", old.thread.id, new_id)


async def park(db: Queries, learner_id: int, thread: Thread) -> None:
    parked = thread.model_dump(mode="json", include=set(threads.PARKED))
    await db.execute("UPDATE learners SET parked = $2 WHERE id = $1", learner_id, parked)
    if thread.head is None:
        await learners.erase_parked_scene(db, learner_id)


async def erase(db: Queries, learner_id: int) -> None:
    """One who is not playing. Somebody keeps seat 0, by which intake knows the phone."""
    left = [each.learner_id for each in await sharing_with(db, learner_id) if each.learner_id != learner_id]
    await learners.erase_parked_scene(db, learner_id)
    await db.execute("DELETE FROM learners WHERE id = $1", learner_id)
    await db.execute("UPDATE learners SET seat = 0 WHERE id = $1", left[0])
    if len(left) == 1:
        await rename(db, left[0], None)
