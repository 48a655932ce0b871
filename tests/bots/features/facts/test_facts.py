"""From what a learner says to what is remembered."""

import asyncio
from dataclasses import replace

import pytest

from bots.pipeline import errands
from tests.fakes.model_api import Held, Status
from tests.support import bakery
from tests.support.memory import facts, found, tables_holding, tells
from tests.support.people import Learner, background_work, choice
from tutor.engines.fallback import Engines
from tutor.tutor import Tutor

NURSE = "I work as a nurse", "Works as a nurse"
COOK = "I was cooking for guests all night again", "Works as a cook"


async def later(services, **time):
    services.now.advance(**time)
    await background_work(services)


async def test_a_scenes_remarks_are_read_afterwards_in_one_call(learner, services, model_api):
    await learner.says("/scene bakery")
    await learner.says("A white loaf. In real life I am vegetarian.")
    await learner.says("Leave it whole, my cat likes to sit on it.")
    await background_work(services)
    assert not model_api.requests["extract"]

    model_api.will("extract", found("I am vegetarian", "Is vegetarian", fact_zh="吃素"))
    await learner.says("/end")
    await background_work(services)
    (prompt,) = model_api.prompts("extract")
    assert all(part in prompt for part in ("vegetarian", "my cat", "Which bread", bakery.BAKERY.setting.en))
    assert "Is vegetarian · 2030-03-04" in (await learner.says("/memory")).text
    assert not await tables_holding(services.database.pool, "my cat")


async def test_trivial_turns_cost_no_call(learner, services, model_api):
    for text in ("Hello!", "/scene bakery", *bakery.ANSWERS):
        await learner.says(text)
    await later(services, hours=1)
    assert not model_api.requests["extract"]


async def test_nothing_waits_without_a_model(services, offline):
    await Learner(replace(services, tutor=Tutor(Engines(offline)))).says(NURSE[0])
    assert not await tables_holding(services.database.pool, "nurse")


@pytest.mark.parametrize(
    "claim",
    [
        {"real": False},
        {"confidence": 0.7},
        {"quote": "I am a pilot"},
        {"message": 2},
        {"fact": "Works as a nurse at Ruijin Hospital"},
        {"fact": "是护士"},
        {"confidence": "high"},
    ],
)
async def test_a_claim_that_is_acted_unsure_invented_or_identifying_is_dropped(learner, services, model_api, claim):
    model_api.will("extract", {"facts": [found(*NURSE)["facts"][0] | claim]})
    await learner.says("/scene bakery")
    await learner.says(f"Rolls, please. {NURSE[0]}.")
    await later(services, minutes=5)
    assert (len(model_api.requests["extract"]), await facts(services)) == (1, [])


async def test_the_model_never_sees_a_phone_number(learner, model_api):
    await tells(learner, model_api, "I work as a nurse, call me on 138 0013 8000", NURSE[1], quote=NURSE[0])
    assert "0013" not in model_api.prompts("extract")[0]


async def test_a_turn_that_is_taken_back_is_not_read(learner, services, model_api):
    await learner.says("/scene bakery")
    await learner.says("Rolls. In real life I am a veterinarian.")
    await learner.edits("Rolls. In real life I am a vegetarian.")
    model_api.will("extract", {"facts": []})
    await later(services, minutes=5)
    (prompt,) = model_api.prompts("extract")
    assert ("am a vegetarian" in prompt, "veterinarian" in prompt) == (True, False)


async def test_a_turn_taken_back_while_it_is_being_read_leaves_no_fact(learner, services, model_api):
    await learner.says("/scene bakery")
    await learner.says(f"Rolls. In real life {NURSE[0]}")
    model_api.will("extract", Held(found(*NURSE), release := asyncio.Event()))
    services.now.advance(minutes=5)
    reading = asyncio.create_task(errands.run_due(services))
    await model_api.changes.until(lambda: model_api.requests["extract"])
    await learner.says("/undo")
    release.set()
    await reading
    assert await facts(services) == []


async def test_an_outage_delays_a_fact_but_no_turn_waits_for_a_day(learner, services, model_api):
    model_api.will("extract", Status(503), found(*NURSE))
    await learner.says(NURSE[0])
    await background_work(services)
    await later(services, seconds=10)
    assert await facts(services) == [NURSE[1]]

    model_api.will_always("extract", Status(503))
    await learner.says("I keep bees on the roof")
    await learner.says("/end")
    await later(services, hours=22)
    assert await tables_holding(services.database.pool, "bees") == {"remarks"}
    await later(services, hours=1)
    assert not await tables_holding(services.database.pool, "bees")


