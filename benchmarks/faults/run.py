"""A whole run, and its figures."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.faults.audit import BROKEN_PROMISES, audit
from benchmarks.faults.crowd import Crowd
from benchmarks.faults.deployment import deploy
from benchmarks.faults.mishaps import Mishaps
from benchmarks.faults.outside import open_outside

MOST_CALLS_A_TURN_IN_AN_OUTAGE = 0.25
"""A turn that tries the model makes two."""

Fault = Callable[[Mishaps], Awaitable[None]]


@dataclass(frozen=True)
class Outcome:
    turns: int
    by_chat: dict[str, Counter[str]]
    faults: Counter[str]
    failed_sends: Counter[str]
    readings: dict[str, list[float]]
    waits: list[float]

    @property
    def totals(self) -> Counter[str]:
        return sum(self.by_chat.values(), Counter())

    @property
    def failures(self) -> list[str]:
        found = [
            f"chat {address}: {dict(counts)}"
            for address, counts in self.by_chat.items()
            if counts.keys() & BROKEN_PROMISES
        ]
        limits = {
            "exit code after SIGTERM": 0,
            "processes that died by themselves": 0,
            "jobs abandoned after SIGTERM": 0,
            "model calls a turn in an outage": MOST_CALLS_A_TURN_IN_AN_OUTAGE,
        }
        beyond = [
            name for name, most in limits.items() if any(abs(each) > most for each in self.readings.get(name, ()))
        ]
        return found + [f"{name}: {self.readings[name]}" for name in beyond]


async def run(folder: Path, faults: Sequence[Fault], *, turns: int, at_once: int, calm: int, seed: int) -> Outcome:
    """Goes on until every fault has struck and `turns` have been taken, with `calm` turns between two faults."""
    async with open_outside(seed) as outside, deploy(outside, folder) as deployment:
        crowd, struck = Crowd(outside, seed), Counter[str]()
        mishaps = Mishaps(outside, deployment, crowd)
        async with asyncio.TaskGroup() as group:
            group.create_task(crowd.play(at_once))
            for fault in itertools.cycle(faults):
                await crowd.takes_turns(calm)
                if crowd.written >= turns and fault.__name__ in struck:
                    break
                await mishaps.restore()
                print(f"{time.strftime('%X')}, turn {crowd.written}: {fault.__name__}", flush=True)
                await fault(mishaps)
                struck[fault.__name__] += 1
            crowd.is_leaving = True
        await mishaps.shut_down()
        by_chat = await audit(crowd.chats, deployment.database_url)
        return Outcome(crowd.written, by_chat, struck, outside.failed_sends, mishaps.readings, crowd.waits)
