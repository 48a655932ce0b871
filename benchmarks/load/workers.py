"""Turns a second with one, two and four workers, and what bounds them: `python -m benchmarks.load.workers`.

This process receives, and learners write again as soon as they are answered. The model and the platform take no time
and have no limit. It ends with what the turns left in the database, for sizing.
"""

import asyncio
import multiprocessing
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from time import perf_counter, process_time

import psutil
import typer
import uvloop

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player
from benchmarks.load.rounds import Reworder, play, postgres_seconds
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from bots.base.logs import configure_logging
from bots.base.messages import Outgoing
from bots.pipeline.jobs import open_jobs
from bots.wiring import open_services
from storage.db.database import Queries

WARMING_TURNS = 3
_BYTES = """
    SELECT sum(pg_total_relation_size(relid)) FILTER (WHERE relname IN ('inbox', 'outbox')),
           sum(pg_total_relation_size(relid)) FILTER (WHERE relname NOT IN ('inbox', 'outbox')),
           (SELECT count(*) FROM inbox), (SELECT count(*) FROM results)
    FROM pg_stat_user_tables
"""
_WAITS_FOR_A_LOCK = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


class Relay(InstantChannel):
    """A worker's channel, which hands its replies to the receiving process."""

    def __init__(self, receiver: Connection) -> None:
        super().__init__()
        self._receiver = receiver

    async def send(self, address: str, message: Outgoing) -> None:
        self._receiver.send((address, message))


async def _work(url: str, model_url: str, receiver: Connection) -> None:
    async with deployment(model_settings(model_url), url, Relay(receiver)) as jobs, working(jobs):
        receiver.send("ready")
        await asyncio.to_thread(receiver.poll, None)  # the pipe closes however the receiver ends


def _run_worker(url: str, model_url: str, receiver: Connection) -> None:
    with Path(os.devnull).open("w") as nowhere:
        configure_logging(stream=nowhere)  # at the usual level, whose lines cost time too
        uvloop.run(_work(url, model_url, receiver))


@asynccontextmanager
async def _worker(url: str, model_url: str, channel: InstantChannel) -> AsyncIterator[psutil.Process]:
    def take_reply() -> None:
        address, message = ours.recv()
        channel.replies[address].put_nowait(message)

    (ours, theirs), loop = multiprocessing.Pipe(), asyncio.get_running_loop()
    process = multiprocessing.get_context("spawn").Process(target=_run_worker, args=(url, model_url, theirs))
    process.start()
    theirs.close()
    try:
        await asyncio.to_thread(ours.recv)
        loop.add_reader(ours.fileno(), take_reply)
        yield psutil.Process(process.pid)
    finally:
        loop.remove_reader(ours.fileno())
        ours.close()
        await asyncio.to_thread(process.join)


async def _round(home: Path, db: Queries, workers: list[psutil.Process], players: list[Player], turns: int) -> None:
    def spent() -> tuple[float, float, float]:
        return sum(sum(each.cpu_times()[:2]) for each in workers), process_time(), postgres_seconds(home)

    before, started, waits, total = spent(), perf_counter(), [], len(players) * turns
    psutil.cpu_percent()
    playing = asyncio.create_task(play(players, turns))
    while not playing.done():
        waits.append(await db.fetchval(_WAITS_FOR_A_LOCK))
        await asyncio.wait([playing], timeout=0.25)
    await playing
    rate, busy = total / (perf_counter() - started), psutil.cpu_percent()
    working_ms, receiving_ms, postgres_ms = ((b - a) / total * 1000 for a, b in zip(before, spent(), strict=True))
    print(f"workers {len(workers)}: {rate:.1f} turns a second, with {psutil.cpu_count()} cores {busy:.0f}% busy")
    print(f"  ms a turn: {working_ms:.1f} working, {receiving_ms:.1f} receiving, {postgres_ms:.1f} in Postgres")
    print(f"  connections waiting for a lock: {sum(waits) / len(waits):.2f} on average")


async def _stored(db: Queries) -> tuple[int, ...]:
    await db.execute("VACUUM FULL")
    return tuple(await db.fetchrow(_BYTES))


async def measure(home: Path, url: str, model_url: str, counts: list[int], learners: int, turns: int) -> None:
    channel, workers, stored = InstantChannel(), [], []
    async with open_services(model_settings(model_url), url, [channel]) as services, open_jobs(services) as jobs:
        players, db = [Reworder(jobs, channel, seed) for seed in range(learners)], services.database.pool
        async with AsyncExitStack() as stack:
            for count in sorted(counts):
                while len(workers) < count:
                    workers.append(await stack.enter_async_context(_worker(url, model_url, channel)))
                await play(players, WARMING_TURNS)
                stored = stored or await _stored(db)
                await _round(home, db, workers, players, turns)
        queues, rest, taken, scenes = (b - a for a, b in zip(stored, await _stored(db), strict=True))
    print(f"stored, with indexes: {queues / taken:.0f} bytes a turn for a week, {rest / scenes:.0f} a finished scene")


def main(
    workers: list[int] = typer.Option([1, 2, 4], help="Give it again for each number."),  # noqa: B008
    learners: int = 60,
    turns: int = 15,
) -> None:
    with scratch_database() as (home, url), scripted_model(delay=0) as model_url:
        uvloop.run(measure(home, url, model_url, workers, learners, turns))


if __name__ == "__main__":
    typer.run(main)
