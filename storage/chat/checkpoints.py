"""Pruning of LangGraph's tables. Its own `aprune` keeps the latest checkpoint, which need not be `head`."""

from storage.chat.threads import Thread
from storage.db.database import Queries
from storage.learner.learners import CHECKPOINT_TABLES


async def prune(db: Queries, thread: Thread) -> None:
    """Deletes whatever neither `head` nor `prev` uses: older turns, and the forks of failed runs."""
    await db.execute(
        """
        WITH old_checkpoints AS (
            DELETE FROM checkpoints WHERE thread_id = $1 AND checkpoint_id <> ALL($2)
        ), old_writes AS (
            DELETE FROM checkpoint_writes WHERE thread_id = $1 AND checkpoint_id <> ALL($2)
        )
        DELETE FROM checkpoint_blobs blob WHERE thread_id = $1 AND NOT EXISTS (
            SELECT FROM checkpoints kept
            WHERE kept.thread_id = $1 AND kept.checkpoint_id = ANY($2)
              AND kept.checkpoint -> 'channel_versions' ->> blob.channel = blob.version
        )
        """,
        str(thread.id),
        [checkpoint for checkpoint in (thread.head, thread.prev) if checkpoint],
    )


async def delete_orphans(db: Queries) -> None:
    """A run that loses to the end of a scene, or to erasure, writes its fork after the last pruning."""
    for table in CHECKPOINT_TABLES:
        await db.execute(
            f"""
            DELETE FROM {table} orphan WHERE NOT starts_with(thread_id, 'parked') AND NOT EXISTS (
                SELECT FROM threads WHERE id::text = orphan.thread_id
                AND (head IS NOT NULL OR id IN (SELECT thread_id FROM inbox WHERE state = 'waiting'))
            )
            """
        )
