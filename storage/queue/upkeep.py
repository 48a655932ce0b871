"""Finds work that has lost its job, and deletes what is no longer needed."""

from datetime import datetime, timedelta

from storage.chat import checkpoints, voice_notes
from storage.db.database import Queries
from storage.queue.job_queue import JOBS
from storage.queue.outbox import Priority

# Longer than any platform repeats a delivery, since an inbox row is also what recognises the repeat.
KEEP_HANDLED = timedelta(days=7)


def job_lock(thread_id: int, priority: Priority) -> str:
    """The queries below spell this and `errand_lock` in SQL."""
    return f"{thread_id}:{priority.value}"


def errand_lock(errand_id: int) -> str:
    return f"errand:{errand_id}"


async def stranded_chats(db: Queries, channels: list[str], now: datetime) -> list[tuple[int, str, Priority]]:
    """Thread, channel and queue wherever the first waiting message or reply is due but no job is there to take it."""
    rows = await db.fetch(
        f"""
        WITH firsts AS (
            (SELECT DISTINCT ON (thread_id) thread_id, 0 AS priority, due_at, false AS sends
             FROM inbox WHERE state = 'waiting' ORDER BY thread_id, id)
            UNION ALL
            (SELECT DISTINCT ON (thread_id, priority) thread_id, priority, due_at, true
             FROM outbox WHERE state = 'waiting' AND NOT held AND turn <> 0 ORDER BY thread_id, priority, id)
        )
        SELECT DISTINCT t.id, t.channel, firsts.priority FROM firsts JOIN threads t ON t.id = firsts.thread_id
        WHERE due_at <= $2 AND t.channel = ANY($1) AND (t.reachable OR NOT sends) AND NOT EXISTS (
            SELECT FROM {JOBS} job WHERE lock = t.id || ':' || firsts.priority
        ) AND NOT EXISTS (  -- it would only find that it must wait for text that has been put off
            SELECT FROM outbox
            WHERE sends AND thread_id = t.id AND state = 'waiting' AND NOT held
              AND priority IN (0, firsts.priority) AND due_at > $2
        )
        """,
        channels,
        now,
    )
    return [(row["id"], row["channel"], Priority(row["priority"])) for row in rows]


async def unsent_announcements(
    db: Queries, channel: str, now: datetime, at_once: int
) -> list[tuple[int, str, Priority]]:
    """As `stranded_chats`, for unprompted rows: the oldest, as far as `at_once` jobs for them allow."""
    rows = await db.fetch(
        f"""
        SELECT thread_id, priority FROM outbox o JOIN threads t ON t.id = o.thread_id
        WHERE state = 'waiting' AND NOT held AND turn = 0 AND due_at <= $2 AND channel = $1 AND reachable
        AND NOT EXISTS (
            SELECT FROM {JOBS} job WHERE lock = t.id || ':' || o.priority
        ) AND NOT EXISTS (
            SELECT FROM outbox
            WHERE thread_id = t.id AND state = 'waiting' AND NOT held
              AND (priority < o.priority OR priority = o.priority AND id < o.id)
        )
        ORDER BY o.id LIMIT greatest(0, $3 - (SELECT count(*) FROM {JOBS} job WHERE task = 'announce' AND queue = $1))
        """,
        channel,
        now,
        at_once,
    )
    return [(row["thread_id"], channel, Priority(row["priority"])) for row in rows]


async def unattended_errands(db: Queries, channels: list[str], now: datetime, at_once: int) -> list[tuple[int, str]]:
    """The id and channel of due errands that have no job, as far as `at_once` jobs for errands allow."""
    rows = await db.fetch(
        f"""
        WITH attended AS (SELECT lock FROM {JOBS} job WHERE task = 'errand')
        SELECT e.id, l.channel FROM errands e JOIN learners l ON l.id = e.learner_id
        WHERE due_at <= $2 AND l.channel = ANY($1) AND 'errand:' || e.id NOT IN (SELECT lock FROM attended)
        ORDER BY due_at LIMIT greatest(0, $3 - (SELECT count(*) FROM attended))
        """,
        channels,
        now,
        at_once,
    )
    return [(row["id"], row["channel"]) for row in rows]


async def delete_old_rows(db: Queries, now: datetime) -> None:
    await db.execute("DELETE FROM inbox WHERE state <> 'waiting' AND received_at < $1", now - KEEP_HANDLED)
    await db.execute("DELETE FROM outbox WHERE settled_at < $1 OR expires_at < $2", now - KEEP_HANDLED, now)
    await db.execute("DELETE FROM downloads WHERE expires_at < $1", now)
    await checkpoints.delete_orphans(db)
    await voice_notes.delete_orphans(db)
