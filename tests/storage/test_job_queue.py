"""Each thing that `job_queue.py` makes up for: that Procrastinate still lacks it, and that our way still works.

After an upgrade, a failing `test_procrastinate_...` means that some of our code may go. Any other means a fault.
"""

import asyncio
from contextlib import AsyncExitStack, nullcontext
from datetime import timedelta
from unittest.mock import AsyncMock

import pytest
from procrastinate import App, PsycopgConnector
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from procrastinate.jobs import Status

from storage.db.connections import FOR_JOBS
from storage.queue import job_queue
from storage.queue.job_queue import JOBS, RUNNING_FOR, WORKERS, Job, JobQueue
from tests.fakes.server import PATIENCE
from tests.support.channels import in_background

IN_THE_FUTURE = "UPDATE procrastinate_workers SET last_heartbeat = now() + interval '1 hour'"
LONG_AGO = "UPDATE procrastinate_workers SET last_heartbeat = now() - interval '1 hour'"
STARTED_LONG_AGO = f"UPDATE procrastinate_events SET at = at - interval '{2 * RUNNING_FOR.total_seconds()} seconds'"


class Chore:
    """A task that lasts until it is let go."""

    def __init__(self):
        self.begun, self.may_end = asyncio.Queue(), asyncio.Event()

    async def run(self, number):
        self.begun.put_nowait(number)
        await self.may_end.wait()

    async def next_begun(self):
        return await asyncio.wait_for(self.begun.get(), PATIENCE)


def job(number, priority=0, task="chore"):
    return Job(task, "chores", f"lock {number}", priority, {"number": number})


@pytest.fixture
def chore():
    return Chore()


@pytest.fixture
async def queue(database, chore, monkeypatch):
    monkeypatch.setattr(job_queue, "SILENT_FOR", timedelta(minutes=30))  # no test's own slowness counts as silence
    queue = JobQueue(database, {"chore": chore.run})
    async with queue.opened():
        yield queue


@pytest.fixture
async def stock(database, chore):
    """Procrastinate as it comes."""
    app = App(connector=PsycopgConnector(conninfo=database.url, min_size=1))
    app.task(name="chore", queue="chores")(chore.run)
    async with app.open_async():
        yield app


def working(queue):
    return in_background(queue.work(["chores"], 10, nullcontext))


async def taken(queue, *numbers):
    """A worker, and the jobs that it now holds."""
    await queue.add([job(number) for number in numbers])
    worker = await queue.manager.register_worker()
    return worker, [await queue.manager.fetch_job(None, worker) for _ in numbers]


async def locks(queue, **which):
    return [each.lock for each in await queue.manager.list_jobs_async(**which)]


# 1. Adding


async def test_procrastinate_loses_a_batch_for_one_job_that_waits_already(stock):
    batch = [stock.configure_task("chore", queueing_lock=lock).make_new_job(number=1) for lock in "ab"]
    await stock.job_manager.defer_job_async(batch[0])
    with pytest.raises(AlreadyEnqueued):
        await stock.job_manager.batch_defer_jobs_async(batch)
    assert len(await stock.job_manager.list_jobs_async()) == 1


async def test_a_job_that_we_add_is_the_row_that_defer_would_make(queue, stock, database):
    rows = "SELECT to_jsonb(job) - 'id' FROM procrastinate_jobs job"
    await queue.add([job(1, priority=-5)])
    ours = await database.pool.fetch(rows)
    await database.pool.execute("DELETE FROM procrastinate_jobs")
    await stock.configure_task("chore", lock="lock 1", queueing_lock="lock 1", priority=-5).defer_async(number=1)
    assert ours == await database.pool.fetch(rows)


async def test_of_two_jobs_with_one_lock_the_more_urgent_waits(queue):
    await queue.add([job(1, -5, "later"), job(2)])
    await queue.add([job(1), job(2, -5, "later"), job(3)])
    waiting = await queue.manager.list_jobs_async()
    assert [(each.task_name, each.priority) for each in waiting] == [("chore", 0)] * 3


async def test_a_job_waits_for_the_one_that_runs_with_its_lock(queue):
    worker, [running] = await taken(queue, 1)
    await queue.add([job(1)])
    assert await queue.manager.fetch_job(None, worker) is None
    await queue.manager.finish_job(running, Status.SUCCEEDED, delete_job=True)
    assert (await queue.manager.fetch_job(None, worker)).lock == running.lock


# 2. Dropped connections


async def test_procrastinate_ends_its_worker_at_one_failed_fetch(stock, monkeypatch):
    monkeypatch.setattr(stock.job_manager, "fetch_job", AsyncMock(side_effect=[ConnectorException, None]))
    with pytest.raises(ConnectorException):
        await stock.run_worker_async(wait=False, install_signal_handlers=False)


