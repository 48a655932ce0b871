from dataclasses import replace

import pytest

from scenarios.terms import Level
from tests.support.people import Learner, choice
from tests.support.scripted_speech import ScriptedSpeech

TABLE, DRINK = "A table for two, please.", "Just water."
EASY_DRINK, HARD_DRINK = "What would you like to drink?", "something to drink while you look"


async def dining(learner, level):
    await learner.says(f"/level {level}")
    await learner.says("/scene restaurant")
    return learner


@pytest.fixture
def listener(services):
    return Learner(replace(services, speech=ScriptedSpeech()))


async def test_easier_changes_this_line_the_next_and_the_next_scene_s(learner):
    await dining(learner, "B1")
    assert "How many people?" in (await learner.says("/easier"))[-1].text
    assert EASY_DRINK in (await learner.says(TABLE)).text
    assert "How many people?" in (await learner.says("/scene restaurant"))[-1].text


async def test_harder_goes_back_to_the_very_level_that_was_left(learner):
    await dining(learner, "C1")
    await learner.says("/easier")
    assert "C1" in (await learner.says("/harder")).text
    assert HARD_DRINK in (await learner.says(TABLE)).text


async def test_slower_slows_every_line_until_faster(listener):
    await listener.says("/voice always")
    await dining(listener, "B1")
    await listener.listens()
    heard = []
    for text in ("/slower", TABLE, "/faster", DRINK, "/faster"):
        await listener.says(text)
        heard += await listener.listens()
    assert [voice.slow for voice in heard] == [True, True, False, False, False]
    assert HARD_DRINK in heard[1].text
    assert [voice.level for voice in heard[-2:]] == [Level.B1, Level.C1]


async def test_for_a_reader_slower_means_simpler_until_faster(learner):
    await dining(learner, "B1")
    await learner.says("/slower")
    assert EASY_DRINK in (await learner.says(TABLE)).text
    await learner.says("/faster")
    assert "Tonight there's steak" in (await learner.says(DRINK)).text


async def test_slower_leaves_their_level_as_it_is(learner):
    await dining(learner, "B1")
    assert "Your level" not in (await learner.says("/slower")).text
    assert "· B1 ·" in (await learner.says("/scene restaurant")).text


@pytest.mark.parametrize(("step", "level"), [("/easier", "A2"), ("/harder", "B2")])
async def test_between_scenes_a_step_offers_scenes_and_the_last_one_again(learner, step, level):
    await dining(learner, "B1")
    for text in (TABLE, "/end"):
        await learner.says(text)
    assert f"· {level} ·" in (await learner.taps(choice(await learner.says(step), "restaurant"))).text


async def test_below_the_easiest_lines_come_their_chinese_and_a_start_to_the_answer(services):
    learner = await dining(Learner(services, language="zh"), "A1")
    assert "A table for" in (await learner.says("简单一点"))[-1].text
    assert "您想喝点什么" in str((await learner.says(TABLE))[-1].footer)
    await learner.says("难一点")
    assert "我们有牛排" not in str((await learner.says(DRINK))[-1].footer)


async def test_when_nothing_is_easier_it_says_so_and_helps(learner):
    await dining(learner, "A1")
    notice, hint = await learner.says("/easier")
    assert "no easier way" in notice.text
    assert "A table for" in hint.text


async def test_a_result_counts_at_the_easiest_level_played_and_says_so(learner, database):
    await dining(learner, "B1")
    for text in (TABLE, "/easier", DRINK, "/harder"):
        await learner.says(text)
    assert "levels A2 to B1" in (await learner.says("/end")).text
    assert await database.pool.fetchval("SELECT summary->>'level' FROM results") == "A2"


async def test_undo_takes_back_the_answer_and_not_the_change_of_level(learner):
    await dining(learner, "B1")
    for text in (TABLE, "/easier", "/undo"):
        await learner.says(text)
    assert EASY_DRINK in (await learner.says(TABLE)).text


async def test_a_model_is_told_each_step_down(with_model, model_api):
    model_api.will_always("speak", "How many people?")
    learner = await dining(Learner(with_model), "A2")
    await learner.says("/easier")
    await learner.says("/easier")
    at_a2, at_a1, supported = model_api.prompts("speak")
    assert ["level is A1" in each for each in (at_a2, at_a1, supported)] == [False, True, True]
    assert ["very short" in each for each in (at_a1, supported)] == [False, True]


async def test_the_placement_keeps_its_questions(learner):
    await learner.says("/placement")
    assert "no easier way" in (await learner.says("/easier")).text
