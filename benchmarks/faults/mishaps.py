"""The faults. Each strikes while the crowd is playing, and may leave a worker down for the run to start again."""

import asyncio
import os
import signal
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

import asyncpg

from benchmarks.faults.crowd import Crowd
from benchmarks.faults.deployment import Deployment, Process
from benchmarks.faults.outside import MODEL_TIMEOUT, Outside
from benchmarks.faults.screens import PATIENCE, Medium
from benchmarks.faults.script import BY_MODEL
from storage.db.cluster import Cluster
from storage.queue.job_queue import SILENT_FOR

FROZEN_SECONDS = 2 * SILENT_FOR.total_seconds()
LONG_FROZEN_SECONDS = 35
SECONDS_FOR_A_POST = 15
POSTGRES_DOWN_SECONDS = 10
"""Longer than all the retries of one turn."""
TURNS_IN_AN_OUTAGE = 40
FAILING_SHARE = 0.3


@dataclass
class Mishaps:
    outside: Outside
    deployment: Deployment
    crowd: Crowd
    readings: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    aims_at_posts: bool = False
    """Whether a fault that waits for a send first waits a while for a class post."""
    struck_at: float = 0
    _stopped: set[Process] = field(default_factory=set)

    async def restore(self) -> None:
        self._note_deaths()
        await self.deployment.start_what_is_down()

    async def shut_down(self) -> None:
        self._note_deaths()
        running = [each for each in self.deployment.processes if each.is_running]
        for process in running:
            process.send(signal.SIGTERM)
        self.readings["exit code after SIGTERM"] += [await each.exit_code() for each in running]

    async def worker_terminated(self) -> None:
        self.readings["exit code after SIGTERM"].append(await self._end_a_worker(signal.SIGTERM))
        self.readings["seconds to drain"].append(monotonic() - self.struck_at)
        self.readings["jobs abandoned after SIGTERM"].append(await self._abandoned_jobs())

    async def worker_killed(self) -> None:
        await self._end_a_worker(signal.SIGKILL)

    async def worker_frozen(self) -> None:
        """It wakes after its chats have gone to the other worker, and carries on with turns that are long over."""
        await self._freeze(FROZEN_SECONDS)

    async def worker_frozen_long(self) -> None:
        """Until the other worker has stopped waiting for its receipts."""
        await self._freeze(LONG_FROZEN_SECONDS)

    async def receiver_killed(self) -> None:
        self.deployment.receiver.send(signal.SIGKILL)
        await self.deployment.receiver.exit_code()
        await self.deployment.receiver.start()

    async def postgres_restarts(self) -> None:
        await asyncio.to_thread(Cluster(self.deployment.postgres_folder).restart)

    async def postgres_crashes(self) -> None:
        """It is started again by the process that keeps it, and has to recover from its write-ahead log."""
        crash = partial(os.kill, self.deployment.postmaster, signal.SIGQUIT)
        await self._as_it_sends(self.deployment.steady_worker, crash)
        await asyncio.sleep(POSTGRES_DOWN_SECONDS)

    async def platforms_fail(self) -> None:
        self.outside.failing_share = FAILING_SHARE
        await self.crowd.takes_turns(TURNS_IN_AN_OUTAGE)
        self.outside.failing_share = 0

    async def model_hangs(self) -> None:
        """Counts the calls that are still made once the first have timed out, and times the way back."""
        self.outside.model_hangs = True
        await asyncio.sleep(MODEL_TIMEOUT)
        await self.crowd.takes_turns(TURNS_IN_AN_OUTAGE)
        calls = self.outside.unanswered_model_calls
        await self.crowd.takes_turns(TURNS_IN_AN_OUTAGE)
        calls = self.outside.unanswered_model_calls - calls
        self.readings["model calls a turn in an outage"].append(calls / TURNS_IN_AN_OUTAGE)
        self.outside.model_hangs, began, newcomers = False, monotonic(), len(self.crowd.chats)
        async with asyncio.timeout(PATIENCE):
            while not any(BY_MODEL in text for chat in self.crowd.chats[newcomers:] for text in chat.screen.texts):
                await self.crowd.takes_turns(1)
        self.readings["seconds until the model speaks again"].append(monotonic() - began)

    def _note_deaths(self) -> None:
        if dead := {each for each in self.deployment.processes if not each.is_running} - self._stopped:
            self.readings["processes that died by themselves"].append(len(dead))
        self._stopped.clear()

    async def _freeze(self, seconds: float) -> None:
        worker = self.outside.random.choice((self.deployment.steady_worker, self.deployment.other_worker))
        await self._as_it_sends(worker, partial(worker.send, signal.SIGSTOP))
        await asyncio.sleep(seconds)
        worker.send(signal.SIGCONT)

    async def _end_a_worker(self, number: signal.Signals) -> int:
        """Returns its exit code."""
        worker = self.deployment.other_worker
        await self._as_it_sends(worker, partial(worker.send, number))
        self._stopped.add(worker)
        return await worker.exit_code()

    async def _as_it_sends(self, worker: Process, strike: Callable[[], None]) -> None:
        """The worst moment: a platform has the message, and the worker has not yet recorded that."""
        done = asyncio.Event()

        def on_send(process: str, medium: Medium) -> None:
            if process == worker.name and (medium is Medium.POST or monotonic() > any_will_do_at):
                strike()
                self.outside.on_send, self.struck_at = None, monotonic()
                done.set()

        any_will_do_at = monotonic() + SECONDS_FOR_A_POST * self.aims_at_posts
        self.outside.on_send = on_send
        await asyncio.wait_for(done.wait(), PATIENCE)

    async def _abandoned_jobs(self) -> int:
        """A worker that has left no longer has its name on a job."""
        db = await asyncpg.connect(self.deployment.database_url)
        try:
            return await db.fetchval(
                "SELECT count(*) FROM procrastinate_jobs WHERE status = 'doing' AND worker_id IS NULL"
            )
        finally:
            await db.close()


_CHEAP = Mishaps.platforms_fail, Mishaps.worker_frozen, Mishaps.postgres_restarts, Mishaps.postgres_crashes
A_ROUND = (
    *_CHEAP,
    Mishaps.worker_terminated,
    Mishaps.receiver_killed,
    Mishaps.worker_frozen_long,
    *_CHEAP,
    Mishaps.model_hangs,
    Mishaps.worker_killed,
)
"""Those that make a process or a model load again come only once."""
