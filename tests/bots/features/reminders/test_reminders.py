"""The nudge, the daily reminder, and the end of an abandoned scene. The clock starts at 17:00 in Shanghai."""

from datetime import time
from zoneinfo import ZoneInfo

import pytest

from bots.chat.conversation import Conversation
from bots.pipeline.commit import commit
from bots.pipeline.router import route
from storage.queue import errands, inbox
from tests.support.bakery import ANSWERS
from tests.support.cards import WORKS
from tests.support.memory import tables_holding
from tests.support.people import background_work
from tests.support.wechat import on_wechat
from tutor.lesson.requests import Wish
from tutor.understanding.requests import Reading

SHANGHAI = ZoneInfo("Asia/Shanghai")


async def unprompted(person, hours, zone=SHANGHAI):
    """The local times at which anything arrives, looking once an hour."""
    services, arrived = person.services, []
    for _ in range(hours):
        services.now.advance(hours=1)
        if await errands.due(services.database.pool, services.now()):
            await background_work(services)
        if person.reads():
            arrived.append(f"{services.now().astimezone(zone):%a %H}")
    return arrived


@pytest.fixture
async def local(learner):
    await learner.says("/timezone Shanghai")
    return learner


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("周末别提醒，我要睡觉", "21:00, Monday to Friday"),
        ("not on night shifts, that's Wednesday and Friday", "21:00, Mon, Tue, Thu, Sat, Sun"),
        ("周末不要提醒 只要工作日", "21:00, Monday to Friday"),
        ("no weekends just mondays", "21:00, Mon ("),
        ("周末不用，只要周一", "21:00, Mon ("),
        ("8pm, not 9pm", "20:00, every day"),
        ("don't forget, on weekends", "21:00, Sat, Sun"),
    ],
)
async def test_what_is_turned_down_is_left_out(local, monkeypatch, words, then):
    await local.says("/remind 21:00")

    async def read(text, repertoire, answers=()):
        return Reading(wishes=(Wish(call="remind"),))

    monkeypatch.setattr(local.services.tutor.engines.offline, "read", read)
    assert then in (await local.confirms(words)).text


async def test_a_hanging_scene_gets_one_nudge_however_often_it_is_left(local):
    await local.says("/scene bakery")
    await local.says(ANSWERS[0], after=3600)
    assert await unprompted(local, 72) == ["Mon 20"]
    await local.says(ANSWERS[1])
    assert await unprompted(local, 72) == []


async def test_a_nudge_waits_for_the_morning(local):
    await local.says("/scene bakery", after=5 * 3600)
    assert await unprompted(local, 48) == ["Tue 09"]


async def test_without_a_zone_it_comes_at_the_hour_when_they_played(learner):
    await learner.says("/scene bakery")
    assert await unprompted(learner, 72) == ["Tue 17"]


@pytest.mark.parametrize("message", ["/end", "/remind off", "/remind OFF!", "关闭提醒", "提醒 关"])
async def test_no_nudge_after_the_end_or_when_turned_off(local, message):
    await local.says("/scene bakery")
    await local.says(message)
    await background_work(local.services)
    local.reads()
    assert await unprompted(local, 48) == []


async def test_an_ignored_reminder_is_the_last_until_the_learner_is_back(local):
    await local.says("/remind 8pm")
    assert await unprompted(local, 96) == ["Mon 20"]
    await local.says("/help")
    assert await unprompted(local, 4) == ["Fri 20"]
    await local.says("/help")
    assert await unprompted(local, 72) == ["Sat 20"]
    await local.says("/remind off")
    assert await unprompted(local, 48) == []


async def test_no_reminder_on_a_day_of_practice(local, deck):
    await deck.add(WORKS)
    for message in ("提醒 晚上八点", "/review", "works"):
        await local.says(message)
    assert await unprompted(local, 48) == ["Tue 20"]


async def test_a_nudge_and_a_reminder_do_not_pile_up(local):
    await local.says("/remind 20:00")
    await local.says("/scene bakery")
    assert await unprompted(local, 96) == ["Mon 19", "Tue 20"]


async def test_it_keeps_to_its_days_and_follows_a_change_of_zone(local):
    await local.says("/remind 9am weekends")
    await local.says("/timezone New York")
    assert await unprompted(local, 144, ZoneInfo("America/New_York")) == ["Sat 09"]


@pytest.mark.parametrize("typed", ["23:30", "凌晨3点", "25:00", "soonish"])
async def test_a_time_that_will_not_do_is_refused_and_the_old_one_stays(local, database, typed):
    await local.says("/remind ２０：００")
    assert (await local.says(f"/remind {typed}"))[0].choices
    assert await database.pool.fetchval("SELECT daily_at FROM reminders") == time(20)


async def test_one_that_was_missed_in_an_outage_is_not_sent_at_night(local, clock):
    await local.says("/remind 21:00")
    clock.advance(hours=4, minutes=30)
    assert await unprompted(local, 30) == ["Tue 21"]


@pytest.mark.parametrize(
    ("account", "when", "expected"),
    [({}, "20:00", ["Mon 20"]), ({}, "周四 20:00", []), ({"can_push": False}, "20:00", [])],
)
async def test_wechat_is_written_to_only_within_its_window(services, account, when, expected):
    async with on_wechat(services, **account) as follower:
        await follower.says(f"提醒 {when}")
        assert await unprompted(follower, 96) == expected
        assert "⏰" not in await follower.says("场景")


@pytest.mark.models
async def test_an_abandoned_scene_is_erased_even_if_the_learner_does_other_things(local, database, clock):
    await local.says("/scene bakery")
    await local.speaks("A white loaf for Zebulon, please.")
    await local.services.background.finish()
    await local.listens()
    await local.says("/review", after=29 * 86400)
    await background_work(local.services)
    assert await tables_holding(database.pool, "Zebulon")
    clock.advance(days=1, minutes=1)
    await background_work(local.services)
    assert not await tables_holding(database.pool, "Zebulon")
    assert local.reads() == []
    assert "30 days" in (await local.says(ANSWERS[1])).text
    assert "30 days" not in (await local.says("/scene bakery")).text


async def test_playing_on_puts_the_closing_off(local, clock):
    await local.says("/scene bakery")
    await local.says(ANSWERS[0], after=20 * 86400)
    clock.advance(days=29)
    await background_work(local.services)
    assert (await local.says(ANSWERS[1])).stage == "cake"


async def test_a_turn_in_flight_keeps_its_scene(local, database, clock):
    await local.says("/scene bakery")
    clock.advance(days=31)
    await local.sends(ANSWERS[0])
    claim, features = await inbox.claim_next(database.pool, local.thread_id, clock()), local.services.features
    await route(chat := Conversation(local.services, claim, features), features)
    await background_work(local.services)
    await commit(chat, "done")
    await local.waits()
    assert (await local.says(ANSWERS[1])).stage == "cake"
