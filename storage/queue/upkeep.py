"""Finds work that has lost its job, and deletes what is no longer needed."""

from datetime import datetime, timedelta

from storage.chat import checkpoints, voice_notes
from storage.db.database import Queries
from storage.queue.outbox import Priority

# Longer than any platform repeats a delivery, since an inbox row is also what recognises the repeat.
KEEP_HANDLED = timedelta(days=7)


async def stalled_jobs(db: Queries, *, silent_for: timedelta, running_for: timedelta) -> list[int]:
    """Jobs whose worker has stopped beating, or that have held their chat for far too long."""
    rows = await db.fetch(
        """
        SELECT job.id FROM procrastinate_jobs job LEFT JOIN procrastinate_workers worker ON worker.id = job.worker_id
        WHERE job.status = 'doing' AND (
            worker.id IS NULL
            -- A beat in the future was the last before the clock was set back.
            OR worker.last_heartbeat NOT BETWEEN now() - $1::interval AND now() + $1::interval
            OR EXISTS (
                SELECT FROM procrastinate_events
                WHERE job_id = job.id AND type = 'started' AND at < now() - $2::interval
            )
        )
        """,
        silent_for,
        running_for,
    )
    return [row["id"] for row in rows]


async def renew_jobs(db: Queries, locks: list[str]) -> None:
    """The jobs that hold these locks count as just started."""
    await db.execute(
        """
        UPDATE procrastinate_events SET at = now() FROM procrastinate_jobs job
        WHERE job_id = job.id AND type = 'started' AND job.status = 'doing' AND job.lock = ANY($1)
        """,
        locks,
    )


async def stranded_chats(db: Queries, channels: list[str], now: datetime) -> list[tuple[int, str, Priority]]:
    """Thread, channel and queue wherever the first waiting message or reply is due but no job is there to take it."""
    rows = await db.fetch(
        """
        WITH firsts AS (
            (SELECT DISTINCT ON (thread_id) thread_id, 0 AS priority, due_at, false AS sends
             FROM inbox WHERE state = 'waiting' ORDER BY thread_id, id)
            UNION ALL
            (SELECT DISTINCT ON (thread_id, priority) thread_id, priority, due_at, true
             FROM outbox WHERE state = 'waiting' AND NOT held AND turn <> 0 ORDER BY thread_id, priority, id)
        )
        SELECT DISTINCT t.id, t.channel, firsts.priority FROM firsts JOIN threads t ON t.id = firsts.thread_id
        WHERE due_at <= $2 AND t.channel = ANY($1) AND (t.reachable OR NOT sends) AND NOT EXISTS (
            SELECT FROM procrastinate_jobs
            WHERE lock = t.id || ':' || firsts.priority AND status IN ('todo', 'doing')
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
        """
        SELECT thread_id, priority FROM outbox o JOIN threads t ON t.id = o.thread_id
        WHERE state = 'waiting' AND NOT held AND turn = 0 AND due_at <= $2 AND channel = $1 AND reachable
        AND NOT EXISTS (
            SELECT FROM procrastinate_jobs WHERE lock = t.id || ':' || o.priority AND status IN ('todo', 'doing')
        ) AND NOT EXISTS (
            SELECT FROM outbox
            WHERE thread_id = t.id AND state = 'waiting' AND NOT held
              AND (priority < o.priority OR priority = o.priority AND id < o.id)
        )
        ORDER BY o.id LIMIT greatest(0, $3 - (
            SELECT count(*) FROM procrastinate_jobs
            WHERE task_name = 'announce' AND queue_name = $1 AND status IN ('todo', 'doing')
        ))
        """,
        channel,
        now,
        at_once,
    )
    return [(row["thread_id"], channel, Priority(row["priority"])) for row in rows]


async def unattended_errands(db: Queries, channels: list[str], now: datetime, at_once: int) -> list[tuple[int, str]]:
    """The id and channel of due errands that have no job, as far as `at_once` jobs for errands allow."""
    rows = await db.fetch(
        """
        WITH attended AS (
            SELECT lock FROM procrastinate_jobs WHERE task_name = 'errand' AND status IN ('todo', 'doing')
        )
        SELECT e.id, l.channel FROM errands e JOIN learners l ON l.id = e.learner_id
        WHERE due_at <= $2 AND l.channel = ANY($1) AND 'errand:' || e.id NOT IN (SELECT lock FROM attended)
        ORDER BY due_at LIMIT greatest(0, $3 - (SELECT count(*) FROM attended))
        """,
        channels,
        now,
        at_once,
    )
    return [(row["id"], row["channel"]) for row in rows]


def errand_lock(errand_id: int) -> str:
    return f"errand:{errand_id}"


def job_lock(thread_id: int, priority: Priority) -> str:
    return f"{thread_id}:{priority.value}"


async def delete_old_rows(db: Queries, now: datetime) -> None:
    await db.execute("DELETE FROM inbox WHERE state <> 'waiting' AND received_at < $1", now - KEEP_HANDLED)
    await db.execute("DELETE FROM outbox WHERE settled_at < $1 OR expires_at < $2", now - KEEP_HANDLED, now)
    await db.execute("DELETE FROM downloads WHERE expires_at < $1", now)
    await checkpoints.delete_orphans(db)
    await voice_notes.delete_orphans(db)
