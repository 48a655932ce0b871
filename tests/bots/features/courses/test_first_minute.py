"""The welcome asks why, then how well, and never holds anyone up."""

import pytest

from tests.support.classes import new_class
from tests.support.people import Learner, choice


async def test_two_taps_lead_into_a_course(learner):
    welcome = await learner.says("/start")
    assert "Why are you learning" in welcome.text
    levels = await learner.taps(choice(welcome, "A trip abroad"))
    assert (await learner.taps(choice(levels, "A1")))[-1].scene == "trip_town_phrases"


@pytest.mark.parametrize("answer", ["1", "For travel!", "出国旅游。", "a trip abroad"])
async def test_the_reason_may_be_a_number_or_words(learner, answer):
    await learner.says("/start")
    assert "Your course: A trip abroad" in (await learner.says(answer)).text


async def test_a_first_message_may_give_the_reason(learner):
    assert "你的课程：职场英语" in (await learner.says("工作需要")).text


async def test_a_wish_to_learn_is_no_reason(learner):
    assert "你为什么学英语" in (await learner.says("我想学英语")).text


@pytest.mark.models
@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("下个月要去国外玩", "Your course: A trip abroad"),
        ("I need it at work", "Your course: Office English"),
        ("I want to practise taking a taxi", "Taking a taxi"),
        ("我想学过海关", "🎬 At passport control"),
        ("就是兴趣", "How is your spoken English?"),
        ("/help", "How SceneTalk works"),
    ],
)
async def test_their_own_words_are_a_reason_only_if_they_are_one(learner, answer, reply):
    await learner.says("/start")
    assert reply in (await learner.says(answer)).text


async def test_the_level_decides_the_first_unit(learner):
    await learner.says("/course trip")
    replies = await learner.says("/start B1")
    assert "unit 3 of A trip abroad is the place to start" in replies.text
    assert replies[-1].scene == "trip_ill_phrases"


async def test_a_course_that_is_too_hard_is_built_up_to(learner):
    await learner.says("/course office")
    replies = await learner.says("/start A1")
    assert "build up to it with A trip abroad" in replies.text
    assert replies[-1].scene == "trip_town_phrases"


@pytest.mark.parametrize("message", ["/play", "/start A2", "A2", "/scene taxi", "Taking a taxi"])
async def test_someone_who_ignores_the_question_gets_a_role_play(learner, catalogue, message):
    await learner.says("/start")
    assert catalogue.listings[(await learner.says(message))[-1].scene].is_role_play


async def test_the_reason_is_asked_only_once(learner):
    welcome = await learner.says("/start")
    assert "How is your spoken English?" in (await learner.taps(choice(welcome, "Just let me try"))).text
    await learner.says("/start")
    assert "How is your spoken English?" in (await learner.says("Just for fun.")).text


async def test_a_class_code_is_taken_at_the_question(services, learner):
    group = await new_class(Learner(services, "teacher"))
    await learner.says("/start")
    assert "You've joined" in (await learner.says(f"{group.code} Amy")).text
