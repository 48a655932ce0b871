"""An errand's work may be repeated, but its outcome is stored once."""

import asyncio
from datetime import timedelta

import pytest

from bots.base import retries
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat.replies import announce
from bots.pipeline import errands
from bots.pipeline.jobs import open_jobs
from bots.wiring import FEATURES
from storage.learner import learners
from storage.queue import errands as stored
from tests.fakes.server import PATIENCE
from tests.support.channels import in_background
from tests.support.people import background_work


class Greeter:
    """An errand that greets, after whatever the test has it do first."""

    def __init__(self):
        self.meanwhile = []
        self.done = asyncio.Event()

    async def __call__(self, services, errand):
        if self.meanwhile:
            await self.meanwhile.pop(0)()
        self.done.set()
        greeting = Outgoing(kind=Kind.NOTICE, body=rich(errand.details["text"]))
        return lambda db: announce(db, errand.learner.id, [greeting], services.now())


@pytest.fixture
def greeter(monkeypatch):
    monkeypatch.setitem(FEATURES.errands, "greet", greeter := Greeter())
    return greeter


@pytest.fixture
async def greet(learner, database, clock):
    await learner.says("/help")
    learner_id = await database.pool.fetchval("SELECT id FROM learners")
    return lambda text, **wait: stored.schedule(
        database.pool, learner_id, "greet", clock() + timedelta(**wait), details={"text": text}
    )


async def after(learner, **wait):
    learner.services.now.advance(**wait)
    await background_work(learner.services)
    return [reply.text for reply in learner.reads()]


async def test_it_waits_for_its_time(learner, greeter, greet):
    await greet("Good morning", hours=1)
    assert await after(learner, minutes=59) == []
    assert await after(learner, minutes=1) == ["Good morning"]
    assert await after(learner, hours=1) == []


async def test_two_runs_at_once_have_one_outcome(learner, services, greeter, greet):
    await greet("Hello")
    greeter.meanwhile = [lambda: errands.run_due(services)]
    assert await after(learner) == ["Hello"]


async def test_one_that_is_replaced_while_it_runs_gives_way(learner, greeter, greet):
    await greet("Old")
    greeter.meanwhile = [lambda: greet("New")]
    assert await after(learner) == ["New"]


async def test_a_failure_is_tried_again_later_but_not_for_ever(learner, database, greeter, greet):
    async def fail():
        raise RuntimeError

    await greet("Second try")
    greeter.meanwhile = [fail]
    assert await after(learner) == []
    assert await after(learner, seconds=10) == ["Second try"]

    await greet("Never")
    greeter.meanwhile = [fail] * retries.ERRAND.attempts
    assert [await after(learner, minutes=30) for _ in range(retries.ERRAND.attempts + 1)] == [[]] * 9
    assert not await database.pool.fetchval("SELECT count(*) FROM errands WHERE kind = 'greet'")


async def test_erasure_beats_one_in_flight(learner, database, greeter, greet):
    async def erase():
        async with database.transaction() as db:
            await learners.erase(db, learner.channel.name, learner.name)

    await greet("Hello")
    greeter.meanwhile = [erase]
    assert await after(learner) == []
    assert not await database.pool.fetchval("SELECT count(*) FROM outbox")


async def test_a_worker_finds_it(services, greeter, greet):
    await greet("Hello")
    async with open_jobs(services) as jobs, in_background(jobs.work()):
        assert await asyncio.wait_for(greeter.done.wait(), PATIENCE)
