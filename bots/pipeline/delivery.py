"""Sends a chat's committed replies in order. This is the only layer that retries a send."""

import asyncio
from datetime import datetime, timedelta
from functools import partial
from typing import cast

import structlog

from bots.base import journal, retries
from bots.base.channel import (
    FileChannel,
    PictureChannel,
    RationedChannel,
    RejectedError,
    SendError,
    TryLaterError,
    UnreachableError,
)
from bots.base.messages import SECONDS_BETWEEN, Document, Kind, Outgoing, Picture, VoiceReply
from bots.chat import refusals, send_rate
from bots.chat.presenting.speech import unplayed
from bots.chat.receipts import WAIT_FOR_RECEIPT, sending
from bots.chat.replies import make_plain, rows_for
from bots.chat.services import Services
from bots.pipeline.pronunciation import completed
from bots.pipeline.send_quota import RationedChat
from storage import bucket
from storage.chat import quotas, threads
from storage.db.errors import OvertakenError
from storage.db.failures import is_outage
from storage.queue import inbox, outbox
from storage.queue.outbox import UNPROMPTED, Priority, Waiting
from tutor.speech import SpeechError
from tutor.speech.values import Format

ANNOUNCING_PATIENCE_SECONDS = 2
"""An announcement that finds no free slot lets go of its chat, where the learner may be waiting for a reply."""

log = structlog.get_logger()


async def deliver(services: Services, thread_id: int, priority: Priority, *, announcing: bool = False) -> None:
    """Stops at a row that has to wait; the sweep comes back for it, so no other chat waits with it.

    While `announcing`, nobody is waiting in this chat, so its unprompted rows give way to other chats' replies.
    """
    db = services.database.pool
    await services.receipts.catch_up((thread_id, priority))
    while (row := await outbox.first_waiting(db, thread_id, priority)) and row.due_at <= services.now():
        if row.sending:
            await outbox.await_receipt(db, row.id, services.now() + WAIT_FOR_RECEIPT)
        elif await _is_stale(services, row):
            await _drop(services, row)
        elif await _waits_its_turn(services, row) or not await _gets_a_slot(services, row, announcing):
            return
        else:
            with structlog.contextvars.bound_contextvars(**journal.ids_of(row)):
                await _send(services, row)
            await services.receipts.catch_up((thread_id, priority))
            if row.is_last and not services.channels[row.channel].abilities.rations:  # there, a row may take steps
                return


async def _is_stale(services: Services, row: Waiting) -> bool:
    """A spoken line that is merely late is still wanted, until the learner has moved on."""
    if row.expires_at is None or row.expires_at > services.now():
        return False
    return row.priority is not Priority.AUDIO or await inbox.has_later(services.database.pool, row.thread_id, row.turn)


async def _gets_a_slot(services: Services, row: Waiting, announcing: bool) -> bool:
    channel = services.channels[row.channel]
    if until := await send_rate.chat_is_full_until(services, row):
        await outbox.delay(services.database.pool, row.id, until)
        return False
    if announcing and row.turn == UNPROMPTED:
        try:
            await asyncio.wait_for(send_rate.wait_to_broadcast(services, channel), ANNOUNCING_PATIENCE_SECONDS)
        except TimeoutError:
            return False
    elif row.priority is not Priority.AUDIO:  # that takes its slot once it has been synthesised
        await send_rate.wait_to_reply(services, channel)
    return True


async def _send(services: Services, row: Waiting) -> None:
    db = services.database.pool
    try:
        await _hand_over(services, row)
    except OvertakenError:
        log.info("another run took this reply first")
    except TryLaterError as error:
        refusals.report(services.troubles, row.channel, error)
        seconds = (error.wait or _backoff(row)).total_seconds()
        log.warning("a send will be tried again", reason=str(error), seconds=seconds)
        if error.unsent:
            await outbox.rewrite(db, row.id, error.unsent.model_dump(mode="json", exclude_defaults=True))
        await _postpone(services, row, error.wait)
    except UnreachableError as error:
        log.info("a chat is unreachable", reason=str(error))
        await threads.set_reachable(db, row.channel, row.address, reachable=False)
        journal.send_ended(row, "unreachable")
    except (SendError, SpeechError) as error:
        refusals.report(services.troubles, row.channel, error)
        log.warning("a reply is dropped", priority=row.priority.name, reason=repr(error))
        await _drop(services, row)
    except Exception as error:  # raising would keep the chat's messages waiting behind this row for ever
        failed = not (isinstance(error, OSError) or is_outage(error))
        failures = row.failures + failed
        gives_up = failed and not retries.REPLY.allows(failures + 1)
        log.exception("a send failed", priority=row.priority.name, dropped=gives_up)
        if gives_up:
            await _drop(services, row)
        else:
            await _postpone(services, row, failed=failed)


