"""A busy provider delays a turn. Only one that serves nobody hands it to the offline engine."""

import asyncio
from dataclasses import replace

import pytest

from tests.fakes.model_api import Status
from tests.support.people import Learner
from tutor.engines.model.breaker import MAX_STRIKES
from tutor.resources.rate_limit import PATIENCE
from tutor.tutor import Tutor


@pytest.fixture
def pauses(model_engines, clock):
    """What the speaking model was waited for, on the test's clock."""
    made = []

    async def sleep(seconds):
        made.append(seconds)
        clock.advance(seconds=seconds)

    limit = model_engines.model.speaker.rate_limit
    limit.clock, limit.sleep = lambda: clock().timestamp(), sleep
    return made


async def model_opens_scene(services, name="first"):
    return (await Learner(services, name).says("/scene bakery")).of("line")[-1].by_model


async def test_a_429_is_waited_out_and_is_no_outage(with_model, model_api, pauses):
    for _ in range(3):
        model_api.will("speak", Status(429, retry_after=20), *[Status(429)] * MAX_STRIKES)
        assert await model_opens_scene(with_model)
    assert pauses[0] >= 20


async def test_a_provider_that_serves_nobody_for_a_minute_is_given_up(with_model, model_api, pauses):
    model_api.will_always("speak", Status(429))
    assert not await model_opens_scene(with_model)
    waited = sum(pauses)
    assert not await model_opens_scene(with_model)
    assert PATIENCE <= waited == sum(pauses) < 2 * PATIENCE


@pytest.mark.parametrize("refusal", [Status(429, "insufficient_quota"), Status(429, retry_after=3600)])
async def test_nobody_waits_for_credit_or_for_tomorrow(with_model, model_api, pauses, refusal):
    model_api.will("speak", refusal)
    assert not await model_opens_scene(with_model)
    assert not pauses


async def test_the_wait_for_a_slot_is_not_taken_from_the_models_time(with_model, model_engines, monkeypatch):
    slots, loop = asyncio.Semaphore(0), asyncio.get_running_loop()
    acquire, real_time = slots.acquire, loop.time

    async def after_a_long_wait():
        monkeypatch.setattr(loop, "time", lambda: real_time() + 100)
        loop.call_later(0.001, slots.release)
        await acquire()
        monkeypatch.setattr(loop, "time", real_time)

    slots.acquire, model_engines.model.speaker._slots = after_a_long_wait, slots
    assert await model_opens_scene(replace(with_model, tutor=Tutor(replace(model_engines, deadline=60))))
