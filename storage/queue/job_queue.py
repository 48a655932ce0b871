"""The job queue, and the only module that knows that it is Procrastinate.

Its worker, locks, priorities and search for dead workers are used as they come. It cannot do five things, for which
this module reads and writes its tables and extends its manager:

1. Add a job that may be waiting already. `defer` raises, loses the rest of its batch, and cannot raise a priority.
2. Outlast a dropped connection. Its worker ends at the first failed fetch, and forgets a job whose end went unrecorded.
3. Beat while it shuts down, so that the turns in hand are not taken for stalled.
4. Find a job that a living worker has held too long, or whose worker died just before the clock was set back.
5. Say inside a query of ours which jobs and workers there are.

So the version is pinned, and `test_job_queue.py` fails when an upgrade changes any of this.
No write waits for the disk, since the sweep mends what a crash loses.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import timedelta
from typing import Any, NamedTuple

import structlog
from procrastinate import App, JobContext, PsycopgConnector, jobs
from procrastinate.exceptions import ConnectorException
from procrastinate.manager import JobManager
from psycopg import AsyncConnection
from psycopg.errors import RaiseException
from psycopg_pool import AsyncConnectionPool

from storage.db.connections import FOR_JOBS
from storage.db.database import Database

HEARTBEAT_SECONDS = 1
SILENT_FOR = timedelta(seconds=6)
"""Short, since a mistake costs little: of two runs of one turn, only one can commit."""
RUNNING_FOR = timedelta(minutes=10)
POLL_SECONDS = 0.1
SHUTDOWN_SECONDS = 25

JOBS = "(SELECT task_name AS task, queue_name AS queue, lock FROM procrastinate_jobs WHERE status IN ('todo', 'doing'))"
"""A subquery for the jobs that wait or run."""
WORKERS = "(SELECT id, last_heartbeat AS beat_at FROM procrastinate_workers)"

Task = Callable[..., Awaitable[None]]
"""Called with a job's arguments."""

log = structlog.get_logger()


class Job(NamedTuple):
    task: str
    queue: str
    lock: str
    """At most one job with this lock runs, and at most one waits."""
    priority: int
    arguments: dict[str, int]


class JobQueue:
    """One process's end of the queue, with at most one worker."""

    def __init__(self, database: Database, tasks: Mapping[str, Task]) -> None:
        self._db = database.pool
        # Procrastinate's own pool tests a connection before each use, which doubles the round trips.
        self.connections = AsyncConnectionPool(
            database.url, min_size=0, max_size=FOR_JOBS, configure=_set_up, open=False
        )
        self._app = App(connector=PsycopgConnector())
        self._app.job_manager = self.manager = _Manager(self._app, self.connections)
        for name, task in tasks.items():
            self._app.task(name=name)(task)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        async with self.connections, self._app.open_async(self.connections):
            yield

    async def add(self, wanted: Sequence[Job]) -> None:
        """A job takes the place of a less urgent one that waits with its lock."""
        if wanted:
            await self._db.execute(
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
                [job._asdict() for job in wanted],
            )

    async def work(
        self, queues: list[str], at_once: int, holding: Callable[[str], AbstractAsyncContextManager[None]]
    ) -> None:
        """Runs each job inside `holding(its lock)`. Once cancelled, it lets the jobs in hand finish."""

        async def held(run: Callable[[], Awaitable[Any]], context: JobContext, worker: object) -> None:
            async with holding(str(context.job.lock)):
                await run()

        await self.connections.check()  # a worker ends when Postgres restarts
        try:
            await self._app.run_worker_async(
                queues=queues,
                concurrency=at_once,
                worker_middleware=[held],
                fetch_job_polling_interval=POLL_SECONDS,
                delete_jobs="always",
                shutdown_graceful_timeout=SHUTDOWN_SECONDS,
                install_signal_handlers=False,
            )
        finally:
            self.manager.worker_id = None

    async def beat(self) -> None:
        """To be called every HEARTBEAT_SECONDS, until `work` has returned."""
        if self.manager.worker_id is not None:
            await self.manager.update_heartbeat(self.manager.worker_id)

    async def renew(self, locks: list[str]) -> None:
        """The jobs that hold these locks count as just started."""
        await self._db.execute(
            """
            UPDATE procrastinate_events SET at = now() FROM procrastinate_jobs job
            WHERE job_id = job.id AND type = 'started' AND job.status = 'doing' AND job.lock = ANY($1)
            """,
            locks,
        )

    async def release_stalled(self) -> None:
        """Deletes the jobs whose worker has stopped beating, or that have held their lock for far too long."""
        overdue = await self._db.fetch(
            f"""
            SELECT id FROM procrastinate_jobs job WHERE status = 'doing' AND (
                worker_id IN (SELECT id FROM {WORKERS} worker WHERE beat_at > now() + $1::interval)
                OR EXISTS (
                    SELECT FROM procrastinate_events
                    WHERE job_id = job.id AND type = 'started' AND at < now() - $2::interval
                )
            )
            """,
            SILENT_FOR,
            RUNNING_FOR,
        )
        silent = await self.manager.get_stalled_jobs(seconds_since_heartbeat=SILENT_FOR.total_seconds())
        for job_id in {row["id"] for row in overdue} | {job.id for job in silent if job.id}:
            log.warning("a job has stalled, so its chat is released", job=job_id)
            await self.manager.release(job_id)


class _Manager(JobManager):
    """A job that a worker holds without knowing would lock a chat, so a failed call is made up for."""

    def __init__(self, app: App, connections: AsyncConnectionPool[Any]) -> None:
        super().__init__(app.connector)
        self.worker_id: int | None = None
        self._connections = connections
        self._in_hand: set[int | None] = set()
        self._may_hold_more = False
        self._has_just_failed = False

    async def register_worker(self) -> int:
        self.worker_id = await super().register_worker()
        return self.worker_id

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> jobs.Job | None:
        """Raises, which ends the worker, only at the second failure in a row."""
        try:
            if self._may_hold_more:
                self._may_hold_more = False
                await self._release_the_rest(worker_id)
            job = await super().fetch_job(queues, worker_id)
        except ConnectorException:
            self._may_hold_more = True  # the answer may be all that was lost
            if self._has_just_failed:
                raise
            self._has_just_failed = True
            log.warning("a job could not be fetched, and is asked for again", exc_info=True)
            await self._connections.check()
            return None
        self._has_just_failed = False
        if job:
            self._in_hand.add(job.id)
        return job

    async def finish_job_by_id_async(self, job_id: int, status: jobs.Status, delete_job: bool) -> None:
        self._in_hand.discard(job_id)
        try:
            await self.release(job_id)
        except ConnectorException:
            log.exception("the end of a job could not be recorded")
            self._may_hold_more = True

    async def release(self, job_id: int) -> None:
        """Deletes a job, unless another process has done so meanwhile."""
        try:
            await super().finish_job_by_id_async(job_id, jobs.Status.SUCCEEDED, delete_job=True)
        except ConnectorException as error:
            if not isinstance(error.__cause__, RaiseException):
                raise

    async def _release_the_rest(self, worker_id: int) -> None:
        for job in await self.list_jobs_async(status="doing", worker_id=worker_id):
            if job.id and job.id not in self._in_hand:
                await self.release(job.id)


async def _set_up(connection: AsyncConnection[Any]) -> None:
    await connection.set_autocommit(True)
    await connection.execute("SET synchronous_commit = off")
