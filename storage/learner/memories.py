"""Facts about learners and notes on their scenes. Each learner's are capped, so recall reads them all."""

from collections.abc import Sequence
from datetime import datetime

from storage.db.database import Queries
from tutor.facts.memories import Memory

MOST_KEPT = {"fact": 100, "scene": 40}


async def of_learner(db: Queries, learner_id: int) -> list[Memory]:
    """The newest first."""
    rows = await db.fetch(
        """
        SELECT id, kind, topic, text, keys, confidence, noted_at, until, vector, uses, doubts, asked_at
        FROM memories WHERE learner_id = $1 ORDER BY noted_at DESC, id DESC
        """,
        learner_id,
    )
    return [Memory.model_validate(dict(row)) for row in rows]


async def add(db: Queries, learner_id: int, memory: Memory) -> None:
    """Beyond the cap, the oldest of its kind gives way."""
    await db.execute(
        """
        INSERT INTO memories (learner_id, kind, topic, text, keys, confidence, noted_at, until, vector, uses, doubts)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
        """,
        learner_id,
        memory.kind,
        memory.topic,
        memory.text.model_dump(exclude_none=True),
        memory.keys,
        memory.confidence,
        memory.noted_at,
        memory.until,
        memory.vector,
        memory.uses,
        memory.doubts,
    )
    await db.execute(
        """
        DELETE FROM memories WHERE id IN (
            SELECT id FROM memories WHERE learner_id = $1 AND kind = $2 ORDER BY noted_at DESC, id DESC OFFSET $3
        )
        """,
        learner_id,
        memory.kind,
        MOST_KEPT[memory.kind],
    )


async def save(db: Queries, learner_id: int, before: Sequence[Memory], after: Sequence[Memory]) -> None:
    """Stores the difference, for a caller that holds the learner's lock."""
    gone = {memory.id for memory in before} - {memory.id for memory in after}
    await db.execute("DELETE FROM memories WHERE learner_id = $1 AND id = ANY($2)", learner_id, gone)
    # Doubts first, as the cap may push out the fact that one refers to.
    for memory in sorted((each for each in after if not each.id), key=lambda each: each.doubts is None):
        await add(db, learner_id, memory)


async def replace_scene(db: Queries, learner_id: int, note: Memory) -> None:
    """Only the latest play of a scene is remembered."""
    query = "DELETE FROM memories WHERE learner_id = $1 AND kind = 'scene' AND topic = $2 RETURNING uses"
    await add(db, learner_id, note.but(uses=await db.fetchval(query, learner_id, note.topic) or 0))


async def remove(db: Queries, learner_id: int, memory_id: int) -> None:
    """Whatever doubts it goes too."""
    await db.execute("DELETE FROM memories WHERE learner_id = $1 AND id = $2", learner_id, memory_id)


async def confirm(db: Queries, learner_id: int, doubt: Memory) -> None:
    """The doubtful fact takes the place of the one that it contradicts."""
    query = "UPDATE memories SET doubts = NULL, asked_at = NULL, confidence = 1 WHERE learner_id = $1 AND id = $2"
    await db.execute(query, learner_id, doubt.id)
    await remove(db, learner_id, doubt.doubts or 0)


async def mark_asked(db: Queries, memory_id: int, now: datetime) -> None:
    await db.execute("UPDATE memories SET asked_at = $2 WHERE id = $1", memory_id, now)


async def count_use(db: Queries, memory_ids: Sequence[int]) -> None:
    """A count is not worth waiting for, or deadlocking with erasure over, so a locked row goes uncounted."""
    await db.execute(
        """
        UPDATE memories SET uses = uses + 1
        WHERE id IN (SELECT id FROM memories WHERE id = ANY($1) FOR NO KEY UPDATE SKIP LOCKED)
        """,
        memory_ids,
    )


async def channel_if_idle(db: Queries, learner_id: int) -> str | None:
    """The channel of a learner who can be asked something, with no scene open and nothing to confirm."""
    query = """
        SELECT channel FROM threads
        WHERE learner_id = $1 AND head IS NULL AND question ->> 'kind' IS DISTINCT FROM 'confirmation'
    """
    channel: str | None = await db.fetchval(query, learner_id)
    return channel
