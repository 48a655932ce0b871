"""A reply to an earlier line is about that line."""

from dataclasses import replace

import pytest

from bots.base.messages import Incoming
from bots.channels.wechat.pushes import translate
from bots.pipeline.intake import MAX_CHARACTERS
from tests.support.bakery import ANSWERS
from tests.support.channels import CHANNELS, CHAT, on_telegram
from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech

FIRST, FIRST_IN_CHINESE = "Good morning! Which bread would you like today?", "早上好！今天想要哪种面包？"
SECOND_IN_CHINESE = "要帮你切片吗？"


@pytest.fixture(params=["telegram", "wechat"])
async def person(request, services):
    """At the second question."""
    async with CHANNELS[request.param](services) as person:
        await person.says("/language en")
        await person.says("/scene bakery")
        await person.says(ANSWERS[0])
        yield person


async def test_the_meaning_of_an_earlier_line_is_given_and_the_scene_stays_where_it_is(person):
    for asking in ("what does that mean?", "这句话是什么意思", "/translate", "翻译"):
        answer = await person.replies(FIRST, asking)
        assert FIRST_IN_CHINESE in answer
        assert SECOND_IN_CHINESE not in answer
    assert "2/4" in await person.says(ANSWERS[1])


async def test_a_reply_to_the_latest_line_is_like_any_message(person):
    assert await person.replies("slice it", "/translate") == await person.says("/translate")
    assert "2/4" in await person.replies("slice it", ANSWERS[1])


async def test_a_line_joined_from_two_texts_is_explained_after_its_scene_has_ended(person):
    await person.says("/end")
    assert f"选得好。{SECOND_IN_CHINESE}" in await person.replies("Good choice. Shall I", "what does that mean?")


async def test_an_earlier_line_can_be_heard_slowly_and_practised(services):
    learner = Learner(replace(services, speech=ScriptedSpeech()))
    await learner.says("/scene bakery")
    await learner.says(ANSWERS[0])
    for command, is_slow in (("/repeat", True), ("/say", False)):
        await learner.sends(command, quoted=f"💬 Baker\n{FIRST}\n\n🎯 Ask for some bread. ○○○○ 0/4")
        await learner.waits()
        assert [(voice.text, voice.slow) for voice in await learner.listens()] == [(FIRST, is_slow)]


async def test_a_selected_word_is_looked_up(services):
    async with on_telegram(services) as person:
        await person.says("/scene bakery")
        answer = await person.replies(FIRST, "什么意思", selected="bread")
        assert "📖 bread" in answer
        assert "面包" in answer


async def test_a_line_that_no_author_translated_is_put_to_the_model(playing, model_api):
    model_api.will("ask", "It asks if you have tried it.")
    await playing.sends("what does that mean?", quoted="💬 Baker\nHave you ever had our rye before?")
    assert "It asks if you have tried it." in (await playing.waits()).text
    assert "our rye before" in str(model_api.requests["ask"])
    assert not model_api.requests["explain"]


async def test_what_is_quoted_is_masked_and_limited_before_it_is_stored(services):
    async with on_telegram(services) as person:
        earlier = person.telegram.message(CHAT, caption="Call 13812345678. " * 200)["message"]
        await person.telegram.push(person.telegram.message(CHAT, text="?", reply_to_message=earlier))
        stored = Incoming(**await services.database.pool.fetchval("SELECT message FROM inbox"))
    assert stored.quoted.startswith("Call [phone number].")
    assert len(stored.quoted) <= MAX_CHARACTERS
    assert not any(map(str.isdigit, stored.quoted))


@pytest.mark.parametrize(
    ("quotation", "quoted"),
    [
        ("「英语角：Time: 7:30?」", "Time: 7:30?"),
        ('"Tutor: Two, please."', "Two, please."),
        ("「Tutor：[图片]」", ""),
        ('「Tutor：[语音] 3"」', ""),
        ('「Tutor：Pick /::)\n<a href="weixin://bizmsgmenu?a=b">One</a>」', "Pick \nOne"),
    ],
)
def test_wechats_quotation_is_parted_from_the_writers_words(quotation, quoted):
    fields = {"ToUserName": "us", "FromUserName": "them", "CreateTime": "1", "MsgType": "text", "MsgId": "1"}
    incoming = translate(fields | {"Content": f"{quotation}\n- - - - - - - -\nwhy?"}).incoming
    assert (incoming.quoted, incoming.text) == (quoted, "why?")


@pytest.mark.models
async def test_words_that_are_no_listed_phrasing_ask_about_the_quoted_line_too(learner):
    await learner.says("/scene bakery")
    await learner.says(ANSWERS[0])
    for asking in ("what does this mean?", "这是什么意思"):
        await learner.sends(asking, quoted=f"💬 Baker\n{FIRST}")
        assert FIRST_IN_CHINESE in (await learner.waits()).text
