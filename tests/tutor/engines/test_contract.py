"""What both engines must do."""

import asyncio
from dataclasses import replace

import pytest

from scenarios.terms import Level
from tests.fakes.model_api import follows_the_script, meets, misses
from tests.support.bakery import BAKERY
from tests.support.rehearsal import Rehearsal
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Intent, mend
from tutor.lesson.policy.role_memory import spoken
from tutor.text.words import has_chinese

pytestmark = pytest.mark.models

FAULTY = "My daughter want a white loaf."


@pytest.fixture(params=["offline", "model"])
def engine(request, model_engines):
    return getattr(model_engines, request.param)


def at(play):
    return Situation(BAKERY, play.lesson, "en", Tally())


async def test_an_answer_meets_its_goal_and_those_it_volunteers(engine, model_api):
    model_api.will("assess", meets(also_met=["slicing"]))
    found = await engine.assess(at(Rehearsal()), Say(text="A sliced brown loaf, please"), None)
    assert (found.met, found.also_met, found.mistakes) == (True, ("slicing",), ())


async def test_off_topic_talk_does_not(engine, model_api):
    model_api.will("assess", misses("off_topic", intent="off_topic"))
    assert not (await engine.assess(at(Rehearsal()), Say(text="I watched a football match last night"), None)).met


async def test_a_branch_is_recognised(engine, model_api):
    model_api.will("assess", meets(branches={"cake": 0}))
    found = await engine.assess(at(Rehearsal(stage="cake")), Say(text="Yes, I'd love a big cake"), None)
    assert found.branches == {"cake": 0}


async def test_an_error_is_located_in_the_learners_words(engine, model_api):
    model_api.will("assess", {"errors": [{"wrong": "want", "right": "wants", "type": "Agreement"}]})
    found = await engine.proofread(FAULTY, Tally())
    assert (mend(FAULTY, found.mistakes), found.mistakes[0].type) == ("My daughter wants a white loaf.", "agreement")


async def test_chinese_is_given_its_english(engine, model_api):
    model_api.will("assess", misses(intent="chinese", english="Two baguettes, please."))
    found = await engine.assess(at(Rehearsal()), Say(text="请给我两根法棍。"), Intent.CHINESE)
    assert (found.met, found.english) == (False, "Two baguettes, please.")


async def test_the_role_asks_the_next_question(engine, model_api):
    model_api.will("speak", follows_the_script)
    play = Rehearsal().answers()
    assert (await engine.speak(at(play), play.decision.cue)).en.endswith("Shall I slice it for you?")


async def test_the_last_line_is_translated_and_simplified(engine, model_api):
    model_api.will("explain", {"chinese": "要哪种面包？", "simpler": "What bread do you want?"})
    explanation = await engine.explain(at(Rehearsal()))
    assert (has_chinese(explanation.chinese), explanation.simpler) == (True, "What bread do you want?")


async def test_offline_a_question_is_not_offered_as_its_own_simpler_form(offline):
    situation = at(Rehearsal())
    easiest = situation.task.line(Level.A1)
    explanation = await offline.explain(replace(situation, lesson=spoken(situation.lesson, easiest, by_model=False)))
    assert (explanation.line, explanation.simpler) == (easiest.en, None)


async def test_a_crowd_that_makes_one_error_is_corrected_to_the_last(offline):
    found = await asyncio.gather(*(offline.proofread(FAULTY, Tally()) for _ in range(20)))
    assert all(each.mistakes for each in found)