async def test_a_newer_fact_replaces_an_older_one(learner, services, model_api):
    await tells(learner, model_api, *NURSE, topic="occupation")
    await tells(learner, model_api, "I never eat meat", "Is vegetarian")
    await tells(learner, model_api, "I eat meat again now", "Eats meat", contradicts=1, changed=True)
    asked = await tells(learner, model_api, "I have a new job as a pilot", "Works as a pilot", topic="occupation")
    assert (await facts(services), asked) == (["Eats meat", "Works as a pilot"], [])


@pytest.mark.parametrize(("answer", "kept"), [("Yes", COOK[1]), ("No", NURSE[1])])
async def test_an_uncertain_conflict_is_asked_about(learner, services, model_api, answer, kept):
    await tells(learner, model_api, *NURSE)
    question = await tells(learner, model_api, *COOK, contradicts=1)
    assert NURSE[1] in question.text and COOK[1] in question.text
    assert await facts(services) == [NURSE[1]]
    await learner.taps(choice(question, answer))
    assert await facts(services) == [kept]
    assert await services.database.pool.fetchval("SELECT count(*) FROM memories") == 1


async def test_the_question_waits_for_the_end_of_the_scene_and_comes_once(learner, services, model_api):
    await tells(learner, model_api, *NURSE)
    await learner.says("/scene bakery")
    await tells(learner, model_api, *COOK, contradicts=1)
    await later(services, minutes=5)
    assert learner.reads() == []
    heard = []
    for text in ("/end", "/scene bakery", "/end"):
        await learner.says(text)
        await background_work(services)
        heard.append(COOK[1] in learner.reads().text)
    assert heard == [True, False, False]
    await learner.says("记忆 是什么")
    assert await facts(services) == [NURSE[1]]
    await learner.says("记忆 是")
    assert await facts(services) == [COOK[1]]


async def test_an_old_button_does_not_answer_a_newer_question(learner, services, model_api):
    await tells(learner, model_api, *NURSE)
    first = await tells(learner, model_api, *COOK, contradicts=1)
    await tells(learner, model_api, "I flew the plane today", "Works as a pilot", contradicts=1)
    await learner.taps(choice(first, "Yes"))
    assert await facts(services) == [NURSE[1]]


async def test_a_plan_lapses_after_its_date(learner, services, model_api):
    await tells(learner, model_api, "I go to Japan next month", "Is going to Japan in April", until="2030-04-30")
    assert "Japan" in (await learner.says("/memory", after=50 * 86400)).text
    assert "Japan" not in (await learner.says("/memory", after=10 * 86400)).text


async def test_memories_reach_the_coach_and_never_the_role(learner, services, model_api):
    await tells(learner, model_api, "I bake my own sourdough bread", "Bakes sourdough bread", keys=["bread"])
    await tells(learner, model_api, "I play the violin", "Plays the violin")
    for text in ("/scene bakery", *bakery.ANSWERS):
        await learner.says(text)
    await background_work(services)
    model_api.requests.clear()
    await learner.says("/scene bakery")
    await learner.says("全麦面包用英语怎么说")
    await learner.says("Four rolls")
    coach, role = model_api.prompts("assess")[0], "".join(model_api.prompts("speak"))
    assert [each in coach for each in ("Bakes sourdough", "goals unaided", "violin")] == [True, True, False]
    assert role and "Bakes" not in role and "unaided" not in role


async def test_a_question_is_read_for_facts_which_inform_later_answers(learner, services, model_api):
    model_api.will_always("ask", "Say it like this.")
    await learner.says("/scene bakery")
    await tells(learner, model_api, "/ask I am vegetarian, is that right?", "Is vegetarian", quote="I am vegetarian")
    assert "Outside any role-play" in model_api.prompts("extract")[0]
    await learner.says("/ask How do I check that a dish has no meat?")
    await learner.confirms("/memory remove vegetarian")
    await learner.says("/ask How do I check that a dish has no meat?")
    assert ["Is vegetarian" in prompt for prompt in model_api.prompts("ask")] == [False, True, False]


async def test_other_commands_are_not_read(learner, services, model_api):
    for text in (
        "/class new My evening class",
        "班级 新建 我的晚班",
        "/class",
        "新建班级我的早班",
        "/class",
        "/memory remove I am a nurse",
    ):
        await learner.says(text)
    assert await services.database.pool.fetchval("SELECT count(*) FROM remarks") == 0
