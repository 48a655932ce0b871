"""Cleans, masks and stores a message. A channel may acknowledge it only after this returns."""

import asyncio
from contextlib import nullcontext

from bots.base import journal
from bots.base.channel import Rations
from bots.base.masking import clean, printable
from bots.base.messages import Form, Incoming
from bots.chat.command import Reads, meant_call, parse
from bots.chat.feature import Runtime
from bots.chat.question import read_question
from storage.chat import quotas, threads
from storage.db.database import Queries
from storage.queue import inbox, stops

MAX_CHARACTERS = 1000
MAX_PASTED_CHARACTERS = 12_000
MAX_CHECKED_CHARACTERS = 40_000
"""More than either platform puts in a message. Of a longer text, the two ends are checked for distress."""


async def store(services: Runtime, incoming: Incoming) -> int:
    """Returns the chat's thread id. Storing the same delivery again changes nothing."""
    typed = incoming
    if len(typed.text) > MAX_CHARACTERS:
        incoming = incoming.but(form=Form.TOO_LONG, text="", unread=typed.text)
    if incoming.unread:
        incoming = incoming.but(unread=await asyncio.to_thread(clean, _ends(incoming.unread)))
    if incoming.quoted:  # masked before it is cut, as half a number would not be recognised
        incoming = incoming.but(quoted=_ends(await asyncio.to_thread(clean, _ends(incoming.quoted)), MAX_CHARACTERS))
    # A tap sends a command that we wrote, whose long ids would be taken for phone numbers.
    incoming = incoming.but(text=(printable if incoming.form is Form.TAP else clean)(incoming.text))
    if typed.form is Form.TEXT and incoming.text != typed.text.strip() and len(typed.text) <= MAX_PASTED_CHARACTERS:
        incoming = incoming.but(in_full=await _in_full(services, typed))
    if incoming.form is Form.TEXT and not incoming.text:
        incoming = incoming.but(form=Form.UNSUPPORTED)
    thread_id, row_id = await _accept(services, incoming)
    journal.received(incoming, thread_id, row_id)
    return thread_id


def _ends(text: str, limit: int = MAX_CHECKED_CHARACTERS) -> str:
    half = limit // 2
    return text if len(text) <= limit else f"{text[: half - 1]}\n{text[-half:]}"


async def _accept(services: Runtime, incoming: Incoming) -> tuple[int, int | None]:
    sender, message = (incoming.channel, incoming.address, incoming.language), incoming.model_dump(mode="json")
    says_stop, arrived_at = _says_stop(services, incoming), services.now()  # before any wait for a connection
    is_one_statement = not (says_stop or _rations(services, incoming))
    async with nullcontext(services.database.pool) if is_one_statement else services.database.transaction() as db:
        thread_id, row_id = await inbox.accept(db, *sender, inbox_key(incoming), message, arrived_at)
        if row_id:
            await renew_quota(services, db, thread_id, incoming)
            if says_stop:  # its own turn would come only after the one that it is meant to stop
                await stops.request(db, thread_id, row_id)
    return thread_id, row_id


def inbox_key(incoming: Incoming) -> str:
    return f"{incoming.channel}:{incoming.key}"


async def renew_quota(services: Runtime, db: Queries, thread_id: int, incoming: Incoming) -> None:
    if rations := _rations(services, incoming):
        grant = rations.after_tap if incoming.form is Form.TAP else rations.after_message
        await quotas.grant(db, thread_id, grant.sends, services.now() + grant.lasts)


def _rations(services: Runtime, incoming: Incoming) -> Rations | None:
    channel = services.channels.get(incoming.channel)
    return channel.abilities.rations if channel else None


def _says_stop(services: Runtime, incoming: Incoming) -> bool:
    call = parse(incoming.text, [services.features.commands["stop"]], in_scene=True)
    return incoming.form in (Form.TEXT, Form.TAP) and call is not None and call.name == "stop"


async def _in_full(services: Runtime, incoming: Incoming) -> str:
    """What the command that a message is meant for may read of it, where that is more than usual."""
    commands = services.features.commands
    asked = read_question(await threads.question(services.database.pool, incoming.channel, incoming.address))
    call = meant_call(text := printable(incoming.text), commands.values(), asked, in_scene=True)
    reads = commands[call.name].reads if call and call.name in commands else Reads.SHORT
    return "" if reads is Reads.SHORT else text if reads is Reads.VERBATIM else await asyncio.to_thread(clean, text)
