"""The clock is set back, or forward and back. It starts on a Monday at 9:00 UTC, 17:00 in Shanghai."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bots.base.channel import Rates, TryLaterError
from bots.ops.monitoring import CLOCK_BACK, Watch
from bots.pipeline import jobs
from storage.queue import send_slots
from tests.fakes.server import PATIENCE
from tests.support.bakery import ANSWERS
from tests.support.channels import on_telegram
from tests.support.classes import new_class
from tests.support.people import background_work
from tests.support.wechat import on_wechat


@pytest.fixture
def jump(services, clock):
    """The process that looks afterwards is a new one, as after a restart."""

    async def jump(**amount):
        await Watch(services).look()
        clock.advance(**amount)
        await Watch(services).look()
        await background_work(services)

    return jump


@pytest.mark.parametrize("hours", [0.01, 1, 24 * 400])
async def test_a_scene_goes_on_with_what_was_waiting(learner, jump, hours):
    rates = Rates(per_second=1000, per_chat=2, chat_window=timedelta(seconds=10))
    learner.channel.abilities = replace(learner.channel.abilities, rates=rates, reading_time=timedelta(seconds=2))
    await learner.says("/scene bakery")
    learner.services.now.advance(seconds=10)
    await learner.sends(ANSWERS[0])
    await jump(hours=-hours)
    assert (await learner.waits(seconds=10)).stage == "slicing"
    assert (await learner.says(ANSWERS[1])).stage == "cake"


async def test_a_rate_limit_is_still_waited_out_and_no_longer(learner, jump):
    learner.channel.failures.append(TryLaterError("busy", timedelta(minutes=5)))
    await learner.says("/help")
    await jump(hours=-3)
    assert await learner.waits(seconds=299) == []
    assert len(await learner.waits(seconds=1)) == 1


async def test_times_that_the_databases_clock_left_in_the_future_hold_nothing_up(services, database):
    await database.pool.execute("INSERT INTO send_slots VALUES ('telegram', now() + interval '1 hour')")
    slot = timedelta(milliseconds=40)
    assert await send_slots.take(database.pool, "telegram", slot, within=slot) < slot
    await database.pool.execute("UPDATE send_slots SET free_at = now() + interval '1 hour'")
    async with on_telegram(services) as person:
        assert await asyncio.wait_for(person.says("/help"), PATIENCE)
    async with jobs.open_jobs(services) as queue:
        manager = queue.queue.manager
        await manager.fetch_job(None, await manager.register_worker())
        await database.pool.execute("UPDATE procrastinate_workers SET last_heartbeat = now() + interval '1 hour'")
        await queue.sweep()
        assert not await manager.list_jobs_async(status="doing")


async def days_sent(group):
    return [each.day.day for each in await group.invitations()]


async def test_a_day_that_comes_again_gets_no_second_invitation(learner, jump):
    group = await new_class(learner, schedule="18:00 Shanghai")
    await jump(hours=2)
    await jump(hours=-3)
    await group.lives(1)
    assert await days_sent(group) == [4]
    await group.lives(1)
    assert await days_sent(group) == [4, 5]


async def test_a_class_does_not_wait_for_the_day_that_a_wrong_clock_showed(learner, jump, services):
    group = await new_class(learner, schedule="8:00 Shanghai")
    await jump(days=20)
    await jump(days=-20)
    await group.lives(3)
    assert await days_sent(group) == [5, 6, 7, 24]
    assert [each.what for each in services.troubles.current()] == [CLOCK_BACK]


@pytest.mark.parametrize(("ahead", "back"), [(0, 1), (24 * 30, 24 * 30)])
async def test_a_reminder_keeps_its_hour(learner, jump, clock, ahead, back):
    await learner.says("/timezone Shanghai")
    await learner.says("/remind 20:00")
    await jump(hours=ahead)
    await learner.says("/remind 20:00")
    await jump(hours=-back)
    reminded = []
    for _ in range(24):
        clock.advance(hours=1)
        await background_work(learner.services)
        reminded += [clock().hour + 8 for _ in learner.reads()]
    assert reminded == [20]


async def test_wechat_refuses_everybody_while_the_clock_is_wrong_and_that_is_named(services, clock):
    async with on_wechat(services) as follower:
        delivery = follower.wechat.request(follower.writes("/help"))
        clock.advance(hours=-1)
        with services.troubles.reading_the_log():
            assert (await follower.wechat.post(*delivery))[0] == 403
    [trouble] = services.troubles.current()
    assert "60 minutes from this server's clock" in trouble.cause
