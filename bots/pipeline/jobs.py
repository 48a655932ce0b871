"""Spreads chats and errands over the workers.

The inbox, the outbox and the errands hold the truth. A job only says "look", and the sweep replaces one that is lost.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from itertools import starmap

import structlog

from bots.base.background import forever
from bots.base.messages import Incoming
from bots.chat.feature import Runtime
from bots.pipeline import errands, intake
from bots.pipeline.delivery import deliver
from bots.pipeline.turn import drain
from storage.db.failures import DATABASE_ERRORS
from storage.queue import upkeep
from storage.queue.job_queue import HEARTBEAT_SECONDS, RUNNING_FOR, Job, JobQueue, Task
from storage.queue.outbox import Priority
from tutor.resources.queues import Deadline

CHATS_AT_ONCE = 200
ERRANDS_AT_ONCE = 50
ANNOUNCEMENTS_AT_ONCE = 20
ANNOUNCEMENT_PRIORITY = -5
ERRAND_PRIORITY = -10
RENEW_SECONDS = 30
SWEEP_SECONDS = 0.5
REST_SECONDS = 2
TIDY_SECONDS = 3600

log = structlog.get_logger()


class Jobs:
    def __init__(self, services: Runtime) -> None:
        self.services = services
        self._working: asyncio.Task[object] | None = None
        self._leases: dict[Deadline, str] = {}
        tasks: dict[str, Task] = {"attend": self._attend_to, "announce": self._announce, "errand": self._run_errand}
        self.queue = JobQueue(services.database, tasks)

    async def receive(self, incoming: Incoming) -> None:
        """Raises only if the message could not be stored."""
        self.services.right_of_way.claim()
        thread_id = await intake.store(self.services, incoming)
        try:
            await self.wake(thread_id, incoming.channel)
        except DATABASE_ERRORS:
            log.exception("a stored message got no job, and is left to the sweep")

    async def wake(self, thread_id: int, channel: str) -> None:
        await self.queue.add([_attending(thread_id, channel, Priority.TEXT)])

    async def work(self) -> None:
        """Runs until cancelled, then lets the turns in hand finish."""
        self._working = asyncio.current_task()
        async with asyncio.TaskGroup() as group:
            group.create_task(forever("worker", self._run_worker, pause=1, vital=True))
            group.create_task(forever("stops", partial(self.services.brakes.listen, self.services.database), pause=1))
            # Plain tasks, because a periodic job would starve exactly when the workers are busy.
            group.create_task(forever("sweep", self.sweep, pause=SWEEP_SECONDS))
            group.create_task(forever("renewing", self.renew_leases, pause=RENEW_SECONDS))
            group.create_task(forever("tidying", self._tidy, pause=TIDY_SECONDS))
            for duty in self.services.features.duties:
                group.create_task(
                    forever(duty.run.__name__, partial(duty.run, self.services), pause=duty.pause_seconds)
                )

    async def sweep(self) -> None:
        """Also what starts a retry or an errand when it is due, and a voice reply once its text has gone."""
        failure = None
        starts = self._wake_chats, self._start_errands, self._start_announcements
        for step in (self.services.receipts.catch_up_all, self.queue.release_stalled, *starts):
            try:
                await step()
            except Exception as error:  # the other steps do not depend on it
                failure = error
        if failure:
            raise failure

    async def renew_leases(self) -> None:
        """A job that stands in a queue has not stalled, and a second run would only lengthen the queue."""
        if locks := [lock for lease, lock in self._leases.items() if lease.is_paused]:
            await self.queue.renew(locks)

    async def _wake_chats(self) -> None:
        db = self.services.database.pool
        chats = await upkeep.stranded_chats(db, list(self.services.channels), self.services.now())
        await self.queue.add(list(starmap(_attending, chats)))

    async def _start_errands(self) -> None:
        db = self.services.database.pool
        due = await upkeep.unattended_errands(db, list(self.services.channels), self.services.now(), ERRANDS_AT_ONCE)
        await self.queue.add(list(starmap(_running_errand, due)))

    async def _start_announcements(self) -> None:
        """Only a few at a time, so that however many there are, no reply queues behind them."""
        db = self.services.database.pool
        for channel in self.services.channels:
            chats = await upkeep.unsent_announcements(db, channel, self.services.now(), ANNOUNCEMENTS_AT_ONCE)
            await self.queue.add(list(starmap(_announcing, chats)))

    async def _attend_to(self, thread_id: int, priority: int) -> None:
        if priority == Priority.TEXT:
            with self.services.right_of_way.taken():
                await drain(self.services, thread_id, self._is_leaving)
        else:
            await deliver(self.services, thread_id, Priority(priority))

    async def _announce(self, thread_id: int, priority: int) -> None:
        await self.services.right_of_way.give()
        await deliver(self.services, thread_id, Priority(priority), announcing=True)

    async def _run_errand(self, errand_id: int) -> None:
        await errands.run(self.services, errand_id)

    async def _run_worker(self) -> None:
        beating = asyncio.create_task(forever("heartbeat", self.queue.beat, pause=HEARTBEAT_SECONDS))
        try:
            await self.queue.work(list(self.services.channels), CHATS_AT_ONCE, self._holding)
        finally:
            beating.cancel()

    @asynccontextmanager
    async def _holding(self, lock: str) -> AsyncIterator[None]:
        """A job that fails rests before it lets go, since the sweep starts it again at once."""
        self._leases[lease := Deadline(RUNNING_FOR.total_seconds())] = lock
        try:
            with lease.fitted():
                yield
        except Exception:
            log.exception("a job failed and will run again", job=lock)
            await asyncio.sleep(REST_SECONDS)
        finally:
            del self._leases[lease]

    async def _tidy(self) -> None:
        await upkeep.delete_old_rows(self.services.database.pool, self.services.now())

    def _is_leaving(self) -> bool:
        return self._working is not None and self._working.cancelling() > 0


@asynccontextmanager
async def open_jobs(services: Runtime) -> AsyncIterator[Jobs]:
    jobs = Jobs(services)
    async with jobs.queue.opened():
        yield jobs


def _attending(thread_id: int, channel: str, priority: Priority) -> Job:
    arguments = {"thread_id": thread_id, "priority": priority.value}
    return Job("attend", channel, upkeep.job_lock(thread_id, priority), -priority, arguments)


def _announcing(thread_id: int, channel: str, priority: Priority) -> Job:
    return _attending(thread_id, channel, priority)._replace(task="announce", priority=ANNOUNCEMENT_PRIORITY)


def _running_errand(errand_id: int, channel: str) -> Job:
    return Job("errand", channel, upkeep.errand_lock(errand_id), ERRAND_PRIORITY, {"errand_id": errand_id})
