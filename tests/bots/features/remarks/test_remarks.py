"""Without a model, a free talk does not swallow what was meant for the coach, a review or a question of ours."""

import pytest

from tests.support.bakery import ANSWERS
from tests.support.cards import BAGS, WORKS, Deck
from tests.support.wechat import on_wechat

pytestmark = pytest.mark.models


async def after_a_summary(learner):
    for said in ("/scene bakery", ANSWERS[0], "/end"):
        await learner.says(said)


async def test_questions_after_a_summary_are_for_the_coach_and_news_opens_a_talk(learner):
    await after_a_summary(learner)
    for said in (
        "Was there really nothing I could have phrased better? I'd like some tougher feedback.",
        "leave 不是离开吗？我是要住在女儿家，不是离开呀",
        "好吧。那 Which gate should I go 后面要不要加 to？",
        'so I say "my head is hurt"?',
    ):
        assert "Sam" not in (await learner.says(said)).text
    assert "Sam" in (await learner.says("I played football with my brother today.")).text


async def test_a_corrected_sentence_said_again_is_checked(learner, services):
    await after_a_summary(learner)
    await Deck(services).add(WORKS)
    for said in ("He works in a bank.", "好吧。那我再说一遍：He works in a bank."):
        assert "“He works in a bank" in (await learner.says(said)).text


async def test_asking_which_level_keeps_the_levels_on_offer(services):
    async with on_wechat(services) as learner:
        await learner.says("你好")
        assert "简单的句子" in await learner.says("我六年级，应该选哪个呀")
        assert "🎬" in await learner.says("嗯…好吧 1")


async def test_a_number_after_some_hesitation_takes_up_an_offer(services):
    async with on_wechat(services) as learner:
        for said in ("你好", "/hint"):
            await learner.says(said)
        assert "🎬" in await learner.says("嗯…好吧 1")


@pytest.mark.parametrize(
    "said", ["I don't want free chat. I want to review my mistakes.", "I worked. 不聊了，我想复习一下错题"]
)
async def test_a_review_asked_for_in_a_talk_gets_its_answer(learner, services, said):
    await learner.says("/talk")
    await Deck(services).add(WORKS, BAGS)
    asked = (await learner.says(said)).text
    assert WORKS.text in asked
    assert "⏸" not in asked
    assert BAGS.text in (await learner.says(WORKS.correction.mended)).text


@pytest.mark.parametrize(
    ("said", "switches"), [("yes switch", True), ("OK, switch please", True), ("no, carry on", False)]
)
async def test_a_buttons_words_answer_its_question_in_a_scene(learner, said, switches):
    for each in ("/scene bakery", ANSWERS[0]):
        await learner.says(each)
    assert "in the middle of" in (await learner.says("let's just talk")).text
    heard = (await learner.says(said)).text
    assert ("Free talk" if switches else "We're in") in heard
