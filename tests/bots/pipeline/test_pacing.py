"""Sends keep to a platform's rates, and replies go ahead of broadcasts."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from unittest.mock import AsyncMock

import pytest

from bots.base.channel import Rates, TryLaterError
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat import send_rate
from bots.chat.replies import announce
from bots.pipeline import delivery, jobs
from storage.queue import inbox, send_slots, upkeep
from storage.queue.outbox import Priority
from tests.support.people import Learner

HOUR = timedelta(hours=1)
REMINDER = Outgoing(kind=Kind.NOTICE, body=rich("Time to practise."))


@pytest.fixture
def channel(learner):
    rates = Rates(per_second=1000, per_chat=3, chat_window=timedelta(seconds=10))
    learner.channel.abilities = replace(learner.channel.abilities, rates=rates)
    return learner.channel


async def remind(services, channel, name):
    db = services.database.pool
    thread_id, hello = await inbox.accept(db, channel.name, name, "en", f"hello {name}", {}, services.now())
    await inbox.finish(db, hello, "done")
    learner_id = await db.fetchval("SELECT learner_id FROM threads WHERE id = $1", thread_id)
    await announce(db, learner_id, [REMINDER], services.now())
    return thread_id


async def waiting_jobs(database):
    rows = await database.pool.fetch("SELECT task_name, lock FROM procrastinate_jobs ORDER BY priority DESC, id")
    return [tuple(row) for row in rows]


async def test_no_two_connections_get_the_same_slot(database):
    waits = sorted(await asyncio.gather(*(send_slots.take(database.pool, "any", HOUR) for _ in range(20))))
    assert {round((later - earlier) / HOUR) for earlier, later in pairwise(waits)} == {1}


async def test_a_broadcast_books_nothing_while_replies_are_queueing(database):
    for _ in range(3):
        await send_slots.take(database.pool, "any", HOUR)
    assert await send_slots.take(database.pool, "any", HOUR, within=HOUR) is None
    assert round(await send_slots.take(database.pool, "any", HOUR) / HOUR) == 3


async def test_a_reply_goes_before_broadcasts_that_were_waiting_first(services, channel):
    channel.abilities = replace(channel.abilities, rates=replace(channel.abilities.rates, per_second=6))
    broadcasts = [asyncio.create_task(send_rate.wait_to_broadcast(services, channel)) for _ in range(100)]
    await broadcasts[0]
    await send_rate.wait_to_reply(services, channel)
    assert sum(each.cancel() for each in broadcasts) > 90
    await asyncio.wait(broadcasts)


async def test_a_broadcast_that_gave_way_to_a_turn_does_not_go_in_anothers_slot(services, channel, monkeypatch):
    async def turn_during_which_another_process_sends():
        await send_slots.take(services.database.pool, channel.name, HOUR)
        monkeypatch.setattr(services.right_of_way, "give", AsyncMock(side_effect=asyncio.CancelledError))

    monkeypatch.setattr(services.right_of_way, "give", turn_during_which_another_process_sends)
    with pytest.raises(asyncio.CancelledError):  # at its second try for a slot
        await send_rate.wait_to_broadcast(services, channel)


async def test_a_full_chat_waits_without_holding_up_another(services, learner, channel, clock):
    for _ in range(4):
        await learner.sends("/help")
    assert len(await learner.waits()) == 3
    assert await upkeep.stranded_chats(services.database.pool, [channel.name], clock()) == []
    assert await Learner(services, "second").says("/help", after=0)
    assert len(await learner.waits(seconds=10)) == 1


async def test_an_announcement_that_finds_no_slot_lets_go_of_its_chat(services, channel, monkeypatch):
    monkeypatch.setattr(delivery, "ANNOUNCING_PATIENCE_SECONDS", 0.05)
    thread_id = await remind(services, channel, "first")
    await send_slots.take(services.database.pool, channel.name, HOUR)
    await delivery.deliver(services, thread_id, Priority.TEXT, announcing=True)
    assert not channel.sent["first"]
    assert await upkeep.unsent_announcements(services.database.pool, channel.name, services.now(), 5)


async def test_announcements_get_jobs_a_few_at_a_time_behind_replies(services, learner, channel, database):
    for number in range(jobs.ANNOUNCEMENTS_AT_ONCE * 2):
        await remind(services, channel, f"learner {number}")
    async with jobs.open_jobs(services) as queue:
        await queue.sweep()
        await learner.sends("/help")
        await queue.sweep()
    assert [task for task, _ in await waiting_jobs(database)] == ["attend"] + ["announce"] * jobs.ANNOUNCEMENTS_AT_ONCE


async def test_a_learner_who_writes_takes_over_their_announcements_job(services, channel, database):
    thread_id = await remind(services, channel, "first")
    async with jobs.open_jobs(services) as queue:
        await queue.sweep()
        await queue.wake(thread_id, channel.name)
        await queue.wake(thread_id, channel.name)
    assert await waiting_jobs(database) == [("attend", upkeep.job_lock(thread_id, Priority.TEXT))]


async def test_no_job_is_started_behind_an_announcement_that_was_put_off(services, learner, channel, database, clock):
    await remind(services, channel, learner.name)
    channel.failures.append(TryLaterError("busy", HOUR))
    assert await learner.says("/help") == []
    async with jobs.open_jobs(services) as queue:
        await queue.sweep()
    assert await waiting_jobs(database) == []
    assert (await learner.waits(seconds=3600))[0].text == REMINDER.text
