"""A word to those whose message has waited long, whatever it waits for."""

import asyncio
from datetime import timedelta

import structlog

from bots.base.channel import Channel, SendError
from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat import send_rate
from bots.chat.services import Services
from storage.chat import quotas, threads
from storage.queue import inbox
from storage.queue.inbox import LongWait

LONG = timedelta(seconds=20)
TELL_AGAIN_AFTER = timedelta(minutes=10)
"""For a later message, so that a slow lesson does not get the same word at every turn."""
LOOK_SECONDS = 2

log = structlog.get_logger()


async def tell_long_waits(services: Services) -> None:
    await asyncio.gather(*(_tell_on(services, channel) for channel in services.channels.values()))


async def _tell_on(services: Services, channel: Channel) -> None:
    db, now = services.database.pool, services.now()
    for wait in await inbox.long_waits(db, channel.name, since=now - LONG, untold_since=now - TELL_AGAIN_AFTER):
        await send_rate.wait_to_broadcast(services, channel)
        if await inbox.note_wait_told(db, wait.id, services.now()) and await _can_spare_a_send(services, channel, wait):
            await _tell(services, channel, wait)


async def _can_spare_a_send(services: Services, channel: Channel, wait: LongWait) -> bool:
    """Where sends are counted, only one that the answer could never use."""
    db, rations = services.database.pool, channel.abilities.rations
    if rations is None:
        return True
    may_push = await quotas.may_push(db, channel.name)
    return may_push and await quotas.spend_spare(db, wait.thread_id, services.now(), keeping=rations.per_turn)


async def _tell(services: Services, channel: Channel, wait: LongWait) -> None:
    """Past the outbox, which the chat's own job sends only after the turn. It is not worth a second try."""
    _ = translator(await threads.language(services.database.pool, wait.thread_id))
    word = _("⏳ This is taking longer than usual. I have your message and will answer it, so don't send it again.")
    try:
        await channel.send(wait.address, Outgoing(kind=Kind.NOTICE, body=rich(word)))
    except SendError as error:
        log.info("a long wait could not be told", thread=wait.thread_id, reason=str(error))
