"""The first minute. Whatever a newcomer tells of why they learn and how well is kept, and only the rest is asked."""

import asyncio

from bots.base.locales import N_
from bots.base.messages import Choice, Choices, Form
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat import asides, dialogue, reading, requests, wanted_scenes
from bots.chat.command import parse
from bots.chat.conversation import Conversation
from bots.chat.courses import chosen_course, course_choices, is_choosing_a_course, is_choosing_a_level
from bots.chat.preferences import LEVEL, level_choices, parse_level
from bots.chat.question import Offer
from bots.chat.state import Lifetime, Slot
from scenarios.terms import Level, Value, bare
from tutor.lesson.actions import Say
from tutor.lesson.requests import COACH, COURTESIES, REMARK, Wish
from tutor.understanding.requests.reasons import Reason, course_asked_for, names_an_exam, reason_in
from tutor.understanding.requests.replies import level_told
from tutor.understanding.requests.scenes import Match
from tutor.understanding.wording import is_question

_ASK_WHY = N_("Why are you learning English? Pick one, or tell me in your own words.")
_ASK_LEVEL = N_("How is your spoken English? Pick one and we'll begin.")
_FOR_A_SCENE = ("scene", "scenes", "talk practise")
_ANSWERED_HERE = (
    *(*_FOR_A_SCENE, *COURTESIES, "course", "courses", "play", "help", "goals", "mood"),
    *("level", "easier", "harder", "hint unsure"),
)
"""Beside a reason or a level, these are only the tagger's names for it."""
_OF_THEMSELVES = ("", "roles", "story", "pleased", "study", "level")
"""And so are remarks of these kinds."""


class Introduction(Value):
    level: Level | None = None
    courses: tuple[str, ...] = ()
    """Two where their reason may mean either."""
    scenes: tuple[str, ...] = ()


TOLD = Slot("introduction", Introduction, Lifetime.SCENE)


def is_first_word(chat: Conversation) -> bool:
    return chat.thread.active_at is None and not chat.incoming.text.startswith("/")


def greet(chat: Conversation, *, is_under_way: bool = False) -> None:
    """Says what has been understood, and asks the next thing. Why they learn is asked only once."""
    _, told = chat.gettext, chat.state.get(TOLD) or Introduction()
    question, answers = _next_question(chat, told, may_ask_why=not is_under_way)
    if is_under_way:
        chat.tell(paragraphs(_understood(chat, told), question), answers)
        return
    text = paragraphs(
        bold(_("👋 Welcome to SceneTalk!")),
        _("We act out short everyday scenes in English. I play the other person, and help whenever you get stuck."),
        _understood(chat, told),
        _("Have a code from your teacher? Just send it. Are you a teacher? Send /class."),
        question,
    )
    in_chinese = ((Choice(label="🌐 中文", command="/start zh"),),) if chat.language != "zh" else ()
    chat.tell(text, (*answers, *in_chinese))


def _understood(chat: Conversation, told: Introduction) -> Rich:
    _, course, listings = chat.gettext, chosen_course(chat), chat.services.catalogue.listings
    titles = " · ".join(listings[each].title.say(chat.language) for each in told.scenes if each in listings)
    said: list[Rich] = []
    if course and told.courses == (course.course_id,):
        heading = fill(_("📘 Your course: {title}"), title=bold(course.title.say(chat.language)))
        said.append(lines(heading, course.about.say(chat.language)))
    if titles:
        said.append(fill(_("For what you need, I have: {titles}"), titles=bold(titles)))
    if told.level:
        said.append(fill(_("You can start right where you are: {level}"), level=bold(_(LEVEL.label(told.level)))))
    return paragraphs(*said)


def _next_question(chat: Conversation, told: Introduction, *, may_ask_why: bool) -> tuple[str, Choices]:
    _, chosen, courses = chat.gettext, chat.learner.choices, chat.services.catalogue.courses
    no_reason = (Choice(label=_("▶️ Just let me try"), command="/start now" if told.level else "/start level"),)
    every = (Choice(label=_("📘 Courses"), command="/courses"),)
    if len(told.courses) > 1 and not chosen.course:
        near = {f"/course {each}" for each in told.courses}
        rows = ((each,) for row in course_choices(chat) for each in row if each.command in near)
        return _("Which of these is nearer to what you need?"), (*rows, every, no_reason)
    if may_ask_why and courses and not (told.scenes or chosen.course) and (told.level or not chosen.level):
        return _(_ASK_WHY), (*course_choices(chat), no_reason)
    if told.level is None:
        return _(_ASK_LEVEL), level_choices(chat, "/start")
    begin = Choice(label=_("▶️ Let's begin"), command=f"/start {told.level}")
    chat.question = Offer(id=chat.claim.id, yes=begin.command, no="/courses")
    return _("Shall we begin?"), ((begin,), every)


