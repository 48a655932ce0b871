"""Prompt size and turn time after 500 scenes against those after 5: `python -m benchmarks.history`.

Histories are rehearsed through the policy and stored as results, profile, cards and memories, with a new fact and a
new faulty sentence in every scene and no card ever reviewed. The two kinds of learner then play the same scenes, by
turns, through the whole pipeline on real Postgres. The scripted model answers at once, so nothing hides our own time.
"""

import asyncio
from collections import defaultdict
from dataclasses import replace
from itertools import cycle, islice
from statistics import mean, median
from time import perf_counter

import typer

from benchmarks.load.deployment import model_settings
from benchmarks.scratch import scratch_database
from bots.chat.services import Services
from bots.features.progress import profile
from bots.ops.parts import warm_up
from bots.wiring import open_services
from scenarios.schema import Scene
from scenarios.terms import ErrorType, Text
from storage.learner import cards, memories, results, scene_copies
from tests.fakes.model_api import CRITIQUE, FakeModelApi, fake_model_api
from tests.support.clock import Clock
from tests.support.histories import task_asked
from tests.support.library import small_catalogue
from tests.support.people import Learner, RecordingChannel, Replies
from tests.support.rehearsal import Rehearsal
from tutor.facts.memories import Memory, note_on
from tutor.review.harvest import new_items

FEW, MANY = 5, 500
SCENES = list(small_catalogue().scenes.values())

Samples = dict[str, dict[int, list[float]]]
"""By what was measured, and then by the length of history."""


async def measure(url: str, rounds: int) -> None:
    times: Samples = defaultdict(lambda: defaultdict(list))
    sizes: Samples = defaultdict(lambda: defaultdict(list))
    async with fake_model_api() as api:
        api.agree_with_everything()
        api.will_always("critique", CRITIQUE)
        settings = model_settings(api.url)
        async with open_services(settings, url, [RecordingChannel()]) as opened:
            services = replace(opened, now=Clock())
            await warm_up(services.tutor.engines)
            await services.tutor.engines.offline.study_ahead(SCENES)
            veteran = await _with_history(services, "veteran", MANY)
            for number, scene in enumerate(islice(cycle(SCENES), rounds)):
                pair = [(FEW, await _with_history(services, f"novice {number}", FEW)), (MANY, veteran)]
                for history, learner in pair[:: -1 if number % 2 else 1]:
                    await _play(learner, scene, api, history, times, sizes)
    for name, by_history in times.items():
        few, many = (1000 * median(by_history[history]) for history in (FEW, MANY))
        print(f"{name:14} median {few:6.1f} ms against {many:6.1f}: {many / few:.2f} times")
    for name, by_history in sizes.items():
        few, many = (mean(by_history[history]) for history in (FEW, MANY))
        print(f"{name + ' prompt':16} mean {few:5.0f} characters against {many:5.0f}: {many / few:.2f} times")


async def _play(
    learner: Learner, scene: Scene, api: FakeModelApi, history: int, times: Samples, sizes: Samples
) -> None:
    async def timed(text: str) -> Replies:
        started = perf_counter()
        replies = await learner.says(text)
        taken = perf_counter() - started
        name = "first turn" if text.startswith("/") else "middle turn" if replies.stage else "last turn"
        for each in (name, "any turn"):
            times[each][history].append(taken)
        return replies

    replies = await timed(f"/scene {scene.scene_id}")
    await learner.says("我不太确定该选哪一个")  # so that the coach is asked, too
    while replies.stage:
        replies = await timed(task_asked(scene, replies).model_answer.en)
    for purpose in list(api.requests):
        sizes[purpose][history] += map(len, api.prompts(purpose))
    api.requests.clear()
    await profile.update(learner.services.database.pool, await _id_of(learner), learner.services.now())


async def _with_history(services: Services, name: str, scenes: int) -> Learner:
    learner, db = Learner(services, name), services.database.pool
    await learner.says("/level B1")
    learner_id, now = await _id_of(learner), services.now()
    for number, scene in enumerate(islice(cycle(SCENES), scenes)):
        played = _rehearsed(scene, number)
        lesson, summary = played.lesson, played.summary
        await scene_copies.pin(db, scene)
        await results.add(db, learner_id, lesson, summary, now)
        await cards.add(db, learner_id, new_items(scene, lesson, summary), now)
        await memories.replace_scene(db, learner_id, note_on(summary, now).embedded())
        told = scene.stages[number % len(scene.stages)].model_answer.en
        await memories.add(db, learner_id, Memory(topic="other", text=Text(en=told), noted_at=now).embedded())
    await profile.update(db, learner_id, now)
    return learner


def _rehearsed(scene: Scene, number: int) -> Rehearsal:
    played = Rehearsal(scene, seed=number)
    played.errs(f"She need {number} of them.", "need", "needs")
    played.errs(f"I buy {number} tickets yesterday.", "buy", "bought", type=ErrorType.TENSE)
    while played.stage:
        played.answers(played.lesson.task(scene).model_answer.en)
    return played


async def _id_of(learner: Learner) -> int:
    query = "SELECT learner_id FROM threads WHERE id = $1"
    return int(await learner.services.database.pool.fetchval(query, learner.thread_id))


def main(rounds: int = 32) -> None:
    with scratch_database() as (_, url):
        asyncio.run(measure(url, rounds))


if __name__ == "__main__":
    typer.run(main)
