"""Finds a command's argument in plain words, as the longest stretch of them that the command can read."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress

from bots.base.times import UnclearError, When, parse_when
from bots.chat.conversation import Conversation
from bots.chat.preferences import parse_level
from tutor.text.words import plain

MOST_PIECES = 40
"""Of a message: words, numbers and Chinese characters."""

_PIECE = re.compile(r"[A-Za-z]+\d?(?!\d)|\d+(?:[:.]\d+)?|\w")
_SHORTEST_PLACE = 3
"""In bytes. “La” and “et” are time zones only when they are given as one."""


async def readable_part(text: str, can_read: Callable[[str], object]) -> str:
    """Of two that are as long, the last: “from A2 to B1” asks for B1."""

    def find() -> str:
        pieces = list(_PIECE.finditer(written := plain(text)))[:MOST_PIECES]
        spans = [(first.start(), last.end()) for at, first in enumerate(pieces) for last in pieces[at:]]
        spans.sort(key=lambda span: (span[1] - span[0], span[0]), reverse=True)
        return next((written[start:end] for start, end in spans if can_read(written[start:end])), "")

    return await asyncio.to_thread(find)


async def level_in(chat: Conversation, text: str) -> str:
    return parse_level(await readable_part(text, parse_level)) or ""


async def time_in(chat: Conversation, text: str) -> str:
    """With its days and place. Chinese may part them, as in 每天提醒我八点练习, so each is looked for by itself."""
    at = await readable_part(text, lambda part: _when(part).at)
    days = await readable_part(text.replace(at, " ") if at else text, lambda part: _when(part).weekdays)
    return at if _when(at).weekdays else f"{days} {at}".strip()


async def zone_in(chat: Conversation, text: str) -> str:
    """The one that they are set to may be named only to deny it: “I'm not in Shanghai, I live in Lima”."""

    def zone_of(part: str) -> str | None:
        return _when(part).zone if len(part.encode()) >= _SHORTEST_PLACE else None

    another = await readable_part(text, lambda part: zone_of(part) not in (None, chat.learner.zone.key))
    return another or await readable_part(text, zone_of)


def _when(text: str) -> When:
    with suppress(UnclearError):
        return parse_when(text)
    return When()
