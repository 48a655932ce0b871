"""Adds jobs to Procrastinate's table, whose version is pinned.

Its own `defer` takes four round trips and a disk sync for each job, and raises for one that is waiting already.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from psycopg import AsyncConnection

from storage.database import Queries


class Job(NamedTuple):
    task: str
    queue: str
    lock: str
    """At most one job with this lock runs, and at most one waits."""
    priority: int
    arguments: dict[str, int]


async def set_up(connection: AsyncConnection[Any]) -> None:
    """Jobs are taken one at a time, so a wait for the disk would hold up every chat. The sweep mends what is lost."""
    await connection.set_autocommit(True)
    await connection.execute("SET synchronous_commit = off")


async def add(db: Queries, jobs: Sequence[Job]) -> None:
    """A job takes the place of a less urgent one that waits with its lock.

    This does not wait for the disk, since the sweep makes any job again that a crash has lost.
    """
    if jobs:
        await db.execute(
            """
            INSERT INTO procrastinate_jobs AS old (task_name, queue_name, lock, queueing_lock, priority, args)
            SELECT task, queue, lock, lock, priority, arguments
            FROM json_to_recordset($1) AS job (task text, queue text, lock text, priority integer, arguments jsonb),
                 set_config('synchronous_commit', 'off', true)
            ORDER BY lock  -- so that two sweeps cannot deadlock
            ON CONFLICT (queueing_lock) WHERE status = 'todo'
            DO UPDATE SET task_name = excluded.task_name, priority = excluded.priority
            WHERE excluded.priority > old.priority
            """,
            [job._asdict() for job in jobs],
        )
