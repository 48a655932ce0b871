"""One deployment's whole run, and its figures."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks.faults.audit import MOST_GROWTH, audit, growth, repeats, until_settled
from benchmarks.faults.crowd import Crowd
from benchmarks.faults.deployment import Process, deploy
from benchmarks.faults.mishaps import Mishaps
from benchmarks.faults.outside import TAKEN_BUT_FAILED, Outside, open_outside
from benchmarks.faults.screens import Arrival, Medium

LIMITS = {
    "exit code after SIGTERM": 0,
    "processes that died by themselves": 0,
    "jobs abandoned after SIGTERM": 0,
    "model calls a turn in an outage": 0.25,  # a turn that tries the model makes two
    "growth of memory": MOST_GROWTH,
}
NO_FAULT = "no fault"
LEAST_CALM = 20
"""Turns between two faults."""

Fault = Callable[[Mishaps], Awaitable[None]]


class Plan(NamedTuple):
    """Each fault strikes once a round, and they are spread over at least `turns`."""

    faults: Sequence[Fault]
    rounds: int
    turns: int
    at_once: int
    seed: int = 0


class Spell(NamedTuple):
    fault: str
    began: float
    ended: float
    turns: int
    """Taken by its end."""


@dataclass(frozen=True)
class Outcome:
    crowd: Crowd
    outside: Outside
    spells: list[Spell]
    broken: dict[str, Counter[str]]
    """By address."""
    readings: dict[str, list[float]]
    megabytes: dict[int, float]
    """The steady worker's, by turn."""

    @property
    def repeats(self) -> Counter[tuple[str, Medium]]:
        """By cause."""
        pairs = (pair for screen in self.outside.screens.values() for pair in repeats(screen))
        return Counter((self._cause(first, again), again.medium) for first, again in pairs)

    @property
    def failures(self) -> list[str]:
        beyond = [
            name for name, most in LIMITS.items() if any(abs(each) > most for each in self.readings.get(name, ()))
        ]
        return [
            *(f"chat {address}: {dict(counts)}" for address, counts in self.broken.items()),
            *(f"{name}: {self.readings[name]}" for name in beyond),
            *(f"a {medium} arrived again with no fault" for cause, medium in self.repeats if cause == NO_FAULT),
            *(f"a platform was sent something wrong: {each}" for each in self.outside.complaints),
        ]

    def _cause(self, first: Arrival, again: Arrival) -> str:
        if not first.is_confirmed:
            return TAKEN_BUT_FAILED
        between = (each.fault for each in self.spells if each.ended >= first.at and each.began <= again.at)
        return next(between, NO_FAULT)


async def run(folder: Path, plan: Plan, *, is_polled: bool) -> Outcome:
    """Telegram is either polled, beside a passive WeChat account, or calls a webhook, beside one that may send."""
    async with (
        open_outside(plan.seed, can_push=not is_polled) as outside,
        deploy(outside, folder, is_polled=is_polled) as deployment,
    ):
        crowd = Crowd(outside, plan.seed, is_polled=is_polled)
        mishaps, megabytes = Mishaps(outside, deployment, crowd), dict[int, float]()
        await crowd.play_undisturbed()
        async with asyncio.TaskGroup() as group:
            group.create_task(crowd.play(plan.at_once, plan.turns))
            group.create_task(_weigh(deployment.steady_worker, crowd, megabytes))
            spells = await _strike(mishaps, plan, folder.name)
            crowd.is_leaving = True
        await until_settled(deployment.database_url)
        await mishaps.shut_down()
        if plan.rounds > 1:
            mishaps.readings["growth of memory"].append(growth(megabytes, warm_at=spells[len(plan.faults) - 1].turns))
        broken = await audit(crowd, outside.screens, deployment.database_url)
        return Outcome(crowd, outside, spells, broken, mishaps.readings, megabytes)


async def _strike(mishaps: Mishaps, plan: Plan, name: str) -> list[Spell]:
    """Every other round aims at class posts."""
    crowd, spells = mishaps.crowd, list[Spell]()
    for number, fault in itertools.product(range(plan.rounds), plan.faults):
        await mishaps.restore()
        to_come = plan.rounds * len(plan.faults) - len(spells)
        await crowd.takes_turns(max(LEAST_CALM, (plan.turns - crowd.written) // (to_come + 1)))
        print(f"{time.strftime('%X')} {name}, turn {crowd.written}: {fault.__name__}", flush=True)
        mishaps.aims_at_posts, mishaps.struck_at = number % 2 == 1, time.monotonic()
        await fault(mishaps)
        spells.append(Spell(fault.__name__.replace("_", " "), mishaps.struck_at, time.monotonic(), crowd.written))
    await crowd.takes_turns(max(LEAST_CALM, plan.turns - crowd.written))
    return spells


async def _weigh(worker: Process, crowd: Crowd, megabytes: dict[int, float]) -> None:
    while not crowd.is_leaving:
        megabytes[crowd.written] = worker.megabytes
        await asyncio.sleep(2)
