"""A turn's time against one model call's, with a scripted model: `python -m benchmarks.turns`.

Each case is a turn through the whole pipeline on real Postgres. The scripted model judges as the case is labelled,
takes no branch, and replies for the way that its prompt gives. A line for a wrong way would cost a second call.
"""

import asyncio
import json
import re
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import aiohttp
import typer

from benchmarks.load.deployment import model_settings
from benchmarks.scratch import scratch_database
from bots.channels.terminal.channel import TerminalChannel
from bots.channels.terminal.session import Session
from bots.chat.services import Services
from bots.ops.evaluation import SHIPPED_CASES
from bots.ops.evaluation.command import read_cases
from bots.ops.evaluation.turns import Case
from bots.ops.parts import warm_up
from bots.wiring import open_services
from tests.fakes.model_api import CRITIQUE, KEY, fake_model_api, follows_the_script, meets, misses, replying

CASES = SHIPPED_CASES / "turns"
READING_SECONDS = 0.5


async def measure(url: str, turns: int, delay: float) -> None:
    async with fake_model_api() as api:
        settings = model_settings(api.url)
        shown: list[float] = []
        channel = TerminalChannel(lambda message: shown.append(perf_counter()))
        async with open_services(settings, url, [channel]) as services:
            await warm_up(services.tutor.engines)
            cases = [case for case in read_cases(sorted(CASES.iterdir()), services.catalogue) if _suits(services, case)]
            api.will_always("assess", lambda prompt: replying(_as_labelled(cases, prompt))(prompt))
            api.will_always("speak", follows_the_script)
            api.will_always("critique", CRITIQUE)
            api.will_always("extract", {"facts": []})
            taken, calls = [], []
            for number, case in enumerate(Random(0).sample(cases, turns)):
                api.delay = 0
                session = await _at_stage(services, case, f"learner {number}")
                api.delay = delay
                await asyncio.sleep(READING_SECONDS)
                shown.clear()
                started = perf_counter()
                await session.say(case.input)  # the terminal goes on to run background work, which nobody waits for
                taken.append(shown[0] - started)
                calls += [await _timed(_bare_call(api.url, api.requests["assess"][-1]))] if number % 5 == 0 else []
    call = median(calls)
    print(f"one call {call:.3f} s; a turn takes {median(taken) / call:.3f} times that at the median (aim: 1.05)")
    print(f"and {quantiles(taken, n=10)[-1] / call:.2f} at the 90th percentile")
    print(f"{sum(each > 1.8 * call for each in taken)} of {turns} turns needed a second round trip (aim: 5%)")


def _suits(services: Services, case: Case) -> bool:
    """Hints need no model, and only the main path can be reached by skipping."""
    scene = services.catalogue.scenes[str(case.scene)]
    return case.move != "hint" and case.stage in [stage.id for stage in scene.ahead(scene.stages[0])]


def _as_labelled(cases: list[Case], prompt: str) -> dict[str, Any]:
    said = json.loads(re.findall(r'The learner\'s message: (".*")', prompt)[-1])
    missed = any(case.input == said and case.move == "stay" for case in cases)
    if not missed:
        return meets()
    return misses(intent="question") if said.endswith("?") else misses("off_topic", intent="off_topic")


async def _at_stage(services: Services, case: Case, name: str) -> Session:
    scene, session = services.catalogue.scenes[str(case.scene)], Session(services, name, "en")
    await session.say(f"/scene {scene.scene_id}")
    path = [stage.id for stage in scene.ahead(scene.stages[0])]
    for _ in range(path.index(case.stage)):
        await session.say("/skip")
    return session


async def _bare_call(url: str, body: dict[str, Any]) -> None:
    headers = {"Authorization": f"Bearer {KEY}"}
    async with aiohttp.request("POST", f"{url}/chat/completions", json=body, headers=headers) as response:
        await response.read()


async def _timed(work: Any) -> float:
    started = perf_counter()
    await work
    return perf_counter() - started


def main(turns: int = 60, delay: float = 1.0) -> None:
    with scratch_database() as (_, url):
        asyncio.run(measure(url, turns, delay))


if __name__ == "__main__":
    typer.run(main)
