"""Turns a second, through the pipeline and through the bare graph: `python -m benchmarks.load.throughput`.

Both play the same scripts with a model that answers at once. The bare graph has only the stock Postgres checkpointer;
the pipeline adds intake, jobs, the distress check, commands, the commit, delivery and errands. They run in alternation.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from time import perf_counter, process_time

import typer
import uvloop
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from psycopg_pool import AsyncConnectionPool

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player, Script
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database
from bots.chat.services import Services
from scenarios.schema import Scene
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.tutor import Bookmark, Result


class BarePlayer:
    def __init__(self, services: Services, pool: AsyncConnectionPool, seed: int) -> None:
        self._pool = pool
        self._services, self._seed, self._script = services, seed, Script(services.catalogue, seed)
        self._place: tuple[Scene, Result] | None = None

    async def take_turn(self) -> None:
        tutor, saver = self._services.tutor, AsyncPostgresSaver(self._pool)
        thread, preferences = f"bare {self._seed}", Preferences(language="en")
        if self._place:
            scene, last = self._place
            said = Say(text=self._script.answer(scene, last.lesson.step))
            result = await tutor.play(Bookmark(saver, thread, last.checkpoint), scene, last.lesson, said, preferences)
        else:
            scene = self._script.next_scene()
            begin = Begin(level=scene.level, seed=self._seed)
            result = await tutor.begin(Bookmark(saver, thread), scene, begin, preferences)
        self._place = None if result.summary else (scene, result)


@dataclass
class Score:
    turns: int = 0
    seconds: float = 0
    processor_seconds: float = 0

    async def add(self, players: Sequence[Callable[[], Awaitable[object]]], turns_each: int) -> None:
        async def play(take_turn: Callable[[], Awaitable[object]]) -> None:
            for _ in range(turns_each):
                await take_turn()

        started, spent = perf_counter(), process_time()
        await asyncio.gather(*map(play, players))
        self.turns += len(players) * turns_each
        self.seconds += perf_counter() - started
        self.processor_seconds += process_time() - spent

    def __str__(self) -> str:
        cost = self.processor_seconds / self.turns * 1000
        return f"{self.turns / self.seconds:.1f} turns a second, {cost:.1f} ms of this process's CPU each"


async def measure(url: str, model_url: str, learners: int, turns: int, rounds: int) -> None:
    channel, bare, whole = InstantChannel(), Score(), Score()
    pool = AsyncConnectionPool(url, open=False, kwargs={"autocommit": True, "prepare_threshold": 0})
    async with deployment(model_settings(model_url), url, channel) as jobs, pool:
        for round_number in range(rounds + 1):
            if round_number == 1:  # the first only warms up
                bare, whole = Score(), Score()
            seeds = range(round_number * learners, (round_number + 1) * learners)
            each = turns if round_number else 3
            await bare.add([BarePlayer(jobs.services, pool, seed).take_turn for seed in seeds], each)
            async with working(jobs):
                await whole.add([Player(jobs, channel, seed).take_turn for seed in seeds], each)
    print(f"bare graph: {bare}\npipeline: {whole}")
    print(f"pipeline / bare: {bare.seconds / whole.seconds:.2f} (at least 0.9 is wanted)")


def main(learners: int = 30, turns: int = 10, rounds: int = 3) -> None:
    with scratch_database() as (_, url), scripted_model(delay=0) as model_url:
        uvloop.run(measure(url, model_url, learners, turns, rounds))


if __name__ == "__main__":
    typer.run(main)
