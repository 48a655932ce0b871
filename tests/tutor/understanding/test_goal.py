"""A goal is met only when it is met, in a scene that has no more than the required fields."""

from pathlib import Path

import pytest

from scenarios.checker import load_scene
from scenarios.terms import Text
from tests.support.library import small_catalogue
from tests.support.rehearsal import Rehearsal
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Failure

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


def test_one_part_will_do_where_the_authors_examples_have_only_one(read, ferry):
    names = tuple(Text(en=text) for text in ("My name is Li Na.", "I'm Tom.", "My name is Wang Wei."))
    lenient = ferry.but(stages=(ferry.stages[0].but(examples=names), *ferry.stages[1:]))
    assert read("who", "My name is Zhou Lan", scene=lenient).met


def test_a_later_goal_is_not_met_by_its_cue_alone(read, ferry):
    cued = ferry.but(stages=tuple(each.but(cues=("bags",)) if each.id == "bags" else each for each in ferry.stages))
    assert read("who", "I'm Zhou Lan from Suzhou, and I have two bags", scene=cued).also_met == ("bags",)
    assert read("who", "I'm Zhou Lan from Suzhou, and my bags are red", scene=cued).also_met == ()