async def _drop(services: Services, row: Waiting) -> None:
    if row.priority is Priority.AUDIO and row.message.get("hidden"):
        await _show_instead(services, row)
    await outbox.settle(services.database.pool, row.id, "dropped", services.now())
    journal.send_ended(row, "dropped")


async def _record(services: Services, row: Waiting, sent_at: datetime) -> None:
    await outbox.settle(services.database.pool, row.id, "sent", sent_at)
    if services.channels[row.channel].abilities.rations:
        await quotas.spend(services.database.pool, row.thread_id, row.turn)
    journal.send_ended(row, "sent")


async def _show_instead(services: Services, row: Waiting) -> None:
    """A question that was only to be heard could not be answered otherwise."""
    db, now = services.database.pool, services.now()
    if not await inbox.has_later(db, row.thread_id, row.turn):
        text = unplayed(VoiceReply.model_validate(row.message), await threads.language(db, row.thread_id))
        await outbox.add(db, row.thread_id, row.turn, list(rows_for(Outgoing(kind=Kind.NOTICE, body=text), now)), now)


async def _postpone(services: Services, row: Waiting, told: timedelta | None = None, *, failed: bool = False) -> None:
    if told:
        await outbox.delay(services.database.pool, row.id, services.now() + told)
    else:
        await outbox.postpone(services.database.pool, row.id, services.now() + _backoff(row), failed=failed)
    journal.send_ended(row, "postponed")


def _backoff(row: Waiting) -> timedelta:
    return retries.REPLY.wait_after(row.attempts + 1)


async def _hand_over(services: Services, row: Waiting) -> None:
    channel = services.channels[row.channel]
    rations = channel.abilities.rations
    rationed = RationedChat(services, cast(RationedChannel, channel), rations, row) if rations else None
    if row.priority is not Priority.TEXT:
        if rationed and await rationed.holds_voice(row):
            return
        if await (_say if row.priority is Priority.AUDIO else _show)(services, row, rationed):
            await services.receipts.write(row.queue, partial(_record, services, row, services.now()))
        else:
            await _drop(services, row)
    elif rationed:
        await rationed.send_text()
    else:
        await _write(services, row)
        refusals.clear(services.troubles, row.channel)
        await services.receipts.write(row.queue, partial(_record, services, row, services.now()))


async def _write(services: Services, row: Waiting) -> None:
    channel, message = services.channels[row.channel], await completed(services, row)
    db = services.database.pool
    try:
        async with sending(db, row.id):
            await channel.send(row.address, message)
    except RejectedError as error:
        if not (plain := await make_plain(db, row, error.unsent or message)):
            raise
        await send_rate.wait_to_reply(services, channel)
        async with sending(db, row.id):
            await channel.send(row.address, plain)


async def _say(services: Services, row: Waiting, rationed: RationedChat | None) -> bool:
    channel = services.channels[row.channel]
    if not (audio_format := channel.abilities.voice_format):
        return False
    reply = VoiceReply.model_validate(row.message)
    audio = await (_played if reply.recorded else _synthesised)(services, reply, audio_format)
    if audio is None or (rationed and not await rationed.may_send_voice(row)):
        return False
    await send_rate.wait_to_reply(services, channel)
    async with sending(services.database.pool, row.id):
        await channel.send_voice(row.address, reply, audio)
    return True


async def _synthesised(services: Services, reply: VoiceReply, format: Format) -> bytes | None:
    return await services.speech.say(
        reply.text, voice=reply.voice, level=reply.level, slow=reply.slow, format=format, authored=reply.authored
    )


async def _played(services: Services, reply: VoiceReply, format: Format) -> bytes | None:
    """None if its recordings have been deleted meanwhile."""
    parts = [
        (file, each.start, each.end)
        for each in reply.recorded
        if (file := await bucket.audio_of(services.database.pool, services.bucket, each.recording_id, services.now()))
    ]
    return await services.speech.splice(parts, SECONDS_BETWEEN, format) if parts else None


async def _show(services: Services, row: Waiting, rationed: RationedChat | None) -> bool:
    if rationed and not await rationed.may_send_picture(row):
        return False
    channel, is_file = services.channels[row.channel], "filename" in row.message
    if not (channel.abilities.files if is_file else channel.abilities.pictures):
        return False
    async with sending(services.database.pool, row.id):
        if is_file:
            await cast(FileChannel, channel).send_document(row.address, Document.model_validate(row.message))
        else:
            await cast(PictureChannel, channel).send_picture(row.address, Picture.model_validate(row.message))
    return True


async def _waits_its_turn(services: Services, row: Waiting) -> bool:
    """Where sends are counted, audio gets only what all of its turn's text has left, and a picture comes last."""
    before = [priority for priority in Priority if priority < row.priority]
    if not before or not services.channels[row.channel].abilities.rations:
        return False
    return await outbox.count_waiting(services.database.pool, row.thread_id, row.turn, *before) > 0