async def take_words(chat: Conversation) -> bool:
    """Whatever tells nothing of them goes its usual way."""
    text, is_asked = chat.incoming.text, is_choosing_a_course(chat)
    if chat.incoming.form is not Form.TEXT or not (is_asked or _is_unfinished(chat)):
        return False
    if parse(text, chat.commands.values(), in_scene=False) or dialogue.picked(chat, text):
        return False
    if command := _bare_answer(chat, text) if chat.asked and not is_choosing_a_level(chat) else None:
        return await _run(chat, command)
    if chat.is_read_by_model or chat.services.catalogue.find(text):
        return False
    if is_asked and names_an_exam(text):
        keep(chat, Introduction(level=await asyncio.to_thread(level_told, text, is_asked=False)))
        return await _run(chat, f"/exam {text}")
    return await _take_introduction(chat, text, is_asked=is_asked)


def _is_unfinished(chat: Conversation) -> bool:
    picks = chat.asked.picks.values() if chat.asked else ()
    return chat.open is None and (chat.thread.active_at is None or any(each.startswith("/start ") for each in picks))


def _bare_answer(chat: Conversation, text: str) -> str | None:
    """A number, a label or a level, which needs no reading."""
    level = parse_level(text) if chat.learner.choices.level is None else None
    return (chat.asked.picks.get(bare(text)) if chat.asked else None) or (f"/start {level}" if level else None)


async def _take_introduction(chat: Conversation, text: str, *, is_asked: bool) -> bool:
    level = await asyncio.to_thread(level_told, text, is_asked=is_choosing_a_level(chat))
    if level and is_choosing_a_level(chat):  # “I know none” would also be a reason for the beginners' course
        return False
    reason = await _reason_in(chat, text, is_asked=is_asked)
    if not (is_asked or reason or level or await wanted_scenes.scenes_named_in(chat, text)):
        return False
    wishes = (await asides.read(chat, text, await requests.repertoire(chat))).wishes
    others = [each for each in wishes if _is_something_else(each)]
    if any(each.call == COACH for each in others):  # which may quote anything
        return False
    if reason and reason.is_to_chat:
        return is_asked and await _run(chat, "/talk")
    courses = tuple(each.course_id for each in reason.courses) if reason else ()
    is_for_a_scene = any(each.call in _FOR_A_SCENE or each.is_choice for each in wishes)
    is_only_that = is_for_a_scene and not courses and any(each.is_sure or not is_first_word(chat) for each in wishes)
    if is_only_that or names_an_exam(text) or any(map(_leads_elsewhere, others)):
        keep(chat, Introduction(level=level))
        return False
    match = await wanted_scenes.scenes_for(chat, text)
    told = Introduction(level=level, courses=courses, scenes=_needed(chat, match, courses, is_asked_for=is_for_a_scene))
    is_an_answer = is_asked and _is_unfinished(chat) and (reason or not (wishes or is_question(text)))
    if told == Introduction() and not is_an_answer:
        return False
    keep(chat, told)
    await reading.grant_all(chat, Wish.of_all([*others, Wish(call=_way_on(chat), is_choice=True)]), Say(text=text))
    return True


async def _reason_in(chat: Conversation, text: str, *, is_asked: bool) -> Reason | None:
    courses = list(chat.services.catalogue.courses.values())
    if chosen_course(chat) and (named := await asyncio.to_thread(course_asked_for, text, courses, is_expected=True)):
        return Reason((named,), is_likely=True)
    reason = await asyncio.to_thread(reason_in, text, courses)
    return reason if reason and (is_asked or (reason.is_likely and reason.courses)) else None


def _is_something_else(wish: Wish) -> bool:
    is_of_themselves = wish.call == REMARK and wish.detail in _OF_THEMSELVES
    return wish.is_sure and not (wish.is_choice or wish.call in _ANSWERED_HERE or is_of_themselves)


def _leads_elsewhere(wish: Wish) -> bool:
    """A feeling, a remark or a change of language can be answered on the way."""
    return wish.call.partition(" ")[0] not in ("feeling", REMARK, "language", "explain", "subtitles")


def _needed(chat: Conversation, match: Match, courses: tuple[str, ...], *, is_asked_for: bool) -> tuple[str, ...]:
    """Someone who says that they work at a bank has not asked to open an account."""
    if is_asked_for:
        return tuple(each.scene_id for each in match.scenes)
    fitting = (each for each in match.scenes if not courses or each.folder in courses)
    return tuple(each.scene_id for each in fitting if match.is_sure)


def keep(chat: Conversation, told: Introduction) -> None:
    level = told.level or (chat.state.get(TOLD) or Introduction()).level
    chat.state.put(TOLD, told.but(level=level))
    if told.scenes:
        chat.state.put(wanted_scenes.OFFERED, list(told.scenes))
    course = told.courses[0] if len(told.courses) == 1 else chat.learner.choices.course
    chat.learner = chat.learner.choosing(level=level or chat.learner.choices.level, course=course)


def _way_on(chat: Conversation) -> str:
    """Someone who only came to change their course is past all this."""
    course, is_new = chosen_course(chat), chat.claim.learner.choices.level is None or _is_unfinished(chat)
    if course and not is_new:
        return f"/course {course.course_id}"
    return "/start" if chat.thread.active_at is None else "/start level"


async def _run(chat: Conversation, command: str) -> bool:
    name, _, argument = command.removeprefix("/").partition(" ")
    await dialogue.run(chat, name, argument)
    return True
