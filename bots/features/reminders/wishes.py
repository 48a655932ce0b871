"""When someone wants reminding, from words that may also say when they do not."""

import re

from bots.base.times import EVERY_DAY, parse_when, say_weekdays
from bots.chat.arguments import time_in
from bots.chat.conversation import Conversation
from storage.learner import reminders
from tutor.text.clauses import clauses

_REFUSES = re.compile(
    r"\b(?:no \w|not\b|never|don['’]?t|stop|skip|except|turn off)(?!.*forget)"
    r"|别(?!忘)|不[要用是必想]|不提醒|取消|关[掉闭了]|除了",
    re.IGNORECASE,
)
_ONLY = re.compile(r"\b(?:only|just|instead)\b|只|就[行好]|改", re.IGNORECASE)
_TURN = re.compile(r"(?= (?:but|not|except|only|just)\b|只|但)|(?<=提醒) |(?<=不[要用]) ", re.IGNORECASE)


async def time_wanted(chat: Conversation, text: str) -> str:
    """As `/remind` takes it. In “not on night shifts, that's Wednesday”, the days explain the refusal before them."""
    parts = [part for clause in clauses(text) for part in _TURN.split(clause.text)]
    refusing = " ".join(each for each in parts if _REFUSES.search(each))
    if not refusing:
        return await time_in(chat, text)
    rest = " ".join(each for each in parts if not _REFUSES.search(each))
    wanted, refused = parse_when(await time_in(chat, rest)), parse_when(await time_in(chat, refusing))
    days, left_out = wanted.weekdays, refused.weekdays
    if not (left_out or refused.at or wanted.at or _ONLY.search(rest)):
        days, left_out = None, days
    if left_out:
        standing = await reminders.of_learner(chat.services.database.pool, chat.learner.id)
        days = (days or standing.weekdays or EVERY_DAY) - left_out
    said = (say_weekdays(days, chat.language) if days else "", f"{wanted.at:%H:%M}" if wanted.at else "", wanted.zone)
    return " ".join(filter(None, said))
