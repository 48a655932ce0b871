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


def ordering(scene):
    return Situation(scene, Rehearsal().lesson.but(step="order"), "en", Tally())


async def test_nobody_else_waits_while_a_new_scene_is_embedded(offline, diner, monkeypatch):
    new, embedded, read = diner.model_validate(diner.model_dump() | {"scene_id": "new_diner"}), Event(), Judge.read

    def slowly(judge, scene, *args, **more):
        assert scene is not new or embedded.wait(PATIENCE)
        return read(judge, scene, *args, **more)

    monkeypatch.setattr(Judge, "read", slowly)
    offline.study(ordering(new))
    try:
        assert await asyncio.wait_for(offline.is_right(ordering(diner), ORDER.text), PATIENCE / 2)
    finally:
        embedded.set()
    assert await offline.is_right(ordering(new), ORDER.text)


async def test_a_scene_that_was_studied_has_no_examples_left_to_embed(offline, diner, monkeypatch):
    new = diner.model_validate(diner.model_dump() | {"scene_id": "studied"})
    await offline.study_ahead([new])
    monkeypatch.setattr(Retriever, "table", lambda *_, **__: pytest.fail("examples were embedded during a turn"))
    assert await offline.is_right(ordering(new), "Could you bring me some pancakes?")
    assert not await offline.is_right(ordering(new), IDLE.text)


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
