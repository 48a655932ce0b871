"""Under a name that tells nothing, each server's habits are learnt from its answers, once."""

import asyncio
import random
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bots.base.settings import Settings
from bots.ops.model_trial import try_model
from bots.ops.parts import build_model
from storage.db.habits import StoredHabits
from tests.fakes.model_api import KEY, Calls, Pieces, Status
from tests.fakes.model_quirks import Quirk
from tests.fakes.server import PATIENCE
from tests.support.bakery import ANSWERS
from tests.support.people import Learner
from tutor.engines.fallback import Engines
from tutor.engines.model.client import Call
from tutor.engines.model.habits import LIFE_SECONDS
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import ModelError, Tally
from tutor.questions.exchange import View
from tutor.questions.model_answers import Question, answer
from tutor.questions.toolbox import Tool, Toolbox
from tutor.resources.api_faults import Fault
from tutor.tutor import Tutor

ALONE = [{quirk} for quirk in Quirk]
COMBINED = [set(random.Random(seed).sample(list(Quirk), 2 + seed % 7)) for seed in range(24)]
SERVERS = [*ALONE, *COMBINED, set(Quirk), set(Quirk) - {Quirk.VAGUE}]
each_server = pytest.mark.parametrize("quirks", SERVERS, ids=lambda quirks: "+".join(sorted(q.name for q in quirks)))


class SharedStore(dict):
    async def load(self, server):
        return self.get(server)

    async def save(self, server, habits):
        self[server] = habits


class Dictionary:
    name = "words"

    async def tools(self, *, try_again):
        return [Tool("define", "Defines a word.", {"type": "object"}, lambda arguments: asyncio.sleep(0, "A loaf."))]


@pytest.fixture
def settings(model_api):
    model_api.agree_with_everything()
    model_api.will_always("word", "A JSON word.")
    return Settings(
        scenetalk_model="school-prod", openai_base_url=model_api.url, openai_api_key=KEY, scenetalk_model_timeout=120
    )


async def asks(model, call=Call("word", 0.2, 100)):  # noqa: B008
    return await model.judge.ask(call, prompt("word", term="bread"), str, Tally())


async def asks_with_a_tool(model, model_api):
    model_api.will("ask", Calls(("words_define", {}), ("words_define", {"word": "bun"})), "It is bread.")
    shown = []
    question = Question("What is a loaf?", "A2", "en", View())
    said = await answer(model.judge, question, Toolbox([Dictionary()]), shown.append, Tally(), seconds=PATIENCE)
    assert said == "It is bread."
    assert all("It is bread.".startswith(text) for text in shown)


@each_server
async def test_the_model_plays_the_first_turn_and_no_later_call_is_wasted(
    services, settings, model_api, offline, database, quirks
):
    model_api.quirks = quirks
    for process in ("first", "second"):
        model = build_model(settings, StoredHabits(database.pool))
        learner = Learner(replace(services, tutor=Tutor(Engines(offline, model, 300))), process)
        for turn, text in enumerate(["/scene bakery", *ANSWERS[:2]]):
            line = (await learner.says(text))[-1]
            assert line.by_model and line.text.startswith("Well then.")
            assert not model_api.wasted or (process, turn) in [("first", 0), ("first", 1)]  # a first line, a first JSON
            model_api.wasted.clear()
        for question in range(2):
            await asks_with_a_tool(model, model_api)
            assert not model_api.wasted or (process, question) == ("first", 0)
            model_api.wasted.clear()


@each_server
async def test_first_calls_at_once_all_succeed_with_no_store_and_lose_nothing_that_they_learn(
    settings, model_api, quirks
):
    model_api.quirks, model = quirks, build_model(settings)
    calls = [Call("word", 0.2, 750), Call("word", 0.7, 140, wants_json=False)] * 2
    for _ in range(2):
        model_api.wasted.clear()
        assert set(await asyncio.gather(*(asks(model, call) for call in calls))) == {"A JSON word."}
    assert not model_api.wasted


async def test_thinking_with_no_opening_tag_is_not_previewed_even_in_the_very_first_call(settings, model_api):
    model_api.quirks = {Quirk.ONLY_A_CLOSING_TAG}
    await asks_with_a_tool(build_model(settings), model_api)


async def test_a_server_that_refuses_nothing_is_asked_once_and_not_to_think(settings, model_api):
    model_api.quirks = {Quirk.THINKS_UNTIL_NO_EFFORT, Quirk.NEEDS_ENABLE_THINKING}
    assert (await try_model(settings)).tokens == 100
    assert not model_api.wasted


async def test_a_vague_refusal_costs_only_the_option_at_fault(settings, model_api):
    model_api.quirks = {Quirk.VAGUE, Quirk.NO_JSON_MODE}
    await asks(build_model(settings))
    assert model_api.requests["word"][-1].keys() >= {"temperature", "thinking", "reasoning_effort", "max_tokens"}


@pytest.mark.parametrize("seed", range(12))
async def test_a_server_may_become_any_other(settings, model_api, seed):
    model = build_model(settings)
    for model_api.quirks in random.Random(seed).sample(SERVERS, 4):
        assert await asks(model) == "A JSON word."
        model_api.wasted.clear()
        assert await asks(model) == "A JSON word."
        assert not model_api.wasted


async def test_what_was_given_up_is_tried_again_after_a_week(settings, model_api, clock):
    model_api.quirks, model = {Quirk.NO_TEMPERATURE}, build_model(settings, SharedStore())
    model.judge.endpoint.habits.clock = lambda: clock().timestamp()
    await asks(model)
    model_api.quirks = set()
    for _ in range(2):
        clock.advance(seconds=LIFE_SECONDS * 0.6)
        await asks(model)
    assert ["temperature" in sent for sent in model_api.requests["word"]] == [False, False, True]


async def test_habits_belong_to_one_model(settings, model_api):
    model_api.quirks, store = {Quirk.NO_TEMPERATURE}, SharedStore()
    await asks(build_model(settings, store))
    model_api.quirks = set()
    await asks(build_model(settings.model_copy(update={"scenetalk_model": "judge"}), store))
    assert "temperature" in model_api.requests["word"][-1]


@pytest.mark.parametrize(
    "message",
    ["Cannot process: I have a temperature", "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]"],
)
async def test_a_refusal_of_one_message_teaches_nothing(settings, model_api, message):
    model = build_model(settings, store := SharedStore())
    model_api.will_always("word", Status(400, message=message))
    with pytest.raises(ModelError) as failure:
        await asks(model)
    assert (failure.value.diagnosis.fault, store) == (Fault.REJECTED, {})


async def test_a_rate_limit_undoes_no_learning(settings, model_api):
    model_api.quirks, model = {Quirk.NO_TEMPERATURE}, build_model(settings)
    model.judge.rate_limit.sleep = AsyncMock()
    model_api.will("word", Status(429), Status(429))
    await asks(model)
    assert len(model_api.wasted) == 1


async def test_a_retired_parameter_is_not_taken_for_a_retired_model(settings, model_api):
    model_api.will("word", Status(400, message="With this model temperature is no longer supported"))
    assert await asks(build_model(settings)) == "A JSON word."


async def test_a_model_that_only_ever_thinks_is_given_up(settings, model_api):
    model_api.will_always("speak", Pieces("<think>Hmm", finish="length"))
    assert (await try_model(settings)).fault is Fault.ONLY_THINKS
    assert len(model_api.requests["speak"]) == 3
