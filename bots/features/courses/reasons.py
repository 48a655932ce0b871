"""The answer to “Why are you learning?”, in a learner's own words. Whatever is no such answer goes its usual way."""

import asyncio

from bots.chat import dialogue, requests
from bots.chat.conversation import Conversation
from bots.chat.courses import course_named, is_choosing_a_course
from bots.chat.preferences import parse_level
from scenarios.course import Course
from scenarios.terms import bare
from tutor.lesson.requests import COURTESIES
from tutor.understanding.requests.reasons import Reason, names_an_exam, reason_in
from tutor.understanding.requests.replies import level_told
from tutor.understanding.requests.situations import names_a_situation

_LEAD_TO_A_COURSE = {
    "course",
    "courses",
    "play",
    "scene",
    "scenes",
    "talk",
    "talk practise",
    "level",
    "easier",
    "hint unsure",
}


async def take_answer(chat: Conversation, text: str) -> bool:
    """A first message may give the reason before it is asked for."""
    is_asked = is_choosing_a_course(chat)
    if not (is_asked or chat.thread.active_at is None):
        return False
    return await take_pick(chat, text) or await _run(chat, await _command_for(chat, text, is_asked=is_asked))


async def take_pick(chat: Conversation, text: str) -> bool:
    """A bare number, label or level, which needs no reading."""
    if not (chat.asked and is_choosing_a_course(chat)):
        return False
    level = parse_level(text) if chat.learner.choices.level is None else None
    return await _run(chat, chat.asked.picks.get(bare(text)) or (f"/start {level}" if level else None))


async def _run(chat: Conversation, command: str | None) -> bool:
    if command:
        name, _, argument = command.removeprefix("/").partition(" ")
        await dialogue.run(chat, name, argument)
    return command is not None


async def is_spoken_answer(chat: Conversation, text: str) -> bool:
    reason = await _reason_in(chat, text) if chat.heard and is_choosing_a_course(chat) else None
    return reason is not None and reason.course is not None


async def id_in(chat: Conversation, text: str) -> str:
    found = await course_in(chat, text)
    return found.course_id if found else ""


async def course_in(chat: Conversation, text: str) -> Course | None:
    """In words that are known to be about a course."""
    if named := course_named(chat, text):
        return named
    reason = await asyncio.to_thread(reason_in, text, list(chat.services.catalogue.courses.values()))
    return reason.course if reason else None


async def _command_for(chat: Conversation, text: str, *, is_asked: bool) -> str | None:
    if is_asked and names_an_exam(text):
        return f"/exam {text}"
    reason = await _reason_in(chat, text)
    if reason and reason.is_to_chat and is_asked:
        return "/talk"
    if reason and reason.course and (is_asked or reason.is_likely):
        if level := await asyncio.to_thread(level_told, text, is_asked=False):
            chat.learner = chat.learner.choosing(level=level)
        return f"/course {reason.course.course_id}"
    return "/start level" if reason and is_asked and chat.learner.choices.level is None else None


async def _reason_in(chat: Conversation, text: str) -> Reason | None:
    """Unless a course lists this very reason, another request or a situation to practise is the better reading."""
    catalogue = chat.services.catalogue
    if catalogue.find(text) or names_an_exam(text):
        return None
    reason = await asyncio.to_thread(reason_in, text, list(catalogue.courses.values()))
    if reason is None or reason.is_listed:
        return reason
    rivals = (await chat.services.tutor.engines.offline.read(text, await requests.repertoire(chat))).wishes
    is_other = any(each.is_sure and each.call not in (*_LEAD_TO_A_COURSE, *COURTESIES) for each in rivals)
    return None if is_other or await asyncio.to_thread(names_a_situation, text) else reason
