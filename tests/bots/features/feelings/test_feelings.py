import pytest

from tests.fakes.model_api import Status
from tests.support.people import Learner
from tutor.questions.feelings import Step, feeling_in


@pytest.mark.models
@pytest.mark.parametrize(
    ("said", "sentence", "step"),
    [
        ("真的好难啊", "不容易", "I'd like"),
        ("I feel really nervous", "nervous", "Start like this"),
        ("my manager yelled at me today", "upsetting", "Which bread"),
        ("it's so boring", "enjoy more", "enjoy more"),
    ],
)
async def test_a_feeling_gets_a_sentence_that_fits_and_a_step(learner, said, sentence, step):
    stage = (await learner.says("/scene bakery")).stage
    replies = await learner.says(f"/feeling {said}")
    assert sentence in replies[0].text.splitlines()[0]
    assert step in replies[-1].text
    assert replies.stage == stage


async def test_a_model_answers_the_very_thing_that_was_said(with_model, model_api):
    model_api.will("feeling", {"reply": "Being shouted at hurts.", "step": "rest"})
    [reply] = await Learner(with_model).says("/mood my boss shouted at me")
    assert reply.text.startswith("Being shouted at hurts.")
    assert reply.by_model


async def test_distress_that_only_the_model_sees_gets_the_helpline(with_model, model_api):
    model_api.will("feeling", {"distress": True, "reply": "Cheer up!"})
    text = (await Learner(with_model).says("/mood it was another of those days")).text
    assert "12356" in text
    assert "Cheer up" not in text


@pytest.mark.models
async def test_an_authored_sentence_stands_in_for_a_model_that_fails(with_model, model_api):
    model_api.will("feeling", Status(500))
    assert "rest" in (await Learner(with_model).says("/mood I'm so tired")).text


@pytest.mark.models
async def test_someone_who_fears_they_did_badly_hears_how_they_did(learner):
    for text in ("/level B1", "/scene restaurant", "A table for two, please.", "/end"):
        await learner.says(text)
    assert "Answers that worked: 1. Sentences to mend: 0." in (await learner.says("/feeling was I really bad?")).text


@pytest.mark.models
async def test_a_beginner_lost_in_a_hard_scene_is_helped_in_chinese_and_keeps_their_level(learner):
    for text in ("/language zh", "/level A1", "/scene work_meeting"):
        await learner.says(text)
    assert "对方说的是" in (await learner.says("/feeling 好难，完全不懂")).text
    eased = (await learner.says("/easier")).text
    assert "更简单的场景" in eased
    assert "级别已设为" not in eased
    assert "Goals met" not in (await learner.says("/end")).text


@pytest.mark.models
@pytest.mark.parametrize("said", ["我进步了没有 觉得自己好笨", "我进步了吗", "I passed, but I'm so tired"])
def test_no_doubt_or_trouble_is_cheered(said):
    assert feeling_in(said).step is not Step.ONWARD
