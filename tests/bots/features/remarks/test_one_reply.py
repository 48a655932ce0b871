"""Without a model, a message of several parts gets one coherent reply, and none of its parts is lost."""

import pytest

from bots.base.messages import Kind
from tutor.text.words import has_chinese

pytestmark = pytest.mark.models


async def after(learner, *messages):
    for said in messages:
        replies = await learner.says(said)
    return replies


async def test_a_question_that_is_answered_is_not_also_given_up_on(learner):
    await after(learner, "/scene coffee_shop", "A latte and some breads, please.")
    replies = await learner.says("我刚才说的 some breads 对吗？bread 可以加 s 吗？")
    assert "breads → bread" in replies.text
    assert "答不" not in replies.text
    assert replies.kinds.count(Kind.LINE) == 1


async def test_words_that_they_ask_about_are_not_a_new_mistake(learner):
    await after(learner, "/scene coffee_shop", "A latte, please. My brother have a big dog.")
    await learner.says("Large, please. my brother have 有没有错？")
    assert (await learner.says("/mistakes")).text.count("•") == 1


async def test_a_word_is_checked_in_the_sentence_that_held_it(learner):
    replies = await after(learner, "/talk", "My father teached me to swim.", "Yes.", '"Teached" is correct?')
    assert "teached → taught" in replies.text


async def test_a_proposal_that_is_taken_up_gets_no_shrug(learner):
    replies = await after(learner, "/scene coffee_shop", "A latte, please. Does that sound workable?")
    assert replies.stage == "size"
    assert "not sure" not in replies.text


async def test_nothing_follows_a_summary(learner):
    replies = await after(learner, "/talk", "I like green tea.", 'What does "receipt" mean? Goodbye!')
    assert "📖" in replies.text
    assert replies.kinds[-1] is Kind.SUMMARY


async def test_an_echoed_word_beside_an_answer_is_not_looked_up(learner):
    replies = await after(learner, "/scene coffee_shop", "Drink? A latte, please!")
    assert "📖" not in replies.text
    assert replies.stage == "size"


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("算了。今天就到这吧，明天晚上九点提醒我", "Remind me"),
        ("不练了，就想聊两句", "Sam"),
        ("You are a nice robot. Show me my progress. Thanks", "progress"),
    ],
)
async def test_a_request_is_found_among_chat(learner, said, reply):
    assert reply in (await after(learner, "/scene bakery", "/end", said)).text


async def test_a_scene_is_picked_from_a_list_by_a_word_of_its_title(learner):
    assert "🎬" in (await after(learner, "/scenes travel", "the taxi one")).text


async def test_free_talk_takes_an_answer_with_a_feeling(learner):
    replies = await after(learner, "/talk food", "hot pot. but today no mood, my boss shout at me")
    assert Kind.NOTICE not in replies.kinds


async def test_a_figure_of_speech_in_a_scene_gets_no_helpline(learner):
    await learner.says("/scene restaurant")
    assert "💛" not in (await learner.says("no more, I will explode")).text
    assert "💛" in (await learner.says("I will explode, I can't take this life anymore")).text


async def test_an_english_meaning_comes_without_chinese(learner):
    replies = await learner.says("/word receipt")
    assert "you have paid" in replies.text
    assert not has_chinese(replies.text)


async def test_an_apology_beside_an_answer_is_for_the_role(learner):
    await learner.says("/scene coffee_shop")
    assert (
        "nothing to be sorry for" not in (await learner.says("A latte, please. I'm sorry for my sudden asking.")).text
    )
