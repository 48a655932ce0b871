"""The class and the days that a teacher asks about, as in `2班 昨天`."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bots.base.locales import N_
from bots.base.rich_text import fill
from bots.base.times import tidy
from bots.chat.conversation import Conversation
from bots.features.classroom.reports.periods import Period, read_period
from storage.classroom import class_people, classes
from storage.classroom.classes import Classroom

PERIODS = N_("today, yesterday, Monday, Mar 4, last week, this term or 30 days (a year at most)")
_NUMBERED = re.compile(r"(?:\d+|[一二三四五六七八九十])\)?班$")


@dataclass(frozen=True)
class Scope:
    classroom: Classroom
    period: Period | None
    days: str
    """The period as it was typed, if it was."""


async def split_class(chat: Conversation, typed: str) -> tuple[Classroom | None, str]:
    """The one of their classes that it names, and the rest of it."""
    known, text = _by_name(await classes.taught_by(chat.services.database.pool, chat.learner.id)), tidy(typed)
    for name in sorted(known, key=len, reverse=True):
        if found := re.search(rf"(?<![a-z\d]){re.escape(name)}(?![a-z])的?", text):
            return known[name], f"{text[: found.start()]} {text[found.end() :]}".strip(" ,")
    return None, typed


async def read_scope(chat: Conversation, classroom: Classroom, typed: str) -> Scope | None:
    """None, having said so, if it cannot be read."""
    _ = chat.gettext
    if not (scope := await scope_in(chat, classroom, typed)):
        chat.tell(fill(_("I can't tell which days you mean. Try {periods}."), periods=_(PERIODS)))
    return scope


async def scope_in(chat: Conversation, classroom: Classroom, typed: str) -> Scope | None:
    """It is first tried as days alone, since a class may be called Monday. A class that it names is taken in hand."""
    for named, days in ((None, typed), await split_class(chat, typed)):
        meant = named or classroom
        period = await asyncio.to_thread(read_period, days, meant.day_at(chat.services.now()), meant) if days else None
        if period or not days:
            if named:
                chat.on_commit(partial(class_people.take_in_hand, class_id=named.id, learner_id=chat.learner.id))
            return Scope(meant, period, days)
    return None


def _by_name(taught: Sequence[Classroom]) -> dict[str, Classroom]:
    """初二（3）班 is also 3班, unless another of theirs is."""
    named = {tidy(each.name): each for each in taught}
    ends = [(end[0].replace(")", ""), each) for name, each in named.items() if (end := _NUMBERED.search(name))]
    return {end: each for end, each in ends if sum(end == other for other, _ in ends) == 1} | named
