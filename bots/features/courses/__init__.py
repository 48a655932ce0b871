"""`/courses` and `/course`: choosing a course, seeing where one stands in it, and the end of a unit."""

import re

from bots.base.locales import N_
from bots.base.messages import Form
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat import activity, dialogue, next_steps
from bots.chat.command import Command, Takes, parse
from bots.chat.conversation import Conversation
from bots.chat.courses import (
    chosen_course,
    course_choices,
    course_in,
    course_named,
    course_of_open_phrases,
    is_choosing_a_course,
)
from bots.chat.events import CommandCalled, FoundItHard, SceneFinished
from bots.chat.feature import Feature, on
from bots.chat.preferences import level_choices
from bots.chat.requests import requests_of
from bots.features.courses import changes, outline, unit_end
from scenarios.course import Course
from scenarios.terms import bare
from tutor.profile.course_path import ahead, next_place, places
from tutor.understanding.requests.reasons import names_an_exam

_NAME_AND_UNIT = re.compile(r"(.*?)[\s-]*(?:unit |第)?(\d{1,2})?\s*(?:单元)?", re.IGNORECASE | re.DOTALL)
_NONE = ("none", "off", "无", "不学了", "退出")
_TEST_OUT = ("test", "check", "测验", "小测")


async def courses(chat: Conversation, argument: str) -> None:
    if argument:
        await course(chat, argument)
    else:
        await _offer_courses(chat)


async def course(chat: Conversation, argument: str) -> None:
    """`/course travel` chooses one, `/course travel 3` shows a unit, and `/course test` offers its check."""
    _, current = chat.gettext, chosen_course(chat)
    if bare(argument) in _NONE:
        chat.learner = chat.learner.choosing(course=None)
        chat.tell(_("OK, no course: /play will pick scenes that suit you. Your progress is kept."))
    elif bare(argument) in _TEST_OUT and current:
        await _offer_check(chat, current)
    elif parts := _NAME_AND_UNIT.fullmatch("" if bare(argument) in _TEST_OUT else argument):
        name, number = parts.groups()
        wanted = course_named(chat, argument) or (await course_in(chat, name) if name else current)
        if wanted is None:
            await _offer_courses(chat, unknown=name)
        elif number and not course_named(chat, argument):
            await _show_unit(chat, wanted, int(number))
        else:
            await _choose(chat, wanted)


async def _offer_courses(chat: Conversation, unknown: str = "") -> None:
    _, at = chat.gettext, await next_steps.standpoint(chat)
    if not chat.services.catalogue.courses:
        chat.tell(_("There are no courses here, but there are scenes."), ((next_steps.onward(chat),),))
        return
    missing = fill(_("I have no course called “{name}”."), name=unknown[:60]) if unknown else None
    asking = _("Pick one, or tell me why you're learning English. Changing course loses nothing.")
    onward = ((step.choice,),) if (step := await next_steps.course_step(at)) else ()
    chat.tell(paragraphs(missing, outline.of_courses(at), asking), (*course_choices(chat), *onward))


async def _choose(chat: Conversation, wanted: Course) -> None:
    _ = chat.gettext
    leaves_phrases = wanted is not chosen_course(chat) and course_of_open_phrases(chat) not in (None, wanted)
    chat.learner = chat.learner.choosing(course=wanted.course_id)
    heading = fill(_("📘 Your course: {title}"), title=bold(wanted.title.say(chat.language)))
    if chat.has_more_to_do:
        chat.tell(heading)
        return
    if chat.open and (leaves_phrases or (chat.wish and chat.wish.argument and chat.open.scene.is_free)):
        await activity.give_way(chat, chat.open)
    if chat.learner.choices.level is None:
        asking = _("How is your spoken English? Pick one and we'll begin.")
        chat.tell(paragraphs(lines(heading, wanted.about.say(chat.language)), asking), level_choices(chat, "/start"))
        return
    at = await next_steps.standpoint(chat)
    step, present = await next_steps.course_step(at), next(iter(ahead(wanted, at.profile, at.level)), None)
    choices = [step.choice] if step else []
    if present and present.step[0] != present.check:
        choices.append(outline.test_out(at, present))
    text = paragraphs(outline.of_course(at, wanted, present), step.foreword if step else None)
    chat.tell(text, tuple((each,) for each in choices))


async def _show_unit(chat: Conversation, wanted: Course, number: int) -> None:
    _, at = chat.gettext, await next_steps.standpoint(chat)
    if not 1 <= number <= len(wanted.units):
        text = _("{course} has units 1 to {count}.")
        chat.tell(fill(text, course=bold(wanted.title.say(chat.language)), count=len(wanted.units)))
        return
    place = places(wanted, at.profile)[number - 1]
    chat.learner = chat.learner.choosing(course=wanted.course_id)
    chat.tell(outline.of_unit(at, place), outline.steps_of(at, place))


async def _offer_check(chat: Conversation, current: Course) -> None:
    _, at = chat.gettext, await next_steps.standpoint(chat)
    if place := next_place(chat.services.catalogue, current, at.profile, at.level):
        text = _("Know this already? Pass the check, with no hints, and the unit is done. If not, nothing is lost.")
        chat.tell(paragraphs(outline.of_unit(at, place), text), ((outline.test_out(at, place),),))
    else:
        await _choose(chat, current)


async def _take_words(chat: Conversation) -> bool:
    text = chat.incoming.text
    if chat.incoming.form is not Form.TEXT or not chat.services.catalogue.courses:
        return False
    if parse(text, chat.commands.values(), in_scene=chat.open is not None) or dialogue.picked(chat, text):
        return False
    if chat.open and await changes.leave_phrases(chat, chat.open, text):
        return True
    return not chat.is_read_by_model and await changes.take_other_course(chat, text)


async def _id_in(chat: Conversation, text: str) -> str:
    found = await course_in(chat, text)
    return found.course_id if found else ""


async def _is_spoken_reason(chat: Conversation, text: str) -> bool:
    return bool(chat.heard and is_choosing_a_course(chat) and not names_an_exam(text) and await course_in(chat, text))


async def _note_review(chat: Conversation, called: CommandCalled) -> None:
    if called.name == "review":
        chat.state.put(next_steps.LAST_REVIEW, next_steps.today(chat))


FEATURE = Feature(
    commands=(
        Command("courses", courses, N_("See the courses, and where you are"), ("课程", "课程列表", "选课"), Takes.WORD),
        Command("course", course, words=("我的课程", "单元"), takes=Takes.WORD),
    ),
    intercept=_take_words,
    listeners=(
        on(SceneFinished, unit_end.celebrate),
        on(CommandCalled, _note_review),
        on(FoundItHard, changes.help_with_phrases),
    ),
    requests=requests_of(__name__),
    readers={"course": _id_in},
    spotters={"course": _is_spoken_reason},
)
