"""Reply times in a crowd, beside one learner's alone: `python -m benchmarks.load.crowd`.

Each learner is in a scene and writes once in every `--every` seconds, at a moment of their own, whether or not others
have been answered. A reply is timed from before intake until the role's line is handed to the channel.
"""

import asyncio
from itertools import repeat
from random import Random
from statistics import median
from time import perf_counter, process_time

import typer
import uvloop

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import InstantChannel, Player, spread, turn_times
from benchmarks.load.rounds import Reworder
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database

WANTED = 1.3
SECONDS_ALONE = 30


async def keep_writing(players: list[Player], every: float, rounds: int) -> list[float]:
    random, started = Random(0), perf_counter()

    async def play(player: Player, offset: float) -> list[float]:
        times = []
        for number in range(rounds):
            due = started + offset + number * every
            await asyncio.sleep(due - perf_counter())
            late = perf_counter() - due  # a busy loop, or an earlier reply, must not hide in a late start
            times.append(late + await player.take_turn())
        return times

    played = await asyncio.gather(*(play(player, random.uniform(0, every)) for player in players))
    return [seconds for times in played for seconds in times]


async def measure(url: str, model_url: str, sizes: list[int], every: float, rounds: int, strays: float) -> None:
    channel = InstantChannel()
    async with deployment(model_settings(model_url), url, channel) as jobs, working(jobs):
        lone, *players = [Reworder(jobs, channel, seed, strays) for seed in range(max(sizes) + 1)]
        alone = await turn_times(repeat(lone), asyncio.sleep(SECONDS_ALONE))
        print(f"alone: {spread(alone)}")
        await asyncio.gather(*(player.take_turn() for player in players))  # each starts a scene
        for size in sizes:
            spent = process_time()
            times = await keep_writing(players[:size], every, rounds)
            cost = (process_time() - spent) / len(times)
            in_time = sum(seconds <= WANTED * median(alone) for seconds in times) / len(times)
            print(f"{size} learners: {spread(times)}; {cost * 1000:.0f} ms of this process's CPU a turn")
            print(f"  within {WANTED} times the median alone: {in_time:.1%} (95% is wanted, of 600 learners)")


def main(
    learners: list[int] = typer.Option([250, 600, 1000], help="Give it again for each size."),  # noqa: B008
    every: float = 30,
    rounds: int = 1,
    delay: float = typer.Option(1.0, help="The model's seconds for a call."),
    strays: float = typer.Option(0.1, help="The share of messages that are beside the point."),
) -> None:
    with scratch_database() as (_, url), scripted_model(delay) as model_url:
        uvloop.run(measure(url, model_url, learners, every, rounds, strays))


if __name__ == "__main__":
    typer.run(main)
