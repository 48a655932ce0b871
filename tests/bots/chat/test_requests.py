"""Plain words do what commands do. The scripted engine knows each request's own phrasings."""

import pytest

from bots.wiring import FEATURES
from tests.fakes.model_api import meets
from tests.support.bakery import ANSWERS
from tests.support.cards import BAGS, WORKS
from tests.support.classes import new_class
from tests.support.people import Learner, choice
from tutor.text.words import has_chinese

ONLY_BY_NAME = {"stop"}
"""It must overtake the turn that it stops, so there is no time to read it."""


@pytest.fixture
async def known(learner):
    await learner.says("/start")
    return learner


@pytest.fixture
async def shopping(learner):
    await learner.says("/scene bakery")
    await learner.says(ANSWERS[0])
    return learner


def asks_for(request, **more):
    return {"intent": "request", "met": False, "request": request} | more


def test_every_listed_command_can_be_asked_for_in_both_languages():
    asked = {request.call.split()[0] for request in FEATURES.requests}
    assert asked <= FEATURES.commands.keys()
    assert {name for name, command in FEATURES.commands.items() if command.about} - asked <= ONLY_BY_NAME
    calls = [request.call for request in FEATURES.requests]
    assert len(calls) == len(set(calls))
    assert FEATURES.readers.keys() <= set(calls)
    for request in FEATURES.requests:
        assert request.means.zh, request.call
        assert request.outside in (None, *calls)
        assert set(map(has_chinese, request.say)) == {True, False} or request.call == "hint unsure", request.call


async def test_a_request_is_no_turn_in_the_scene(shopping):
    for _ in range(4):
        assert "1 of" in (await shopping.says("how many goals are left")).text
    await shopping.says("/undo")
    assert "0 of" in (await shopping.says("/goals")).text


async def test_a_preference_is_changed_at_once_with_the_way_back(known):
    replies = await known.says("用中文")
    assert has_chinese(replies[0].text)
    assert "/language en" in replies.text


@pytest.mark.parametrize(
    ("words", "read_back", "done"),
    [
        ("I'm B2", "Set my level: B2", "B2 · Fairly fluent"),
        ("调成初级", "Set my level: A2", "A2 · I know the basics"),
        ("remind me at 8", "at 8", "08:00"),
        ("工作日中午通知我练习", "工作日中午", "12:00"),
        ("set my timezone to London", "London", "London, UTC"),
    ],
)
async def test_a_change_is_read_back_with_its_argument(known, words, read_back, done):
    await known.says("/cancel")  # to the welcome's question, a level is the answer
    asked = await known.says(words)
    assert read_back in asked.text
    assert done not in asked.text
    assert done in (await known.says("yes")).text


async def test_a_scene_ends_only_on_a_yes(shopping):
    assert "End this scene" in (await shopping.says("不想练了")).text
    assert (await shopping.says("no")).stage is not None
    asked = await shopping.says("不想练了")
    assert "summary" in (await shopping.taps(choice(asked, "Yes"))).kinds


async def test_a_scene_is_found_by_what_it_is_about(known):
    assert (await known.says("I want to practise ordering coffee"))[-1].scene == "coffee_shop"


@pytest.mark.models
async def test_several_scenes_are_offered(known):
    offered = await known.says("i need taxi and hotel in london")
    assert (await known.taps(choice(offered, "hotel")))[-1].scene == "hotel_checkin"


@pytest.mark.models
async def test_a_first_message_is_not_lost_in_the_welcome(learner):
    welcome = await learner.says("I have an interview next week and my English is rusty")
    assert "Welcome" in welcome.text and "A job interview" in welcome.text
    assert (await learner.taps(choice(welcome, "B1")))[-1].scene == "job_interview"


@pytest.mark.models
async def test_free_talk_lets_go_for_a_scene(known):
    await known.says("/talk")
    assert (await known.says("no no. hotel check in please"))[-1].scene == "hotel_checkin"


@pytest.mark.models
async def test_an_objection_in_the_middle_of_a_talk_is_answered(known):
    await known.says("/corrections all")
    await known.says("/talk")
    assert "have → has" in (await known.says("My daughter have a dog.")).text
    await known.says("Have to has? No no, there are two girls in my family!")
    assert "taken back my correction of “My daughter have a dog.”" in (await known.says("yes")).text


async def test_a_protest_finds_the_correction_that_it_names(known, deck):
    await deck.add(WORKS, BAGS)
    wrong = WORKS.correction.mistakes[0].right
    assert WORKS.text in (await known.says(f"your correction to {wrong} is wrong")).text
    assert "taken back" in (await known.says("yes")).text


@pytest.mark.parametrize("words", ["我想练点咖啡", "can we just chat"])
async def test_another_activity_does_not_end_the_scene_unasked(shopping, words):
    assert "in the middle of" in (await shopping.says(words)).text


