"""The course that a learner has chosen, the question that offers them all, and the one to fall back on."""

import asyncio

from bots.base.messages import Choice, Choices
from bots.base.rich_text import bold, fill
from bots.chat.conversation import Conversation
from bots.chat.question import Menu, Offer
from scenarios.course import Audience, Course
from scenarios.listing import Listing
from scenarios.terms import bare
from tutor.profile.course_path import suiting
from tutor.understanding.requests.reasons import reason_in
from tutor.understanding.requests.situations import wanted_in

_LONGEST_GREETING = 6
"""In bytes. A unit called “Hello!” or 你好 is not asked for by saying so."""


def chosen_course(chat: Conversation) -> Course | None:
    return chat.services.catalogue.courses.get(chat.learner.choices.course or "")


def suitable_scenes(chat: Conversation) -> list[Listing]:
    """For their age, as far as their course tells it."""
    course = chosen_course(chat)
    return suiting(chat.services.catalogue, course.audience if course else Audience.ANYONE)


def course_named(chat: Conversation, name: str) -> Course | None:
    """By its id or title, as people type them."""
    courses = chat.services.catalogue.courses.values()
    names = {
        bare(each): course for course in courses for each in (course.course_id, course.title.en, course.title.zh or "")
    }
    return names.get(bare(name)) if bare(name) else None


async def course_in(chat: Conversation, text: str) -> Course | None:
    """In words that are known to be about a course."""
    if named := course_named(chat, text):
        return named
    reason = await asyncio.to_thread(reason_in, text, list(chat.services.catalogue.courses.values()))
    return reason.courses[0] if reason and len(reason.courses) == 1 else None


def unit_named(chat: Conversation, text: str) -> int | None:
    """The number of the one in their course whose title this holds, and does not turn down. Blocks."""
    course, said = chosen_course(chat), bare("".join(wanted_in(text)))
    for number, unit in enumerate(course.units if course else (), 1):
        titles = (bare("".join(wanted_in(each))) for each in (unit.title.en, unit.title.say("zh")))
        if any(each in said and len(each.encode()) > _LONGEST_GREETING for each in titles):
            return number
    return None


def course_of_open_phrases(chat: Conversation) -> Course | None:
    scene_id = chat.open.scene.scene_id if chat.open else ""
    course = chat.services.catalogue.course_of.get(scene_id)
    return course if course and scene_id in map(course.lesson_id, course.units) else None


def offers_beginners_course(chat: Conversation, instead_of: Course, *, otherwise: str) -> bool:
    """Asks whether to switch to one that stays at A1. False if there is none, or they are in it."""
    _, easiest = chat.gettext, [each for each in chat.services.catalogue.courses.values() if each.is_for_beginners]
    if not easiest or instead_of in easiest:
        return False
    title, yes = easiest[0].title.say(chat.language), f"/course {easiest[0].course_id}"
    asking = _("{title} is easier: it starts from the very first words. Shall we switch to that course?")
    switch = Choice(label=_("🌱 Start from zero: {title}").format(title=title), command=yes)
    chat.tell(fill(asking, title=bold(title)), ((switch,), (Choice(label=_("No, carry on"), command=otherwise),)))
    chat.question = Offer(id=chat.claim.id, yes=yes, no=otherwise)
    return True


def course_choices(chat: Conversation) -> Choices:
    """With the exams, for which many people learn."""
    _, courses = chat.gettext, chat.services.catalogue.courses.values()
    choices = [Choice(label=each.title.say(chat.language), command=f"/course {each.course_id}") for each in courses]
    choices.append(Choice(label=_("🎓 A speaking exam"), command="/exam"))
    return tuple(tuple(choices[at : at + 2]) for at in range(0, len(choices), 2))


def is_choosing_a_course(chat: Conversation) -> bool:
    """Whether this message may answer that question."""
    offered = {f"/course {course_id}" for course_id in chat.services.catalogue.courses}
    return bool(offered) and isinstance(chat.asked, Menu) and not chat.open and offered <= {*chat.asked.picks.values()}


def is_choosing_a_level(chat: Conversation) -> bool:
    return isinstance(chat.asked, Menu) and not chat.open and "/start A1" in chat.asked.picks.values()
