"""The judge has one thread for everybody, so neither a crowd nor a new scene may hold it up."""

import asyncio
from threading import Event
from unittest.mock import Mock

import pytest

from tests.fakes.server import PATIENCE
from tests.support.rehearsal import Rehearsal
from tutor.engines.offline import engine
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment
from tutor.text.retriever import Retriever
from tutor.understanding import Judge

pytestmark = pytest.mark.models

ORDER = Say(text="A chicken sandwich, please")
IDLE = Say(text="I watched football last night.")


@pytest.fixture
async def offline(judge, diner, monkeypatch):
    monkeypatch.setattr(engine, "Judge", lambda _: judge)
    fresh = engine.OfflineEngine()
    await fresh.study_ahead([diner])
    return fresh


@pytest.fixture
def readings(offline, monkeypatch):
    made, read = [], Judge.read
    monkeypatch.setattr(Judge, "read", lambda *args, **more: made.append(1) or read(*args, **more))
    return made


def ordering(scene):
    return Situation(scene, Rehearsal().lesson.but(step="order"), "en", Tally())


@pytest.mark.parametrize(("text", "met"), [(ORDER.text, True), (IDLE.text, False)])
def test_a_glance_tells_an_answer_from_idle_talk(judge, diner, text, met):
    assert judge.glance(diner, diner.stage("order"), text).met == met


async def test_only_a_doubtful_answer_is_read_in_full_for_a_prediction(offline, diner, readings):
    assert (await offline.predict(ordering(diner), ORDER, None)).met
    assert not readings
    assert not (await offline.predict(ordering(diner), IDLE, None)).met
    assert len(readings) == 1


async def test_a_crowd_is_predicted_at_a_glance_but_assessed_in_full(offline, diner, readings):
    guesses = await asyncio.gather(*(offline.predict(ordering(diner), IDLE, None) for _ in range(10)))
    assert not any(guess.met for guess in guesses)
    assert len(readings) == engine.MAX_PREDICTING
    await offline.assess(ordering(diner), IDLE, None)
    assert len(readings) == engine.MAX_PREDICTING + 1


async def test_nobody_else_waits_while_a_new_scene_is_embedded(offline, diner, monkeypatch):
    new, embedded, read = diner.model_validate(diner.model_dump() | {"scene_id": "new_diner"}), Event(), Judge.read

    def slowly(judge, scene, *args, **more):
        assert scene is not new or embedded.wait(PATIENCE)
        return read(judge, scene, *args, **more)

    monkeypatch.setattr(Judge, "read", slowly)
    offline.study(ordering(new))
    try:
        assert (await asyncio.wait_for(offline.predict(ordering(diner), ORDER, None), PATIENCE / 2)).met
    finally:
        embedded.set()
    assert (await offline.predict(ordering(new), ORDER, None)).met


async def test_a_scene_that_was_studied_has_no_examples_left_to_embed(offline, diner, monkeypatch):
    new = diner.model_validate(diner.model_dump() | {"scene_id": "studied"})
    await offline.study_ahead([new])
    monkeypatch.setattr(Retriever, "table", lambda *_: pytest.fail("examples were embedded during a turn"))
    assert (await offline.predict(ordering(new), Say(text="Could you bring me some pancakes?"), None)).met
    assert not (await offline.predict(ordering(new), IDLE, None)).met


async def test_an_answer_waits_for_the_grammar_model_to_load(offline, diner, monkeypatch):
    loaded, checker = Event(), Mock(**{"check.return_value": ()})
    monkeypatch.setattr(engine, "GrammarChecker", lambda: loaded.wait(PATIENCE) and checker)
    monkeypatch.setattr(Judge, "read", lambda *_, **__: Assessment())
    gives_up, *waits = [asyncio.create_task(offline.assess(ordering(diner), ORDER, None)) for _ in range(6)]
    await asyncio.sleep(0)
    gives_up.cancel()
    loaded.set()
    assert all(each.checked for each in await asyncio.gather(*waits))


async def test_a_grammar_model_that_failed_to_load_is_tried_again_after_a_rest(monkeypatch):
    monkeypatch.setattr(engine, "GrammarChecker", Mock(side_effect=[OSError("no network"), "the checker"]))
    monkeypatch.setattr(engine, "monotonic", now := Mock(return_value=1))
    fresh = engine.OfflineEngine()
    assert [await fresh.consult_grammar(str.upper) for _ in range(2)] == [None, None]
    now.return_value += engine.RELOAD_SECONDS
    assert await fresh.consult_grammar(str.upper) == "THE CHECKER"
