"""Procrastinate's table, whose version is pinned. No write waits for the disk: the sweep mends what a crash loses.

Its own `defer` takes four round trips for each job, and raises for one that is waiting already.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import structlog
from procrastinate import PsycopgConnector
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job as FetchedJob
from procrastinate.jobs import Status
from procrastinate.manager import JobManager
from psycopg import AsyncConnection
from psycopg_pool import AsyncConnectionPool

from storage.db.database import Queries
from storage.db.failures import DATABASE_ERRORS

log = structlog.get_logger()


class Job(NamedTuple):
    task: str
    queue: str
    lock: str
    """At most one job with this lock runs, and at most one waits."""
    priority: int
    arguments: dict[str, int]


class Manager(JobManager):
    """One worker's. A job that it holds without knowing would lock a chat, so a failed call is made up for."""

    def __init__(self, connector: PsycopgConnector, db: Queries) -> None:
        super().__init__(connector)
        self._connector = connector
        self._db = db
        self._in_hand: set[int] = set()
        self._may_hold_more = False
        self._has_just_failed = False

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> FetchedJob | None:
        """Raises, which ends the worker, only at the second failure in a row."""
        try:
            if self._may_hold_more:
                self._may_hold_more = False
                await self._release_the_rest(worker_id)
            job = await super().fetch_job(queues, worker_id)
        except (ConnectorException, *DATABASE_ERRORS):
            self._may_hold_more = True  # the answer may be all that was lost
            if self._has_just_failed:
                raise
            self._has_just_failed = True
            log.warning("a job could not be fetched, and is asked for again", exc_info=True)
            await self._connector.pool.check()
            return None
        self._has_just_failed = False
        if job and job.id:
            self._in_hand.add(job.id)
        return job

    async def finish_job_by_id_async(self, job_id: int, status: Status, delete_job: bool) -> None:
        """Procrastinate's own raises for a job that a sweep has released meanwhile."""
        self._in_hand.discard(job_id)
        try:
            await remove(self._db, job_id)
        except DATABASE_ERRORS:
            log.exception("the end of a job could not be recorded")
            self._may_hold_more = True

    async def _release_the_rest(self, worker_id: int) -> None:
        query = "DELETE FROM procrastinate_jobs WHERE worker_id = $1 AND status = 'doing' AND id <> ALL($2)"
        await self._db.execute(query, worker_id, list(self._in_hand))


def connection_pool(url: str) -> AsyncConnectionPool[Any]:
    """Procrastinate's own tests a connection before each use, which doubles the round trips."""
    return AsyncConnectionPool(url, min_size=1, max_size=4, configure=_set_up, open=False)


async def _set_up(connection: AsyncConnection[Any]) -> None:
    await connection.set_autocommit(True)
    await connection.execute("SET synchronous_commit = off")


async def add(db: Queries, jobs: Sequence[Job]) -> None:
    """A job takes the place of a less urgent one that waits with its lock."""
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


async def remove(db: Queries, job_id: int) -> None:
    query = "DELETE FROM procrastinate_jobs USING set_config('synchronous_commit', 'off', true) WHERE id = $1"
    await db.execute(query, job_id)
