"""Finds the argument of a class's action in a teacher's plain words."""

from contextlib import suppress

from bots.base.dates import parse_dates
from bots.base.times import UnclearError
from bots.chat.arguments import level_in, readable_part, time_in
from bots.chat.conversation import Conversation
from bots.features.classroom.reports.periods import read_period
from bots.features.classroom.school_year import holidays_named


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
    return await readable_part(text, lambda part: read_period(part, today))


READERS = {
    "class time": time_in,
    "class skip": _break_in,
    "class withdraw": _work_in,
    "class move": _dates_in,
    "class level": level_in,
    "class report": _period_in,
}
