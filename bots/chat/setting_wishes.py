"""Without a model: a wish to change a setting is held against the learner's settings, as it may be a mere mention."""

import asyncio
import re
from dataclasses import replace

from bots.chat import preferences
from bots.chat.arguments import level_in
from bots.chat.conversation import Conversation
from tutor.lesson.requests import COACH, Wish
from tutor.text.words import has_chinese
from tutor.understanding.requests import Reading
from tutor.understanding.requests.replies import level_ordered
from tutor.understanding.requests.situations import wanted_in

_FOR_ENGLISH = ("language en", "explain en")
_ASKS_FOR_ENGLISH = re.compile(r"\beng|英|\b(?:no|stop \w+) chinese|(?:不[要用]|别).{0,3}中文", re.IGNORECASE)
_OF_LANGUAGE = ("language ", "explain ")


def without_mentions(chat: Conversation, found: Reading, text: str) -> Reading:
    """Beside anything else a mention is part of that, and by itself it is read back."""
    mentions = [each for each in found.wishes if _only_speaks_of_chinese(chat, found, each)]
    others = tuple(each for each in found.wishes if each not in mentions)
    if not mentions:
        return found
    if others or found.answer:
        return replace(found, answer=found.answer if others else text, wishes=others)
    return replace(found, wishes=(mentions[0].but(is_sure=False),))


def _only_speaks_of_chinese(chat: Conversation, found: Reading, wish: Wish) -> bool:
    """That asks for English only from someone who is shown Chinese and may be unable to read it."""
    if wish.call not in _FOR_ENGLISH or not wish.words or _ASKS_FOR_ENGLISH.search(wish.words):
        return False
    if any(each.call == COACH for each in found.wishes) and not preferences.cannot_read_chinese(wish.words):
        return True
    has_english = bool(chat.open or found.wishes[1:]) and wish.call == f"language {chat.language}"
    return has_english or chat.learner.choices.writes_chinese


def questions_a_change(chat: Conversation, found: Reading) -> bool:
    """Just after the language has changed, unclear words about languages are a protest."""
    has_changed = (chat.state.get(preferences.WAY_BACK) or "").removeprefix("/").startswith(_OF_LANGUAGE)
    return has_changed and any(each.call.startswith(_OF_LANGUAGE) and not each.is_sure for each in found.wishes)


async def with_level_wanted(chat: Conversation, found: Reading, text: str) -> Reading:
    """An order needs no reading back. A level that they turn down, or have already, is not the one to propose."""
    may_be_for_the_role = chat.open and (found.answer or not has_chinese(text))
    if may_be_for_the_role or found.reply not in ("", "no") or [each.call for each in found.wishes] != ["level"]:
        return found
    if ordered := await asyncio.to_thread(level_ordered, text):
        return Reading(wishes=(Wish(call=f"/level {ordered}", is_choice=True),))
    wish = found.wishes[0]
    named = [await level_in(chat, clause) for clause in wanted_in(wish.words or text)]
    if new := [each for each in named if each and each != chat.learner.choices.level]:
        return replace(found, wishes=(wish.but(argument=new[-1]),))
    return Reading(wishes=(Wish(call="/level", is_choice=True),))