async def test_a_dropped_connection_does_not_end_the_worker(queue, database):
    worker = await queue.manager.register_worker()
    async with AsyncExitStack() as stack:
        held = [await stack.enter_async_context(queue.connections.connection()) for _ in range(FOR_JOBS)]
        backends = [connection.info.backend_pid for connection in held]
    await database.pool.execute("SELECT pg_terminate_backend(pid, 60000) FROM unnest($1::int[]) pid", backends)
    await queue.add([job(1)])
    assert await queue.manager.fetch_job(None, worker) is None
    assert (await queue.manager.fetch_job(None, worker)).lock == "lock 1"


async def test_a_job_whose_end_could_not_be_recorded_lets_go_of_its_lock(queue, monkeypatch):
    worker, [ended, running] = await taken(queue, 1, 2)
    with monkeypatch.context() as patch:
        patch.setattr(queue.manager.connector, "execute_query_async", AsyncMock(side_effect=ConnectorException))
        await queue.manager.finish_job(ended, Status.SUCCEEDED, delete_job=True)
    assert await locks(queue) == [ended.lock, running.lock]
    assert await queue.manager.fetch_job(None, worker) is None
    assert await locks(queue) == [running.lock]


async def test_the_worker_goes_through_our_manager(queue, chore, monkeypatch):
    """The tests above call the manager themselves."""
    for method in ("fetch_job", "release"):
        monkeypatch.setattr(queue.manager, method, AsyncMock(wraps=getattr(queue.manager, method)))
    await queue.add([job(1)])
    async with working(queue):
        assert await chore.next_begun() == 1
        chore.may_end.set()
    assert queue.manager.fetch_job.await_count and queue.manager.release.await_count == 1
    assert await locks(queue) == []


async def test_a_job_that_was_released_meanwhile_ends_quietly(queue, log):
    _, [running] = await taken(queue, 1)
    await queue.manager.release(running.id)
    await queue.manager.finish_job(running, Status.SUCCEEDED, delete_job=True)
    assert log.getvalue() == ""


# 3. Shutting down


async def test_procrastinate_stops_its_heartbeat_before_its_jobs_have_ended(stock, chore, monkeypatch):
    beating, stopped = asyncio.Event(), asyncio.Event()

    async def one_long_beat(worker_id):
        beating.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    monkeypatch.setattr(stock.job_manager, "update_heartbeat", one_long_beat)
    await stock.configure_task("chore").defer_async(number=1)
    async with in_background(stock.run_worker_async(update_heartbeat_interval=0, install_signal_handlers=False)) as run:
        await chore.next_begun()
        await asyncio.wait_for(beating.wait(), PATIENCE)
        run.cancel()
        try:
            await asyncio.wait_for(stopped.wait(), PATIENCE)
            assert not run.done()
        finally:
            chore.may_end.set()
            await asyncio.wait([run], timeout=PATIENCE)


async def test_a_leaving_worker_can_still_beat(queue, chore, database):
    await queue.add([job(1)])
    async with working(queue) as run:
        await chore.next_begun()
        run.cancel()
        await database.pool.execute(LONG_AGO)
        await queue.beat()
        await queue.release_stalled()
        held = await locks(queue, status="doing")
        chore.may_end.set()
        await asyncio.wait([run], timeout=PATIENCE)
    assert held == ["lock 1"]


# 4. Stalled jobs


@pytest.mark.parametrize("mishap", [IN_THE_FUTURE, STARTED_LONG_AGO])
async def test_procrastinate_overlooks_these_stalled_jobs(queue, stock, database, mishap):
    await taken(queue, 1)
    await database.pool.execute(mishap)
    assert not await stock.job_manager.get_stalled_jobs(seconds_since_heartbeat=PATIENCE)


@pytest.mark.parametrize("mishap", [IN_THE_FUTURE, STARTED_LONG_AGO, LONG_AGO, "DELETE FROM procrastinate_workers"])
async def test_a_stalled_job_is_released_and_no_other(queue, database, mishap):
    await taken(queue, 1)
    await database.pool.execute(mishap)
    await taken(queue, 2)
    await queue.add([job(3)])
    await queue.release_stalled()
    assert await locks(queue) == ["lock 2", "lock 3"]


async def test_a_renewed_job_has_not_stalled(queue, database):
    await taken(queue, 1, 2)
    await database.pool.execute(STARTED_LONG_AGO)
    await queue.renew(["lock 2"])
    await queue.release_stalled()
    assert await locks(queue) == ["lock 2"]


# 5. Subqueries


async def test_our_queries_see_the_workers_and_the_jobs_that_wait_or_run(queue, database):
    worker, [ended, _] = await taken(queue, 1, 2)
    await queue.manager.finish_job(ended, Status.SUCCEEDED, delete_job=True)
    await queue.add([job(3)])
    seen = await database.pool.fetch(f"SELECT task, queue, lock FROM {JOBS} job ORDER BY lock")
    assert list(map(tuple, seen)) == [job(2)[:3], job(3)[:3]]
    assert await database.pool.fetchval(f"SELECT id FROM {WORKERS} worker WHERE beat_at <= now()") == worker
