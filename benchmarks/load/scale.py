"""The usual size and ten times it, and then eight o'clock: `python -m benchmarks.load.scale`.

Two databases hold 10,000 and 100,000 learners, and turns on them are timed in alternation. Then 1,000 classes and some
reminders fall due at once on the larger, while learners play. Two workers, each with a Telegram client of its own,
send to the fake Telegram server. The model answers at once, so that its delay hides nothing.
"""

import asyncio
from bisect import bisect_left
from dataclasses import replace
from itertools import cycle
from statistics import median
from time import perf_counter
from typing import Any

import typer
import uvloop

from benchmarks.load import population
from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player, spread, turn_times
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from bots.base.messages import Outgoing
from bots.channels.telegram.channel import TelegramChannel
from bots.pipeline.jobs import Jobs, open_jobs
from storage.db.database import open_database
from tests.fakes.telegram import TOKEN, FakeTelegram, fake_telegram

PLAYERS = 10
BLOCKS = 4
USUAL_SECONDS = 15
"""Before the classes are due, and again after, so that a drift in the machine's speed cancels out."""


class WatchedTelegram(TelegramChannel):
    """Shows the players what Telegram has accepted."""

    def __init__(self, url: str, watcher: InstantChannel) -> None:
        super().__init__(TOKEN, url)
        self._watcher = watcher

    async def send(self, address: str, message: Outgoing) -> None:
        await super().send(address, message)
        await self._watcher.send(address, message)


async def measure(urls: list[str], model_url: str, learners: int, classes: int, reminders: int) -> None:
    watcher = InstantChannel()
    watcher.name = TelegramChannel.name
    async with fake_telegram() as telegram:
        ours, theirs = (WatchedTelegram(telegram.url, watcher) for _ in range(2))
        for chat in range(PLAYERS + 2):
            telegram.message(chat + 1)
        async with (
            deployment(model_settings(model_url), urls[1], ours) as large,
            open_database(urls[0]) as database,
            open_jobs(replace(large.services, database=database)) as small,
            open_jobs(replace(large.services, channels={theirs.name: theirs})) as second_worker,
        ):
            players = await _compare_sizes({learners // 10: small, learners: large}, watcher)
            async with working(large), working(second_worker):
                await _eight_o_clock(large, telegram, players, learners, classes, reminders)
        await asyncio.gather(ours.close(), theirs.close())


async def _compare_sizes(deployments: dict[int, Jobs], watcher: InstantChannel) -> list[Player]:
    """Returns the players of the last."""
    players, times = {}, {size: [] for size in deployments}
    for size, jobs in deployments.items():
        original = Player(jobs, watcher, PLAYERS + 1)
        async with working(jobs):
            while not await jobs.services.database.pool.fetchval("SELECT count(*) FROM results"):
                await original.take_turn()
            await original.take_turn()
        await population.copy_learner(jobs.services.database.url, original.address, size)
        players[size] = [Player(jobs, watcher, seed + 1) for seed in range(PLAYERS)]
    for _ in range(BLOCKS):
        for size, jobs in deployments.items():
            async with working(jobs):
                times[size] += [await player.take_turn() for player in players[size] * 2]
    for size, taken in times.items():
        print(f"{size} learners: {spread(taken)}")
    usual, tenfold = map(median, times.values())
    print(f"ten times the size / usual: {tenfold / usual:.2f} (at most 1.2 is wanted)")
    return players[size]


async def _eight_o_clock(
    jobs: Jobs, telegram: FakeTelegram, players: list[Player], learners: int, classes: int, reminders: int
) -> None:
    db, now, turns = jobs.services.database.pool, jobs.services.now(), cycle(players)
    usual = await turn_times(turns, asyncio.sleep(USUAL_SECONDS))
    groups, reminded = (
        [telegram.group() for _ in range(classes)],
        [population.FIRST_ID + n + 1 for n in range(reminders)],
    )
    for chat in reminded:
        telegram.message(chat)
    started, arrivals = perf_counter(), _record_arrivals(telegram)
    await population.add_due_classes(db, groups, learners, now)
    await population.add_reminders(db, reminders, now)

    async def all_sent() -> None:
        while not all(telegram.sent[chat] for chat in groups + reminded):  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    meanwhile = await turn_times(turns, asyncio.wait_for(all_sent(), 60 + (classes + reminders) / 4))
    once = sum(len(telegram.sent[chat]) == 1 for chat in groups + reminded)
    peak = max(bisect_left(arrivals, moment + 1) - number for number, moment in enumerate(arrivals))
    print(f"invitations and reminders sent once: {once} of {classes + reminders}, in {perf_counter() - started:.0f} s")
    print(f"at most {peak} messages in any second, replies included")
    usual += await turn_times(turns, asyncio.sleep(USUAL_SECONDS))
    print(f"a usual turn: {spread(usual)}\na turn meanwhile: {spread(meanwhile)}")
    print(f"meanwhile / usual: {median(meanwhile) / median(usual):.2f} (at most 1.2 is wanted)")


def _record_arrivals(telegram: FakeTelegram) -> list[float]:
    arrivals, deliver = [], telegram._deliver

    def timed(chat: int, **content: Any) -> object:
        arrivals.append(perf_counter())
        return deliver(chat, **content)

    telegram._deliver = timed
    return arrivals


def main(learners: int = 100_000, classes: int = 1000, reminders: int = 300, delay: float = 0) -> None:
    with scratch_database() as (_, small), scratch_database() as (_, large), scripted_model(delay) as model_url:
        uvloop.run(measure([small, large], model_url, learners, classes, reminders))


if __name__ == "__main__":
    typer.run(main)
