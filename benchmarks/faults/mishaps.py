"""The faults. Each strikes while the crowd is playing, and may leave a worker down for the run to start again."""

import asyncio
import os
import signal
from collections import defaultdict
from dataclasses import dataclass, field
from time import monotonic

import asyncpg

from benchmarks.faults.crowd import Crowd
from benchmarks.faults.deployment import Deployment, Process
from benchmarks.faults.outside import BY_MODEL, MODEL_TIMEOUT, PATIENCE, Outside
from storage.db.cluster import Cluster
from storage.queue.job_queue import SILENT_FOR

FROZEN_SECONDS = 2 * SILENT_FOR.total_seconds()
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
        worker = await self._signal_a_worker_as_it_sends(signal.SIGTERM)
        began = monotonic()
        self.readings["exit code after SIGTERM"].append(await worker.exit_code())
        self._stopped.add(worker)
        self.readings["seconds to drain"].append(monotonic() - began)
        self.readings["jobs abandoned after SIGTERM"].append(await self._abandoned_jobs())

    async def worker_killed(self) -> None:
        worker = await self._signal_a_worker_as_it_sends(signal.SIGKILL)
        await worker.exit_code()
        self._stopped.add(worker)

    async def worker_frozen(self) -> None:
        """It wakes after its chats have gone to the other worker, and carries on with turns that are long over."""
        worker = await self._signal_a_worker_as_it_sends(signal.SIGSTOP)
        await asyncio.sleep(FROZEN_SECONDS)
        worker.send(signal.SIGCONT)

    async def receiver_killed(self) -> None:
        self.deployment.receiver.send(signal.SIGKILL)
        await self.deployment.receiver.exit_code()
        await self.deployment.receiver.start()

    async def postgres_restarts(self) -> None:
        await asyncio.to_thread(Cluster(self.deployment.postgres_folder).restart)

    async def postgres_crashes(self) -> None:
        """It is started again by the process that keeps it, and has to recover from its write-ahead log."""
        os.kill(self.deployment.postmaster, signal.SIGQUIT)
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
        await self.outside.telegram.changes.until(
            lambda: any(BY_MODEL in text for chat in self.crowd.chats[newcomers:] for text in chat.texts), PATIENCE
        )
        self.readings["seconds until the model speaks again"].append(monotonic() - began)

    def _note_deaths(self) -> None:
        if dead := {each for each in self.deployment.processes if not each.is_running} - self._stopped:
            self.readings["processes that died by themselves"].append(len(dead))
        self._stopped.clear()

    async def _signal_a_worker_as_it_sends(self, number: signal.Signals) -> Process:
        """The worst moment: a platform has the message, and the worker has not yet recorded that."""
        worker, done = self.outside.random.choice(self.deployment.workers), asyncio.Event()

        def interrupt() -> None:
            worker.send(number)
            done.set()

        self.outside.on_next_send[worker.name] = interrupt
        await asyncio.wait_for(done.wait(), PATIENCE)
        return worker

    async def _abandoned_jobs(self) -> int:
        """A worker that has left no longer has its name on a job."""
        db = await asyncpg.connect(self.deployment.database_url)
        try:
            return await db.fetchval(
                "SELECT count(*) FROM procrastinate_jobs WHERE status = 'doing' AND worker_id IS NULL"
            )
        finally:
            await db.close()


EVERY_FAULT = (
    Mishaps.worker_terminated,
    Mishaps.model_hangs,
    Mishaps.platforms_fail,
    Mishaps.worker_frozen,
    Mishaps.postgres_restarts,
    Mishaps.receiver_killed,
    Mishaps.postgres_crashes,
    Mishaps.worker_killed,
)
