"""What SIGTERM does to a worker, which is to cancel its work."""

import asyncio
from dataclasses import replace

from bots.pipeline.jobs import open_jobs
from tests.fakes.model_api import Held, meets
from tests.fakes.server import PATIENCE
from tests.support.bakery import ANSWERS
from tests.support.channels import in_background
from tests.support.people import Learner
from tutor.tutor import Tutor


async def hearts_beat(db, times):
    seen = set()
    async with asyncio.timeout(PATIENCE / 4):
        while len(seen) <= times:
            seen.add(await db.fetchval("SELECT max(last_heartbeat) FROM procrastinate_workers"))
            await asyncio.sleep(0.1)


async def test_a_leaving_worker_keeps_the_turn_in_hand_and_takes_no_other(services, model_engines, model_api):
    services = replace(services, tutor=Tutor(model_engines))
    learner, db = Learner(services), services.database.pool
    model_api.agree_with_everything()
    await learner.says("/scene bakery")
    model_api.will("assess", Held(meets(), release := asyncio.Event()))
    for answer in ANSWERS[:2]:
        await learner.sends(answer)

    async with open_jobs(services) as jobs, in_background(jobs.work()) as working:
        await model_api.changes.until(lambda: model_api.requests["assess"])
        working.cancel()
        await hearts_beat(db, times=2)  # or another worker would play the turn again
        release.set()
        await asyncio.wait([working], timeout=PATIENCE)

    assert learner.reads().stage == "slicing"
    assert await db.fetchval("SELECT array_agg(attempts) FROM inbox WHERE state = 'waiting'") == [0]
