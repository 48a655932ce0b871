"""Two workers and one reply. It arrives twice only if its sender is never heard from, and it always arrives."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import pytest

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat import send_rate
from bots.chat.receipts import WAIT_FOR_RECEIPT, Receipts
from bots.chat.replies import announce
from bots.pipeline.delivery import deliver
from bots.pipeline.jobs import open_jobs
from storage.queue.outbox import Priority
from tests.support.channels import CHANNELS, CHAT, in_background
from tests.support.databases import failing
from tests.support.wechat import USER

NEWS = "Your teacher has set you some work."
WAIT = WAIT_FOR_RECEIPT.total_seconds()


class Workers:
    """They share only the database and the platform."""

    def __init__(self, services, channel, texts):
        self.first, self.channel, self._texts = services, channel, texts
        self.second = replace(services, receipts=Receipts())
        self.frozen, self.wakes = asyncio.Event(), asyncio.Event()

    @property
    def copies(self):
        return self._texts().count(NEWS)

    async def first_sends(self):
        await deliver(self.first, 1, Priority.TEXT)

    async def second_looks(self, after=0):
        self.second.now.advance(seconds=after)
        await deliver(self.second, 1, Priority.TEXT)

    def freezing_after(self, step):
        async def once(*arguments):
            await step(*arguments)
            if not self.frozen.is_set():
                self.frozen.set()
                await self.wakes.wait()

        return once

    def freeze_once_sent(self, monkeypatch):
        name = "send_together" if self.channel.abilities.rations else "send"
        monkeypatch.setattr(self.channel, name, self.freezing_after(getattr(self.channel, name)))


@pytest.fixture(params=[("telegram", CHAT), ("wechat", USER)], ids=["telegram", "wechat"])
async def workers(request, services):
    name, chat = request.param
    async with CHANNELS[name](services) as person:
        await person.says("/goals")
        await announce(services.database.pool, 1, [Outgoing(kind=Kind.NOTICE, body=rich(NEWS))], services.now())
        yield Workers(person.services, person.services.channels[name], lambda: getattr(person, name).texts(chat))


async def test_a_worker_that_freezes_once_the_platform_has_a_reply_is_waited_for(workers, monkeypatch):
    workers.freeze_once_sent(monkeypatch)
    async with in_background(workers.first_sends()) as sending:
        await workers.frozen.wait()
        await workers.second_looks(after=6)
        await workers.second_looks(after=WAIT - 1)
        workers.wakes.set()
        await sending
    await workers.second_looks(after=WAIT)
    assert workers.copies == 1


async def test_a_worker_that_wakes_does_not_send_what_another_has_sent_meanwhile(workers, monkeypatch):
    monkeypatch.setattr(send_rate, "wait_to_reply", workers.freezing_after(send_rate.wait_to_reply))
    async with in_background(workers.first_sends()) as sending:
        await workers.frozen.wait()
        await workers.second_looks()
        assert workers.copies == 1
        workers.wakes.set()
        await sending
    assert workers.copies == 1


async def test_a_receipt_is_written_after_an_outage_of_any_length_and_dated_by_its_send(workers, database, clock):
    sent_at = clock()
    async with failing(database, "UPDATE OF state ON outbox", "disk_full"):
        with suppress(Exception):
            await workers.first_sends()
    await workers.second_looks(after=3600)
    async with open_jobs(workers.first) as jobs:
        await jobs.sweep()
    await workers.second_looks(after=WAIT)
    assert workers.copies == 1
    assert await database.pool.fetchval("SELECT settled_at FROM outbox WHERE turn = 0") == sent_at


async def test_a_reply_whose_worker_died_on_the_way_to_the_platform_is_not_lost(workers, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("send", "send_together"):
            patch.setattr(workers.channel, name, workers.freezing_after(lambda *_: asyncio.sleep(0)), raising=False)
        async with in_background(workers.first_sends()):
            await workers.frozen.wait()
    await workers.second_looks()
    assert workers.copies == 0
    await workers.second_looks(after=WAIT)
    assert workers.copies == 1
