"""A model reads all but a bare pick in the welcome, and everything that it finds is done."""

import pytest

from tests.support.people import Learner


@pytest.fixture
async def welcomed(with_model):
    learner = Learner(with_model)
    await learner.says("/language en")
    await learner.says("/start")
    return learner


@pytest.mark.parametrize("pick", ["1", "a trip abroad"])
async def test_a_bare_pick_needs_no_call(welcomed, model_api, pick):
    assert "Your course: A trip abroad" in (await welcomed.says(pick)).text
    assert not model_api.requests["understand"]


async def test_the_reason_is_read_with_the_courses_in_view(welcomed, model_api):
    model_api.will("understand", {"request": "course", "argument": "office"})
    assert "Your course: Office English" in (await welcomed.says("I'm going abroad, as my firm sends me")).text
    (prompt,) = model_api.prompts("understand")
    assert "- office: For your job." in prompt


async def test_a_correction_and_a_level_are_both_taken(welcomed, model_api):
    await welcomed.says("1")
    model_api.will("understand", {"choice": 3, "request": "course", "argument": "office"})
    replies = await welcomed.says("No holiday, it's for my firm. I get by")
    assert "Your course: Office English" in replies.text and "How is your" not in replies.text
    assert replies[-1].scene.startswith("office_")


async def test_a_remark_beside_a_level_says_what_begins(welcomed, model_api):
    await welcomed.says("1")
    model_api.will("understand", {"choice": 3, "request": "scene", "argument": "coffee_shop"})
    replies = await welcomed.says("3, a short one, I'm tired")
    assert replies[-1].scene == "coffee_shop" and "· B1 ·" in replies.text


async def test_a_change_of_course_and_a_wish_are_both_granted(welcomed, model_api):
    await welcomed.says("/level B1")
    wish = {"request": "scene", "argument": "doctor"}
    model_api.will("understand", {"request": "course", "argument": "office", "also": [wish]})
    replies = await welcomed.says("Change my course to Office English, and let me see a doctor")
    assert "Your course: Office English" in replies.text and replies[-1].scene == "doctor"


async def test_an_exam_that_is_named_is_not_asked_for(welcomed, model_api):
    choices = [each.command for row in (await welcomed.says("/start"))[-1].choices for each in row]
    model_api.will("understand", {"choice": choices.index("/exam") + 1, "request": "exam"})
    replies = await welcomed.says("I'm preparing for IELTS")
    assert replies.text == (await welcomed.says("/exam ielts")).text != (await welcomed.says("/exam")).text
