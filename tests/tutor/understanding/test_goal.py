"""A goal is met only when it is met, in a scene that has no more than the required fields."""

from pathlib import Path

import pytest

from scenarios.catalogue import load_catalogue
from scenarios.checker import load_scene
from scenarios.terms import Text
from tests.support.library import small_catalogue
from tests.support.rehearsal import Rehearsal
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Failure
from tutor.lesson.policy import role_memory

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def ferry():
    return load_scene(Path(__file__).with_name("ferry.yaml"))


@pytest.mark.parametrize(
    ("stage", "text", "met"),
    [
        ("bags", "just these two", True),
        ("bags", "My suitcase is blue.", False),
        ("bags", "At 6:30 pm", False),
        ("day", "the 14th", True),
        ("day", "Make it 9 am, please", False),
        ("day", "I can't go on Friday", False),
        ("day", "Not Friday, Saturday", True),
        ("day", "It depends on the weather", False),
        ("time", "about 8", True),
        ("time", "In three days", False),
        ("meal", "whatever is quickest", True),
        ("meal", "I don't want anything spicy, so the pasta", True),
        ("meal", "No, I do not want to eat anything, I am tired", False),
        ("meal", "Fish live in the sea.", False),
        ("deck", "deck 3, near the cafe", True),
        ("deck", "I look for deck three and find it by the cafe", True),
        ("deck", "It's on deck five, next to the cafe.", False),
        ("deck", "It's next to the cinema.", False),
    ],
)
def test_it_takes_the_kind_of_answer_that_was_asked_for(read, ferry, stage, text, met):
    found = read(stage, text, scene=ferry)
    assert (found.met, found.missing) == (met, None)


@pytest.mark.parametrize(("stage", "met"), [("main", False), ("side", True)])
def test_wanting_nothing_answers_only_where_a_plain_no_does(read, stage, met):
    restaurant = small_catalogue().scenes["restaurant"]
    assert read(stage, "No, I don't want anything", scene=restaurant).met == met


def test_a_wrong_fact_is_a_misunderstanding(read, ferry):
    assert read("deck", "On deck four.", scene=ferry).failure is Failure.MISUNDERSTOOD


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("I'm Zhou Lan, from Suzhou", None),
        ("My name is Zhou Lan", "Can you also tell me where you are from?"),
        ("I come from Suzhou", "Can you also tell me your name?"),
    ],
)
def test_a_goal_with_two_parts_needs_both(read, ferry, text, missing):
    found = read("who", text, scene=ferry)
    assert (found.met, found.missing) == (missing is None, missing)


async def test_two_halves_add_up_but_not_the_same_half_twice(offline, ferry):
    play = Rehearsal(ferry)

    async def says(text):
        found = await offline.assess(Situation(ferry, play.lesson, "en", Tally()), Say(text=text), None)
        return play.says(text, **dict(found))

    assert (await says("My name is Zhou Lan.")).line.endswith("Can you also tell me where you are from?")
    assert (await says("My name is Lan.")).stage == "who"
    assert (await says("Suzhou.")).stage == "bags"


@pytest.mark.parametrize(("earlier", "moot"), [("We want to travel on Friday.", ("day",)), ("I'm from Suzhou.", ())])
async def test_what_was_said_for_another_question_is_not_forgotten(offline, ferry, earlier, moot):
    lesson = role_memory.heard(Rehearsal(ferry, stage="bags").lesson, earlier, {})
    found = await offline.assess(Situation(ferry, lesson, "en", Tally()), Say(text="Two bags."), None)
    assert (found.met, found.moot) == (True, moot)


def test_one_part_will_do_where_the_authors_examples_have_only_one(read, ferry):
    names = tuple(Text(en=text) for text in ("My name is Li Na.", "I'm Tom.", "My name is Wang Wei."))
    lenient = ferry.but(stages=(ferry.stages[0].but(examples=names), *ferry.stages[1:]))
    assert read("who", "My name is Zhou Lan", scene=lenient).met


def test_a_later_goal_is_not_met_by_its_cue_alone(read, ferry):
    cued = ferry.but(stages=tuple(each.but(cues=("bags",)) if each.id == "bags" else each for each in ferry.stages))
    assert read("who", "I'm Zhou Lan from Suzhou, and I have two bags", scene=cued).also_met == ("bags",)
    assert read("who", "I'm Zhou Lan from Suzhou, and my bags are red", scene=cued).also_met == ()


@pytest.mark.parametrize(
    ("scene", "stage", "text", "met"),
    [
        ("supermarket", "check", "milk is left", True),
        ("supermarket", "check", "milk is right", False),
        ("supermarket", "pay", "how much money", False),
        ("airport_checkin", "boarding", "Does the pilot have a driving licence?", False),
        ("airport_checkin", "boarding", "where I go for plane?", True),
        ("coffee_shop", "here_or_to_go", 'why we say "to go"?', False),
        ("first_hello", "name", "My name is Ailing", True),
        ("first_hello", "name", "my name is Lying", True),
        ("locked_out", "moral", "Never to leave the house without my keys.", True),
        ("family_photo", "ask", "Do you have grandson?", True),
        ("name_badge", "first_name", "first name", False),
        ("renting_flat", "household", "Just me. Are the bills included?", True),
        ("coffee_shop", "milk", "no, I wanted a different lesson", False),
    ],
)
def test_the_subject_decides_and_not_the_form(read, scene, stage, text, met):
    assert read(stage, text, scene=load_catalogue().scenes[scene]).met == met


@pytest.mark.parametrize(
    ("text", "branches"),
    [
        ("I want a steak, and my wife want fish.", {}),
        ("For me the steak, and for my wife the fish", {}),
        ("My son wants steak, and I'll have the fish.", {"main": 1}),
    ],
)
def test_their_own_order_picks_the_branch(read, text, branches):
    assert read("main", text, scene=load_catalogue().scenes["restaurant"]).branches == branches


def test_what_is_asked_ahead_gets_its_reply(read):
    scene = load_catalogue().scenes["hard_advice"]
    found = read("risk", "Most cafes go under. How much have you actually got put aside?", scene=scene)
    assert (found.also_met, found.answer) == (("money",), scene.stage("money").reply)


def test_a_fragment_is_not_taken_for_a_question_about_something_else(read):
    scene = load_catalogue().scenes["hotel_checkin"]
    assert "extra to pay" in read("upgrade", "I'd like sea view, please. Really free?", scene=scene).answer.en


def test_it_means_what_was_last_asked_about(read):
    scene = load_catalogue().scenes["hotel_checkin"]
    found = read("breakfast", "What time is the breakfast? Is it free?", scene=scene)
    assert (found.met, found.answer) == (True, None)


@pytest.mark.parametrize(
    ("scene", "stage", "text"),
    [
        ("status_update", "done", "I finished all the text yesterday."),
        ("job_interview", "challenge", "Our supplier delayed the goods for two weeks. I said sorry and found another."),
    ],
)
def test_the_time_of_a_story_is_no_plan(read, scene, stage, text):
    assert read(stage, text, scene=load_catalogue().scenes[scene]).also_met == ()
