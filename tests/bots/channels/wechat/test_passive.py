"""An account without the customer-service API. Successive deliveries reach different receivers."""

import asyncio

import pytest

from bots.channels.wechat.passive import Pace
from bots.channels.wechat.receiving import tidy
from storage.queue import outbox
from tests.support.bakery import ANSWERS
from tests.support.wechat import SEND, USER, hold_summaries, on_wechat

NO_TIME = Pace(answer_by=0, hung_up_by=0, find_out_by=60)


@pytest.fixture
async def follower(services):
    async with on_wechat(services, can_push=False) as follower:
        yield follower


@pytest.fixture
async def hurried(services):
    """Each delivery gets one look at the outbox, and the worker is slower than that until it is told to finish."""
    async with on_wechat(services, NO_TIME, can_push=False) as follower:
        follower.worker.awake.clear()
        yield follower


async def test_the_very_first_message_is_answered_and_the_account_is_remembered(follower, wechat):
    assert "欢迎" in await follower.follows()
    calls = wechat.calls[SEND]
    assert "🎬" in await follower.says("1")
    assert wechat.calls[SEND] == calls


async def test_a_refused_send_alone_is_enough_to_notice(services):
    async with on_wechat(services) as follower:
        follower.wechat.failures[SEND].append(48001)
        assert "欢迎" in await follower.follows()
        assert follower.wechat.received[USER][0]["passive"]


async def test_an_account_that_gets_verified_is_noticed_within_the_hour(follower, wechat, clock):
    await follower.says("/scene bakery")
    clock.advance(hours=1)
    assert "💡" in await follower.says("提示")
    wechat.can_push = True
    clock.advance(hours=1)
    await follower.says("提示")
    assert [each.get("passive", False) for each in wechat.received[USER]] == [True, True, False]


async def test_a_slow_answer_goes_in_the_response_to_a_resend_and_again_if_that_is_lost(hurried):
    wechat, message = hurried.wechat, hurried.writes("/scene bakery")
    with pytest.raises(Exception, match="disconnected"):
        await wechat.post(*wechat.request(message))
    await hurried.worker.finish()
    second, third = [wechat.read_reply((await wechat.post(*wechat.request(message)))[1], USER) for _ in range(2)]
    assert "面包店" in second["text"]["content"]
    assert third == second


async def test_a_slower_answer_is_fetched_by_a_word_that_is_not_a_turn(hurried, db):
    wechat = hurried.wechat
    assert await wechat.push(hurried.writes("/scene bakery")) == 3
    assert "「查看」" in hurried.reads()
    await wechat.push(hurried.writes("查看"))
    assert "「查看」" in hurried.reads()
    await hurried.worker.finish()
    assert "Which bread" in await hurried.chooses("查看")
    assert "没有待查看" in await hurried.says(" 查 看。")
    assert await db.fetchval("SELECT count(*) FROM inbox") == 1


async def test_what_does_not_fit_follows_by_the_same_word(follower):
    await follower.says("/scene bakery")
    await hold_summaries(follower, [" ".join(f"Sentence {number} is here." for number in range(200))])
    pages = [await follower.says(ANSWERS[0])]
    assert "slice" in pages[0]
    while "「查看」" in pages[-1]:
        pages.append(await follower.says("查看"))
    assert [int(part.split()[0]) for part in "".join(pages).split("Sentence ")[1:]] == list(range(200))


async def test_two_messages_at_once_are_each_answered_once(follower, wechat):
    await follower.follows()
    await asyncio.gather(*(wechat.push(follower.writes(text)) for text in ("/first", "/second")))
    replies = follower.reads()
    assert replies.count("/first") == replies.count("/second") == 1


async def test_without_the_media_api_the_learner_is_asked_to_type(follower, wechat):
    wechat.failures["media/get"].append(48001)
    await follower.says("/language en")
    assert "type your answer" in await follower.sends(wechat.voice(USER, b"#!AMR\n"))


async def test_text_that_would_break_the_xml_is_answered(follower):
    assert "a]]>b" in await follower.says("/scene a]]>\x08b")


async def test_a_reply_is_kept_only_while_a_resend_can_come(follower, db, clock):
    assert "zebra" in await follower.says("/scene zebra")
    clock.advance(minutes=2)
    await tidy(follower.services)
    assert await db.fetchval("SELECT reply FROM wechat_exchanges") == ""


async def test_a_strange_failure_earns_a_resend_rather_than_an_error_page(hurried, monkeypatch):
    async def broken(*_):
        raise KeyError

    wechat, message = hurried.wechat, hurried.writes("/scene bakery")
    with monkeypatch.context() as patch, pytest.raises(Exception, match="disconnected"):
        patch.setattr(outbox, "current_texts", broken)
        await wechat.post(*wechat.request(message))
    await hurried.worker.finish()
    assert "面包店" in await hurried.sends(message)
