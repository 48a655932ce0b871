"""Changing one's mind in plain words: another course, or a unit's role-plays in place of its phrases."""

from bots.chat import activity, dialogue, next_steps, requests
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.courses import chosen_course, course_of_open_phrases, is_choosing_a_level
from bots.chat.question import Entry
from tutor.profile.course_path import places
from tutor.text.usage import is_one_of
from tutor.understanding.requests.reasons import course_asked_for


async def take_other_course(chat: Conversation, text: str) -> bool:
    """Just after choosing one, a second thought is enough."""
    if isinstance(chat.asked, Entry) or (chat.open and not chat.open.scene.is_free):
        return False
    has_just_chosen = chosen_course(chat) is not None and is_choosing_a_level(chat)
    wanted = course_asked_for(text, list(chat.services.catalogue.courses.values()), is_expected=has_just_chosen)
    if wanted is None:
        return False
    if chat.open:
        await activity.give_way(chat, chat.open)
    await dialogue.run(chat, "course", wanted.course_id)
    return True


async def leave_phrases(chat: Conversation, current: OpenScene, text: str) -> bool:
    course, scene_id = course_of_open_phrases(chat), current.scene.scene_id
    answers = [each.en for each in current.lesson.task(current.scene).examples]
    if not course or isinstance(chat.asked, Entry):
        return False
    if is_one_of(text, answers):
        return False
    found = await chat.services.tutor.engines.offline.read(text, await requests.repertoire(chat), answers)
    if not any(each.call == "scene" and each.is_sure and not each.terms for each in found.wishes):
        return False
    profile = (await next_steps.standpoint(chat)).profile
    place = next(each for each in places(course, profile) if each.lesson == scene_id)
    await dialogue.run(chat, "scene", min(place.unit.scenes, key=place.has_done))
    return True
