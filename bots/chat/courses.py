"""The course that a learner has chosen, and the question that offers them all."""

from bots.base.messages import Choice, Choices
from bots.chat.conversation import Conversation
from bots.chat.question import Menu
from scenarios.course import Course
from scenarios.terms import bare


def chosen_course(chat: Conversation) -> Course | None:
    return chat.services.catalogue.courses.get(chat.learner.choices.course or "")


def course_named(chat: Conversation, name: str) -> Course | None:
    """By its id or title, as people type them."""
    courses = chat.services.catalogue.courses.values()
    names = {
        bare(each): course for course in courses for each in (course.course_id, course.title.en, course.title.zh or "")
    }
    return names.get(bare(name)) if bare(name) else None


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
