"""Keeps sends to a platform's rates, across all processes. Replies go first, and broadcasts get what they leave."""

import asyncio
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from bots.base.channel import Channel, Rates
from bots.chat.services import Services
from storage.queue import outbox, send_slots
from storage.queue.outbox import Waiting

EARLY_SLOTS = 4
"""A reply may go this many slots before its own, so that it waits for no broadcast."""

_broadcast_queues: WeakKeyDictionary[Channel, asyncio.Lock] = WeakKeyDictionary()


async def wait_to_reply(services: Services, channel: Channel) -> None:
    if rates := channel.abilities.rates:
        wait = await send_slots.take(services.database.pool, channel.name, _slot(rates)) or timedelta(0)
        await asyncio.sleep((wait - EARLY_SLOTS * _slot(rates)).total_seconds())


async def wait_to_broadcast(services: Services, channel: Channel) -> None:
    """Books no further ahead than the very next slot, so a long broadcast never forms a queue.

    Any other waiting comes before the booking, as a send that missed its slot would crowd those of other processes.
    """
    if rates := channel.abilities.rates:
        db, slot, wait = services.database.pool, _slot(rates), None
        async with _broadcast_queues.setdefault(channel, asyncio.Lock()):
            while wait is None:
                await asyncio.sleep(slot.total_seconds())  # while the last one's slot runs out
                await services.right_of_way.give()
                wait = await send_slots.take(db, channel.name, slot, within=slot)
            await asyncio.sleep(wait.total_seconds())


async def chat_is_full_until(services: Services, row: Waiting) -> datetime | None:
    """When the row's chat may be sent another message, if that is not now."""
    if rates := services.channels[row.channel].abilities.rates:
        sent_at = await outbox.sent_at(services.database.pool, row.thread_id, sends_ago=rates.per_chat)
        if sent_at and abs(services.now() - sent_at) < rates.chat_window:  # the clock may have been set back
            return sent_at + rates.chat_window
    return None


def _slot(rates: Rates) -> timedelta:
    """Long enough that no second is over the limit, even with the replies that go early."""
    return timedelta(seconds=1) / (rates.per_second - EARLY_SLOTS - 1)
