import asyncio

import pytest

from tests.fakes.model_api import Held, Refusal, Status, follows_the_script
from tests.support.people import Learner
from tutor.engines.model import breaker
from tutor.engines.model.breaker import LONGEST_PAUSE, MAX_STRIKES
from tutor.engines.model.client import Call
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally


@pytest.fixture
def opens_scene(with_model, model_engines, clock):
    """Starts a scene, which takes one call, and says whether the model spoke."""
    model_engines.model.speaker.breaker.clock = lambda: clock().timestamp()
    learner = Learner(with_model)

    async def opens(after=0):
        return (await learner.says("/scene bakery", after=after)).of("line")[-1].by_model

    return opens


async def outage(model_api, opens_scene):
    model_api.will("speak", *[Status(503)] * MAX_STRIKES)
    for _ in range(MAX_STRIKES):
        assert not await opens_scene()
    model_api.requests.clear()


async def test_in_an_outage_no_call_is_made_and_afterwards_the_model_comes_back(opens_scene, model_api, log):
    await outage(model_api, opens_scene)
    assert not await opens_scene()
    assert not model_api.requests
    model_api.will("probe", Status(503))
    assert not await opens_scene(after=LONGEST_PAUSE)
    assert not await opens_scene()
    assert {purpose: len(sent) for purpose, sent in model_api.requests.items()} == {"probe": 1}
    assert await opens_scene(after=LONGEST_PAUSE)
    assert (log.getvalue().count("calls to it stop"), log.getvalue().count("is back")) == (1, 1)


async def test_no_turn_waits_for_a_probe_that_hangs(opens_scene, model_api, monkeypatch):
    monkeypatch.setattr(breaker, "PATIENCE", 0)
    await outage(model_api, opens_scene)
    model_api.will("probe", Held("OK", answered := asyncio.Event()))
    assert not await opens_scene(after=LONGEST_PAUSE)
    await model_api.changes.until(lambda: model_api.requests["probe"])
    assert not await opens_scene(after=LONGEST_PAUSE)
    assert len(model_api.requests["probe"]) == 1
    monkeypatch.setattr(breaker, "PATIENCE", 120)
    answered.set()
    assert await opens_scene()


async def test_a_server_that_manages_only_the_probe_gets_one_call(opens_scene, model_api):
    await outage(model_api, opens_scene)
    model_api.will_always("speak", Status(500))
    assert not await opens_scene(after=LONGEST_PAUSE)
    assert not await opens_scene()
    assert len(model_api.requests["speak"]) == 1


@pytest.mark.parametrize(("waited", "is_out"), [(100, True), (1, False)])
async def test_calls_given_up_late_are_an_outage_but_not_those_dropped_early(
    opens_scene, model_api, model_engines, clock, waited, is_out
):
    model_api.will_always("word", Held("Too late.", asyncio.Event()))
    speaker, asking = model_engines.model.speaker, prompt("word", term="a")
    calls = [asyncio.create_task(speaker.ask(Call("word", 0, 9), asking, str, Tally())) for _ in range(2)]
    await model_api.changes.until(lambda: len(model_api.requests["word"]) == 2)
    clock.advance(seconds=waited)
    for call in calls:
        call.cancel()
    await asyncio.wait(calls)
    assert await opens_scene() is not is_out


@pytest.mark.parametrize("replies", [[Status(400)], [Refusal()], [Status(500), follows_the_script]])
async def test_rejected_requests_and_scattered_failures_are_no_outage(opens_scene, model_api, replies, log):
    model_api.will("speak", *replies * MAX_STRIKES)
    for _ in replies * MAX_STRIKES:
        await opens_scene()
    assert await opens_scene()
    assert "is out" not in log.getvalue()
