"""What a full memory costs beside a nearly empty one: `python -m benchmarks.recall`.

Recall runs when a scene starts, so that turn is timed, through the whole pipeline on real Postgres. After 5 scenes the
learner has 5 notes and a fact; after 500, as many of both as are ever kept.
"""

import asyncio
import json
from itertools import cycle, islice
from statistics import median
from time import perf_counter

import typer

from benchmarks.load.deployment import model_settings
from benchmarks.scratch import scratch_database
from bots.channels.terminal.channel import TerminalChannel
from bots.channels.terminal.session import Session
from bots.chat.brief import recall_for_scene
from bots.chat.services import Services
from bots.ops.evaluation import SHIPPED_CASES
from bots.ops.parts import warm_up
from bots.wiring import open_services
from storage.learner import memories
from tests.fakes.model_api import fake_model_api
from tutor.facts.memories import Memory

SETS = sorted(SHIPPED_CASES.glob("memory/recall*.jsonl"))
HISTORIES = {"short": {"fact": 1, "scene": 5}, "long": memories.MOST_KEPT}


async def measure(url: str, rounds: int) -> None:
    async with fake_model_api() as api:
        api.agree_with_everything()
        settings = model_settings(api.url)
        async with open_services(settings, url, [TerminalChannel(lambda message: None)]) as services:
            await warm_up(services.tutor.engines)
            ids = {name: await _learner_with(services, name) for name in HISTORIES}
            taken: dict[tuple[str, str], list[float]] = {
                (work, name): [] for work in ("recall", "start") for name in ids
            }
            for _ in range(rounds):
                for name, learner_id in ids.items():
                    started = perf_counter()
                    await recall_for_scene(services, learner_id, services.catalogue.scenes["restaurant"])
                    recalled = perf_counter()
                    await Session(services, name, "en").say("/scene restaurant")
                    taken["start", name].append(perf_counter() - recalled)
                    taken["recall", name].append(recalled - started)
                    await Session(services, name, "en").say("/end")
    for work, title in (("recall", "recall alone"), ("start", "starting a scene, with an instant model")):
        short, long = (median(taken[work, name]) * 1000 for name in HISTORIES)
        print(f"{title}: {short:.1f} ms, then {long:.1f} ms, {long / short:.2f} times as long")


async def _learner_with(services: Services, name: str) -> int:
    await Session(services, name, "en").say("/help")
    db = services.database.pool
    learner_id: int = await db.fetchval("SELECT id FROM learners WHERE platform_id = $1", name)
    lines = [line for file in SETS for line in file.read_text("utf-8").splitlines()]
    samples = cycle(each for line in lines for each in json.loads(line)["memories"].values())
    for kind, count in HISTORIES[name].items():
        for each in islice(samples, count):
            fields = {"kind": kind, "topic": "other", "text": each["text"], "keys": each["keys"]}
            await memories.add(db, learner_id, Memory(**fields, noted_at=services.now()).embedded())
    return learner_id


def main(rounds: int = 40) -> None:
    with scratch_database() as (_, url):
        asyncio.run(measure(url, rounds))


if __name__ == "__main__":
    typer.run(main)
