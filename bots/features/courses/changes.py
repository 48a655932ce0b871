"""Changing one's mind in plain words: another course, or a unit's role-plays in place of its phrases."""

import asyncio

from bots.chat import activity, dialogue, next_steps, requests
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.courses import course_named, course_of_open_phrases, offers_beginners_course
from bots.chat.events import FoundItHard
from bots.chat.question import Entry
from scenarios.terms import Level
from tutor.lesson.requests import COACH
from tutor.profile.course_path import places
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese
from tutor.understanding.requests.reasons import course_asked_for
from tutor.understanding.requests.replies import level_told


async def take_other_course(chat: Conversation, text: str) -> bool:
    """In a scene English may be an answer, but a course's title in Chinese is none."""
    if isinstance(chat.asked, Entry) or dialogue.is_testing(chat):
        return False
    wanted = course_named(chat, text) if has_chinese(text) else None
    if wanted is None and (chat.open is None or chat.open.scene.is_free):
        courses = list(chat.services.catalogue.courses.values())
        wanted = await asyncio.to_thread(course_asked_for, text, courses, is_expected=False)
    if wanted is None:
        return False
    if chat.open and chat.open.scene.is_free:
        await activity.give_way(chat, chat.open)
    await dialogue.run(chat, "course", wanted.course_id)
    return True


async def help_with_phrases(chat: Conversation, hard: FoundItHard) -> None:
    _offers_an_easier_course(chat)


def _offers_an_easier_course(chat: Conversation) -> bool:
    """A unit's phrases have no easier wording, so at A1 nothing else would help."""
    course, is_at_a1 = course_of_open_phrases(chat), chat.open is not None and chat.open.lesson.level is Level.A1
    return course is not None and is_at_a1 and offers_beginners_course(chat, course, otherwise="/play")


async def leave_phrases(chat: Conversation, current: OpenScene, text: str) -> bool:
    course, scene_id = course_of_open_phrases(chat), current.scene.scene_id
    answers = [each.en for each in current.lesson.task(current.scene).examples]
    if not course or isinstance(chat.asked, Entry):
        return False
    if is_one_of(text, answers):
        return False
    found = await chat.services.tutor.engines.offline.read(text, await requests.repertoire(chat), answers)
    is_plain = not any(each.call in ("course", COACH) for each in found.wishes)
    if is_plain and await asyncio.to_thread(level_told, text, is_asked=False) is Level.A1:
        return _offers_an_easier_course(chat)
    if not any(each.call == "scene" and each.is_sure and not each.terms for each in found.wishes):
        return False
    profile = (await next_steps.standpoint(chat)).profile
    place = next(each for each in places(course, profile) if each.lesson == scene_id)
    await dialogue.run(chat, "scene", min(place.unit.scenes, key=place.has_done))
    return True
