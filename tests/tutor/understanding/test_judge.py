import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.schema import Scene
from tutor.lesson.assessment import Failure, Intent

pytestmark = pytest.mark.models


def rewritten(scene, **changes):
    return Scene.model_validate(scene.model_dump() | changes)


@pytest.mark.parametrize(
    ("stage", "text"),
    [
        ("order", "i want eat pizza"),
        ("order", "Well, I've been driving all morning and I'm starving, so I think I'll go for the steak."),
        ("size", "Large"),
        ("size", "meduim pls"),
        ("allergies", "No"),
        ("allergies", "I no have allergy"),
        ("phone", "[phone number]"),
        ("price", "how much I need pay"),
        ("price", "How much?"),
        ("manager", "My table is not clean"),
    ],
)
def test_an_answer_meets_the_goal_however_it_is_put(read, stage, text):
    found = read(stage, text)
    assert (found.met, found.intent, found.failure) == (True, Intent.ANSWER, None)


@pytest.mark.parametrize(
    ("stage", "text", "intent", "failure"),
    [
        ("order", "My uncle plays the trumpet", Intent.OFF_TOPIC, Failure.OFF_TOPIC),
        ("order", "Who is your favourite singer?", Intent.OFF_TOPIC, Failure.OFF_TOPIC),
        ("order", "What would you like to eat?", Intent.OFF_TOPIC, Failure.OFF_TOPIC),
        ("phone", "xkqo wjfp", Intent.OFF_TOPIC, Failure.OFF_TOPIC),
        ("order", "Hello!", Intent.PLEASANTRY, None),
        ("order", "I'd like", Intent.ANSWER, Failure.INCOMPLETE),
        ("order", "I'd like a", Intent.ANSWER, Failure.INCOMPLETE),
        ("order", "I'm hungry for a", Intent.ANSWER, Failure.INCOMPLETE),
        ("order", "I'd like to", Intent.ANSWER, Failure.INCOMPLETE),
        ("place", "I want to eat at", Intent.ANSWER, Failure.INCOMPLETE),
        ("allergies", "I'm allergic to ...", Intent.ANSWER, Failure.INCOMPLETE),
        ("size", "Yes", Intent.ANSWER, Failure.INCOMPLETE),
        ("phone", "I'd like a chicken sandwich", Intent.ANSWER, Failure.MISUNDERSTOOD),
        ("size", "When do you close?", Intent.QUESTION, None),
        ("size", "I have no idea what you're talking about", Intent.NOT_UNDERSTOOD, None),
    ],
)
def test_a_miss_says_why(read, stage, text, intent, failure):
    found = read(stage, text)
    assert (found.met, found.intent, found.failure) == (False, intent, failure)


def test_a_follow_up_is_judged_by_its_own_examples(judge, diner):
    place = diner.stage("place")

    def meets(text):
        return judge.read(diner, place, place.follow_ups[0], text, intent=None, done=()).met

    assert meets("Four")
    assert not meets("To go, please.")


@pytest.mark.parametrize(
    ("text", "branches"),
    [
        ("Yes, shellfish", {"allergies": 0}),
        ("Yes", {"allergies": 0}),
        ("I am allergic to wheat", {"allergies": 0}),
        ("No, but I'm allergic to cats", {"allergies": 0}),
        ("No, I'm not allergic", {}),
        ("I'm not allergic to peanuts", {}),
    ],
)
def test_a_branch_minds_negation(read, text, branches):
    found = read("allergies", text)
    assert (found.met, found.branches) == (True, branches)


def test_an_event_is_set_off_only_at_its_own_step(read):
    assert read("order", "Get me your manager, please").event == "manager"
    assert read("order", "I want a burger").event is None
    assert read("size", "Get me your manager, please").event is None


def test_a_fair_question_gets_its_authored_answer(read):
    asked = read("size", "where can I find the toilet")
    assert (asked.met, asked.intent, asked.answer.en) == (False, Intent.QUESTION, "It's at the back.")
    added = read("size", "Large, please. Is there wifi here?")
    assert (added.met, added.answer.en) == (True, "The wifi is free.")
    assert read("size", "Where is the nearest bank?").answer is None


def test_later_goals_are_found_without_cues(read):
    assert read("order", "A large pizza to go").also_met == ("size", "place")
    assert read("order", "A large pizza to go", done={"size"}).also_met == ("place",)
    assert read("order", "A pizza, please").also_met == ()
    assert read("order", "I want to go home").also_met == ()


@pytest.mark.parametrize(
    ("text", "also_met"),
    [
        ("A burger, and you can reach me on 555 0166", ("phone",)),
        ("I'd like a salad for takeaway", ("place",)),
        ("A sandwich for my brother", ()),
        ("Two burgers, I have been driving since six", ()),
    ],
)
def test_part_of_an_answer_can_meet_a_later_goal(read, text, also_met):
    found = read("order", text)
    assert (found.met, found.also_met) == (True, also_met)


def test_a_volunteered_answer_takes_its_branch(read):
    found = read("order", "I'll have the soup, and I'm allergic to nuts")
    assert (found.met, found.also_met, found.branches) == (True, ("allergies",), {"allergies": 0})


def test_cues_are_exact_and_do_not_count_in_an_enquiry(read, diner):
    stages = [stage.but(cues=("jumbo",)) if stage.id == "size" else stage for stage in diner.stages]
    cued = rewritten(diner, stages=stages)
    assert read("order", "Can I have a jumbo burger?", scene=cued).also_met == ("size",)
    assert read("order", "A large burger to go", scene=cued).also_met == ()
    assert read("order", "A burger, please. How big is the jumbo?", scene=cued).also_met == ()


def test_threads_read_as_one_does(read, diner):
    turns = [(stage.id, text) for stage in diner.stages for text in ("A large salad", "Yes, eggs", "我要汉堡")]
    unseen = rewritten(diner, minutes=6)
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda turn: read(*turn, scene=unseen), turns))
    assert together == [read(*turn) for turn in turns]


def test_the_smallest_scene_can_be_judged(read, diner):
    stage = {"id": "agree", "goal": "Agree.", "lines": {"A1": "OK?"}, "starter": "...", "examples": ["Yes."]}
    tiny = rewritten(diner, stages=[stage], events=[], answers=[])
    assert read("agree", "Yes, sure", scene=tiny).met
    assert not read("agree", "Trains are long", scene=tiny).met


PIECES = ["I", "no", "large", "to go", "how much", ",", "?", "...", "and", "我", "怎么说", "[phone number]", "\n", "2"]


@settings(max_examples=150)
@given(
    text=st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join),
    stage=st.sampled_from(["order", "allergies", "price", "manager"]),
)
def test_any_message_gets_a_coherent_assessment(read, text, stage):
    found = read(stage, text)
    assert not found.met or (found.intent is Intent.ANSWER and found.failure is None)
    assert found.met or found.failure or found.intent is not Intent.ANSWER
    assert stage not in found.also_met
    assert set(found.branches) <= {stage, *found.also_met}


@pytest.mark.processes
def test_importing_loads_no_model_runtime():
    check = "import sys, tutor.understanding; sys.exit('onnxruntime' in sys.modules or 'onnx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
