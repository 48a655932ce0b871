"""Finds the argument of a class's action in a teacher's plain words."""

import re
from contextlib import suppress

from bots.base.dates import parse_dates
from bots.base.times import NUMBER, UnclearError
from bots.chat.arguments import level_in, readable_part, time_in
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.marks import read_rule
from bots.features.classroom.commands.scope import split_class
from bots.features.classroom.reports.periods import read_period
from bots.features.classroom.school_year import holidays_named
from storage.classroom.classes import TotalRule

_NO_PERIOD = re.compile(rf"{NUMBER}|\d+|all|全部", re.IGNORECASE)
"""After a command these are days, but not within a sentence: 催一下, 给我一份, “have they all done it”."""
_CLASS_NAME = re.compile(
    r"(?:叫做?(?!什么)|\b(?:called|named) )\s*([^,，。?？]+?)吧?\s*(?:[,，。.!！]|$)"
    r"|((?:(?:[初高][一二三123]|[一二三四五六七八九\d]年级) ?[(（]?[\d一二三四五六七八九十]{1,3}[)）]?|\d{1,4})班)"
)


async def _class_name_in(chat: Conversation, text: str) -> str:
    if chat.is_read_by_model and text != chat.incoming.text:
        return text
    found = _CLASS_NAME.search(text)
    return "".join(found.groups("")) if found else ""


async def _dates_in(chat: Conversation, text: str) -> str:
    today = chat.services.now().astimezone(chat.learner.zone).date()

    def has_dates(part: str) -> bool:
        with suppress(UnclearError):
            return bool(list(parse_dates(part, today)))
        return False

    return await readable_part(text, has_dates)


async def _break_in(chat: Conversation, text: str) -> str:
    return await _dates_in(chat, text) or ", ".join(holidays_named(text))


async def _work_in(chat: Conversation, text: str) -> str:
    return await _dates_in(chat, text) or await _period_in(chat, text)


async def _period_in(chat: Conversation, text: str) -> str:
    today = chat.services.now().astimezone(chat.learner.zone).date()
    return await readable_part(text, lambda part: not _NO_PERIOD.fullmatch(part) and read_period(part, today))


async def _scope_in(chat: Conversation, text: str) -> str:
    named, rest = await split_class(chat, text)
    return f"{named.name if named else ''} {await _period_in(chat, rest)}".strip()


async def _rule_in(chat: Conversation, text: str) -> str:
    with suppress(UnclearError):
        read_rule(text, TotalRule())
        return text
    return ""


READERS = {
    "class new": _class_name_in,
    "class missing": _scope_in,
    "class remind": _scope_in,
    "class marks": _scope_in,
    "class total": _rule_in,
    "week": _period_in,
    "class time": time_in,
    "class skip": _break_in,
    "class withdraw": _work_in,
    "class move": _dates_in,
    "class level": level_in,
    "class report": _period_in,
}
