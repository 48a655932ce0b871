"""Cleans, masks and stores a message. A channel may acknowledge it only after this returns."""

import re

from bots.messages import Form, Incoming
from bots.pipeline.masking import mask
from bots.services import Services
from storage import inbox, quotas, threads
from storage.database import Queries

MAX_CHARACTERS = 1000

# NUL and lone surrogates cannot be stored; the others are invisible, and could steer a terminal or hide a number.
_UNWANTED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff\ud800-\udfff]")


def clean(text: str) -> str:
    return mask(_UNWANTED.sub("", text)).strip()


async def store(services: Services, incoming: Incoming) -> int:
    """Returns the chat's thread id. Storing the same delivery again changes nothing."""
    if len(incoming.text) > MAX_CHARACTERS:
        incoming = incoming.but(form=Form.TOO_LONG, text="")
    incoming = incoming.but(text=clean(incoming.text))
    if incoming.form is Form.TEXT and not incoming.text:
        incoming = incoming.but(form=Form.UNSUPPORTED)
    now, message = services.now(), incoming.model_dump(mode="json")
    async with services.database.transaction() as db:
        thread_id = await threads.open_thread(db, incoming.channel, incoming.address, incoming.language, now)
        if await inbox.add(db, thread_id, inbox_key(incoming), message, now):
            await renew_quota(services, db, thread_id, incoming)
    return thread_id


def inbox_key(incoming: Incoming) -> str:
    return f"{incoming.channel}:{incoming.key}"


async def renew_quota(services: Services, db: Queries, thread_id: int, incoming: Incoming) -> None:
    channel = services.channels.get(incoming.channel)
    if channel and (rations := channel.abilities.rations):
        grant = rations.after_tap if incoming.form is Form.TAP else rations.after_message
        await quotas.grant(db, thread_id, grant.sends, services.now() + grant.lasts)