@pytest.mark.parametrize(
    ("words", "reply"), [("thanks", "welcome"), ("你好", "Hello"), ("got it", "I'm here"), ("see you", "Bye")]
)
async def test_courtesies_get_a_human_reply(known, words, reply):
    await known.says("/level A2")
    assert reply in (await known.says(words)).text


async def test_an_ok_to_the_question_of_their_level_gets_help_with_it(known):
    assert "Pick A1 if" in (await known.says("got it")).text


async def test_a_first_hello_is_welcomed(learner):
    assert "Welcome" in (await learner.says("hello")).text


async def test_with_no_scene_to_end_that_is_a_goodbye(known):
    assert "Bye" in (await known.says("I'm done for today")).text


async def test_a_teacher_asks_for_the_report_and_moves_the_time(learner):
    await new_class(learner, schedule="8:00 Shanghai")
    assert "Nobody has joined" in (await learner.says("谁没交作业")).text
    assert "at 7pm" in (await learner.says("send the homework at 7pm")).text
    assert "19:00" in (await learner.says("yes")).text


async def test_a_form_comes_back_after_a_preference(known):
    await known.says("/class new")
    await known.says("turn off voice")
    assert "Form 2" in (await known.says("Form 2")).text


async def test_in_a_form_a_request_may_be_the_answer(known):
    await known.says("/class new")
    asked = await known.says("revision please")
    created = await known.taps(choice(asked, "It was my answer"))
    assert "revision please" in created.text
    assert "/join" in created.text


async def test_a_form_takes_its_own_request_for_its_answer_but_lets_another_through(learner):
    await new_class(learner, schedule="8:00 Shanghai")
    await learner.says("/class time")
    assert "19:00" in (await learner.says("send the homework at 7pm")).text
    await learner.says("/class time")
    await learner.says("谁没交作业")
    assert "Nobody has joined" in (await learner.says("yes")).text


@pytest.mark.models
async def test_a_bare_level_time_or_zone_answers_the_form(learner):
    await learner.says("/class new 7A")
    for answer in ("B1", "every day at 8pm"):
        await learner.says(answer)
    assert "7A is ready" in (await learner.says("Beijing time")).text


async def test_a_drill_takes_requests_as_its_own(learner, deck):
    await learner.says("/start")
    await deck.add(WORKS, BAGS)
    await learner.says("/review")
    assert BAGS.text in (await learner.says("can we skip this question")).text


async def test_a_pupil_who_joins_under_a_chinese_name_gets_chinese_menus(services, learner):
    pupil = Learner(services, "pupil")
    await pupil.says(f"/start {(await new_class(learner)).code}")
    assert has_chinese((await pupil.says("王小明"))[-1].choices[0][0].label)


class TestWithAModel:
    async def test_a_plain_request_needs_no_call(self, playing, model_api):
        await playing.says("what are my goals")
        assert not model_api.requests["assess"]

    async def test_the_assessing_call_finds_the_others(self, playing, model_api):
        model_api.will("assess", asks_for("level", argument="b2"))
        assert "Your level is now: B2" in (await playing.says("bump me up to upper intermediate")).text
        assert len(model_api.requests["assess"]) == 1
        assert "class report" not in model_api.prompts("assess")[0]

    async def test_picking_the_answer_plays_it(self, playing, model_api):
        model_api.will("assess", asks_for("scenes", unsure=True), meets())
        asked = await playing.says("Something different today")
        assert (await playing.taps(choice(asked, "It was my answer"))).stage != asked.stage
        assert '"Something different today"' in model_api.prompts("assess")[1]

    async def test_a_command_that_was_not_offered_is_not_run(self, playing, model_api):
        model_api.will("assess", asks_for("class delete"))
        model_api.will("ask", "I can't do that.")
        assert "I can't do that." in (await playing.says("Get rid of it all")).text

    async def test_outside_a_scene_it_takes_one_call(self, with_model, model_api):
        learner = Learner(with_model)
        await learner.says("/start")
        model_api.will("understand", {"request": "scenes"})
        assert "Choose a scene" in (await learner.says("whatcha got")).text
        assert len(model_api.requests["understand"]) == 1

    async def test_a_mood_is_still_read_for_distress(self, playing, model_api):
        mood = next(each for each in FEATURES.requests if each.call == "mood")
        model_api.will("assess", {"intent": "distress", "met": False, "request": "mood"})
        assert "trust" in (await playing.says(mood.say[0])).text

    async def test_no_model_sees_what_is_typed_into_a_form(self, with_model, model_api):
        learner = Learner(with_model)
        await learner.says("/class new")
        await learner.says("Form 2")
        assert not model_api.requests["understand"]
