"""Outside a scene, a model sees what the learner sees."""

import pytest

from tests.support.people import Learner


@pytest.fixture
async def welcomed(with_model, model_api):
    model_api.agree_with_everything()
    model_api.will_always("ask", "Start low.")
    learner = Learner(with_model)
    await learner.says("/start")
    return learner


async def test_a_choice_taken_in_other_words_is_picked(welcomed, model_api):
    model_api.will("understand", {"choice": 3})
    assert "· B1 ·" in (await welcomed.says("the middle one sounds like me")).text
    assert '3. "B1' in model_api.prompts("understand")[0]


async def test_a_choice_that_is_no_longer_open_is_neither_shown_nor_picked(welcomed, model_api):
    await welcomed.says("/cancel")
    model_api.will("understand", {"choice": 3, "request": "thanks"})
    assert "You're welcome" in (await welcomed.says("cheers for all that")).text
    assert "can now pick" not in model_api.prompts("understand")[0]


async def test_a_doubtful_request_goes_to_the_coach_and_the_choices_stay(welcomed, model_api):
    model_api.will("understand", {"request": "level", "unsure": True}, {"choice": 1})
    assert (await welcomed.says("I am in year five, so where do I belong")).text == "Start low."
    assert "chosen no level" in model_api.prompts("ask")[0]
    assert "A1 · Just starting" in model_api.prompts("ask")[0]
    assert "🎬" in (await welcomed.says("fine, the lowest then")).text
    assert "Start low." in model_api.prompts("understand")[1]


async def test_a_doubtful_change_is_still_read_back(welcomed, model_api):
    model_api.will("understand", {"request": "remind", "argument": "21:00", "unsure": True})
    assert "Do you mean" in (await welcomed.says("nine in the evening might be good")).text


async def test_the_coach_sees_the_last_summary_even_after_a_report(welcomed, model_api):
    await welcomed.says("/play")
    await welcomed.says("Some bread, please")
    heading = (await welcomed.says("/end")).text.splitlines()[0]
    await welcomed.says("/progress")
    await welcomed.says("/ask how did I do?")
    assert heading in model_api.prompts("ask")[0]
    assert "Your progress" in model_api.prompts("ask")[0]


async def test_a_scene_is_chosen_from_the_library(welcomed, model_api):
    model_api.will("understand", {"request": "scene", "argument": "work_meeting"})
    assert "A project meeting" in (await welcomed.says("I have to report on my project in a meeting")).text
    assert "work_meeting: A project meeting" in model_api.prompts("understand")[0]


async def test_what_a_teacher_is_shown_of_a_class_reaches_no_model(welcomed, model_api):
    await welcomed.says("/class new Bluebirds")
    assert "Bluebirds" in (await welcomed.says("/class")).text
    await welcomed.says("/cancel")
    await welcomed.says("/ask what now?")
    assert "Bluebirds" not in model_api.prompts("ask")[0]
