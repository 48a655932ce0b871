"""Sends are few, and what cannot go now goes later."""

import asyncio

import pytest

from storage.queue import upkeep
from tests.support.bakery import ANSWERS
from tests.support.recordings import note
from tests.support.wechat import SEND, USER, hold_summaries

SUMMARY = "🏁"


@pytest.mark.models
async def test_a_spoken_turn_is_one_text_and_then_voice(follower, wechat):
    await follower.says("/scene bakery")
    reply = await follower.speaks("Can I have some brown bread?")
    assert [each["msgtype"] for each in wechat.received[USER]] == ["text", "text", "voice"]
    assert reply.index("🎤") < reply.index("slice")


@pytest.mark.models
@pytest.mark.parametrize("code", [45015, 45047])
async def test_a_refused_summary_waits_for_the_next_message_and_comes_once(follower, wechat, db, clock, code):
    for text in ("/scene bakery", "/voice always", *ANSWERS[:-1]):
        await follower.says(text)
    wechat.failures[SEND].append(code)
    assert await follower.says(ANSWERS[-1]) == ""
    calls = wechat.calls[SEND]
    assert await upkeep.stranded_chats(db, ["wechat"], clock()) == []
    assert await follower.waits(days=30) == ""
    await upkeep.delete_old_rows(db, clock())
    assert wechat.calls[SEND] == calls

    back = await follower.says("/scene taxi")
    assert back.index(SUMMARY) < back.index("🎬")
    assert "Enjoy your bread" not in back
    assert SUMMARY not in await follower.says("提示")


async def test_a_tap_earns_one_minute_and_we_keep_count_ourselves(follower, wechat, clock):
    await follower.says("/scene bakery")
    follower.worker.awake.clear()
    await wechat.push(wechat.event(USER, "CLICK", "/end"))
    assert await follower.waits(seconds=61) == ""
    assert SUMMARY in await follower.says("查看")


async def test_held_rows_keep_their_order_and_never_crowd_out_the_answer_or_its_voice(follower, wechat):
    await follower.says("/scene bakery")
    await follower.says("/voice always")
    await hold_summaries(follower, [f"Summary {number}. " + "word " * 250 for number in range(5)])
    seen = len(wechat.received[USER])
    first = await follower.says(ANSWERS[0])
    assert [each["msgtype"] for each in wechat.received[USER][seen:]] == ["text", "text", "voice"]
    assert first.index("Summary 1") < first.index("slice") < first.index("查看")
    everything = first + await follower.says(ANSWERS[1]) + await follower.says(ANSWERS[2])
    assert [part[0] for part in everything.split("Summary ")[1:]] == list("01234")


async def test_a_burst_of_messages_is_answered_within_the_one_grant_that_is_left(follower, wechat):
    await follower.says("/scene bakery")
    follower.worker.awake.clear()
    for number in range(9):
        await wechat.push(follower.writes(f"/nothing{number}"))
    replies = await follower.waits(seconds=1)
    assert [part[0] for part in replies.split("/nothing")[1:]] == list("012345678")


@pytest.mark.models
async def test_the_closing_line_does_not_wait_for_pronunciation(follower, wechat, monkeypatch):
    scored = asyncio.Event()

    async def slow_appraisal(heard, **_):
        await scored.wait()

    monkeypatch.setattr(follower.services.speech, "appraise", slow_appraisal)
    for text in ("/scene bakery", *ANSWERS[:-1]):
        await follower.says(text)
    seen = len(wechat.received[USER])
    follower.services.now.advance(seconds=10)
    await wechat.push(wechat.voice(USER, note("By credit card, please.", "amr")))
    await wechat.changes.until(lambda: wechat.received[USER][seen:])
    scored.set()
    await follower.worker.finish()
    closing, summary, voice = wechat.received[USER][seen:]
    assert "Enjoy your bread" in closing["text"]["content"]
    assert summary["text"]["content"].startswith(SUMMARY)
    assert voice["msgtype"] == "voice"


@pytest.mark.parametrize("code", [-1, 45011, 45009])
async def test_a_passing_refusal_is_tried_again_later(follower, wechat, code):
    await follower.follows()
    wechat.failures[SEND].append(code)
    assert await follower.says("/scene bakery") == ""
    assert "面包店" in await follower.waits(seconds=61)


async def test_nothing_more_is_sent_to_someone_who_is_not_a_follower(follower, wechat):
    await follower.follows()
    wechat.failures[SEND].append(43004)
    await follower.says("/scene bakery")
    assert await follower.waits(minutes=10) == ""
    assert wechat.calls[SEND] == 2


async def test_a_held_row_that_wechat_rejects_does_not_take_the_answer_with_it(follower, wechat):
    await follower.follows()
    await hold_summaries(follower, ["Unwelcome words."])
    wechat.banned_words.append("Unwelcome")
    assert (await follower.says("/scene bakery")).startswith("🎬")


async def test_an_answer_that_wechat_rejects_does_not_take_a_held_summary_with_it(follower, wechat):
    await follower.follows()
    await hold_summaries(follower, ["Well played."])
    wechat.banned_words.append("unwelcome")
    assert await follower.says("/scene unwelcome") == "Well played."
