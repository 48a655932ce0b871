import asyncio
from dataclasses import replace

import pytest

from bots.base.background import forever
from bots.chat.brakes import Brakes
from tests.fakes.model_api import Held, Pieces, meets
from tests.support.channels import in_background
from tests.support.people import Learner


@pytest.fixture
async def listening(with_model):
    async with in_background(forever("stops", lambda: with_model.brakes.listen(with_model.database), pause=0)):
        yield


def elsewhere(learner):
    """The same person, as a process that only receives messages sees them."""
    return Learner(replace(learner.services, brakes=Brakes()), learner.name)


async def in_flight(learner, text, model_api, purpose):
    before = len(model_api.requests[purpose])
    turn = asyncio.create_task(learner.says(text))
    await model_api.changes.until(lambda: len(model_api.requests[purpose]) > before)
    return turn


@pytest.mark.parametrize("word", ["/stop", "／STOP", "停止"])
async def test_it_hangs_up_on_the_model_and_returns_to_the_scene(asker, model_api, listening, word):
    stage = (await asker.says("/scene bakery")).stage
    model_api.will("ask", Pieces("It begins", asyncio.Event()), "A whole answer.")
    turn = await in_flight(asker, "/ask a or an?", model_api, "ask")
    await elsewhere(asker).sends(word)
    replies = await turn
    await model_api.changes.until(lambda: model_api.hang_ups)
    assert (replies.kinds, replies.stage) == (["notice", "line"], stage)
    assert "Stopped" in replies.text
    assert "A whole answer." in (await asker.says("/ask a or an?")).text


async def test_a_stopped_answer_in_a_scene_does_not_count(asker, model_api, listening):
    stage = (await asker.says("/scene bakery")).stage
    model_api.will("assess", Held(meets(), asyncio.Event()))
    turn = await in_flight(asker, "One loaf", model_api, "assess")
    await elsewhere(asker).sends("/stop")
    assert (await turn).stage == stage
    assert (await asker.says("One loaf")).stage == "slicing"


async def test_it_stops_nobody_else(asker, model_api, listening):
    model_api.will("ask", Held("For the other.", go_on := asyncio.Event()), Held("", asyncio.Event()))
    others = await in_flight(Learner(asker.services, "second"), "/ask a or an?", model_api, "ask")
    own = await in_flight(asker, "/ask a or an?", model_api, "ask")
    await elsewhere(asker).sends("/stop")
    await own
    go_on.set()
    assert (await others).text == "For the other."


async def test_waiting_questions_are_dropped_but_other_commands_and_later_questions_are_not(asker, model_api):
    model_api.will("ask", "The later one.")
    for text in ("/ask first?", "/level B2", "/word reluctant", "/stop", "/ask later?"):
        await asker.sends(text)
    level, stopped, later = await asker.waits()
    assert ("B2" in level.text, "Stopped" in stopped.text, later.text) == (True, True, "The later one.")
    assert (len(model_api.requests["ask"]), model_api.requests["word"]) == (1, [])


async def test_a_repeated_delivery_of_it_stops_nothing_new(asker, model_api):
    model_api.will("ask", "An answer.")
    await asker.sends("/stop", key="same")
    await asker.sends("/ask a or an?")
    await asker.sends("/stop", key="same")
    assert (await asker.waits())[-1].text == "An answer."


async def test_a_stop_that_was_sent_while_nobody_listened_is_found(asker, model_api, database):
    model_api.will("ask", Held("", asyncio.Event()))
    turn = await in_flight(asker, "/ask a or an?", model_api, "ask")
    await elsewhere(asker).sends("/stop")
    async with in_background(asker.services.brakes.listen(database)):
        assert "Stopped" in (await turn).text


async def test_with_nothing_in_flight_it_changes_nothing_and_points_to_end(learner):
    stage = (await learner.says("/scene bakery")).stage
    replies = await learner.says("/stop")
    assert (replies.stage, "/end" in replies.text) == (stage, True)


async def test_it_drops_a_question_that_the_bot_has_asked(learner):
    await learner.says("/word")
    assert "Stopped" in (await learner.says("/stop")).text
    assert "收据" not in (await learner.says("receipt")).text
