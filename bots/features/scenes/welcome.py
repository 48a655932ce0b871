"""The first minute. Whatever a newcomer tells of why they learn and how well is kept, and only the rest is asked."""

import asyncio
import re
from collections.abc import Sequence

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
from scenarios.course import Course
from scenarios.terms import Level, Value, bare
from tutor.lesson.actions import Say
from tutor.lesson.requests import COACH, COURTESIES, REMARK, Wish
from tutor.questions.question_forms import word_asked
from tutor.understanding.requests.reasons import (
    course_asked_for,
    course_called,
    has_sat_an_exam,
    names_an_exam,
    reason_in,
)
from tutor.understanding.requests.replies import is_objection, level_told
from tutor.understanding.requests.scenes import Match
from tutor.understanding.requests.situations import is_turned_down, names_a_situation, wanted_in
from tutor.understanding.wording import is_question

_ASK_WHY = N_("Why are you learning English? Pick one, or tell me in your own words.")
_ASK_LEVEL = N_("How is your spoken English? Pick one and we'll begin.")
_FOR_A_SCENE = ("scene", "scenes", "talk practise")
_ASKS_WHICH = re.compile(r"\b(?:what|which|difference)\b|什么|啥|哪|区别", re.IGNORECASE)
_WANTS_A_TEST = re.compile(r"\btest (?:me|my|it)\b|测(?:一|测|试|水平|个|下)", re.IGNORECASE)
_NAMES_A_CHOICE = re.compile(r"(?<![a-z\d])[abc]?\d(?![a-z\d])", re.IGNORECASE)
_OF_DIFFICULTY = ("level", "easier", "harder")
_VAGUE = ("course", "ok", "hint unsure", "mood")
_OF_THEMSELVES = ("", "roles", "story", "pleased", "study")
"""These requests, and remarks of these kinds, are what the tagger makes of people who describe themselves."""
_ANSWERED_HERE = (*_FOR_A_SCENE, *_OF_DIFFICULTY, *COURTESIES, "courses", "play", "help", "goals")


class Introduction(Value):
    level: Level | None = None
    courses: tuple[str, ...] = ()
    """Two where their reason may mean either."""
    scenes: tuple[str, ...] = ()
    is_lacking: bool = False
    """They have asked for a scene that was not surely found, so any `scenes` are only the nearest."""

    def needing(self, match: Match) -> "Introduction":
        return self.but(scenes=tuple(each.scene_id for each in match.scenes), is_lacking=not match.is_sure)


START_NOW = "/start now"
TOLD = Slot("introduction", Introduction, Lifetime.SCENE)


def is_first_word(chat: Conversation) -> bool:
    return chat.thread.active_at is None and not chat.incoming.text.startswith("/")


def greet(chat: Conversation, *, is_under_way: bool = False) -> None:
    """Says what has been understood, and asks the next thing. Why they learn is asked only once."""
    _, told = chat.gettext, chat.state.get(TOLD) or Introduction()
    question, answers = _next_question(chat, told, may_ask_why=not is_under_way)
    if is_under_way:
        no_course = None if told.courses or chosen_course(chat) else _("Good, then let's try some everyday scenes.")
        chat.tell(paragraphs(_understood(chat, told) or no_course, question), answers)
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
        having = _("I may have no scene for just that. Closest to it: {titles}") if told.is_lacking else None
        said.append(fill(having or _("For what you need, I have: {titles}"), titles=bold(titles)))
    elif told.is_lacking:
        said.append(lines(_("I have no scene for that yet, but much of the same English comes up in my others.")))
    if told.level:
        said.append(fill(_("You can start right where you are: {level}"), level=bold(_(LEVEL.label(told.level)))))
    return paragraphs(*said)


def _next_question(chat: Conversation, told: Introduction, *, may_ask_why: bool) -> tuple[str, Choices]:
    _, chosen, courses = chat.gettext, chat.learner.choices, chat.services.catalogue.courses
    no_reason = (Choice(label=_("▶️ Just let me try"), command=START_NOW if told.level else "/start level"),)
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
    await _drop_unwanted_scenes(chat, text)
    if parse(text, chat.commands.values(), in_scene=False) or dialogue.picked(chat, text):
        return False
    if command := _bare_answer(chat, text) if chat.asked and not is_choosing_a_level(chat) else None:
        return await _run(chat, command)
    if chat.is_read_by_model or chat.services.catalogue.find(text):
        return False
    if chat.asked and _ASKS_WHICH.search(text) and _NAMES_A_CHOICE.search(text):
        return await (_advise_on_levels(chat, text) if is_choosing_a_level(chat) else _run(chat, "/courses"))
    wishes = (await asides.read(chat, text, await requests.repertoire(chat))).wishes
    wishes = tuple(each for each in wishes if each.call != "exam" or not has_sat_an_exam(text))
    wishes = tuple(each for each in wishes if each.call not in ("hello", "thanks")) or wishes
    if word_asked(text) or any(each.call == COACH and each.is_sure for each in wishes):  # which may quote anything
        return False
    if named := await _other_course(chat, text):
        return await _answer(chat, text, Introduction(courses=(named.course_id,)))
    if isinstance(chat.asked, Offer) and any(each.call == chat.asked.yes for each in wishes):
        return False
    if is_choosing_a_level(chat):
        return await _take_level(chat, text, wishes)
    return await _take_introduction(chat, text, wishes, is_asked=is_asked)


async def _drop_unwanted_scenes(chat: Conversation, text: str) -> None:
    told, listings = chat.state.get(TOLD), chat.services.catalogue.listings
    if told is None or not told.scenes:
        return
    named = [listings[each] for each in told.scenes if each in listings]
    if is_objection(text) or await asyncio.to_thread(lambda: any(is_turned_down(text, each) for each in named)):
        chat.state.put(TOLD, told.but(scenes=(), is_lacking=False))
        chat.tell(chat.gettext("Sorry, I misread you. We'll leave that scene."))


def _is_unfinished(chat: Conversation) -> bool:
    picks = chat.asked.picks.values() if chat.asked else ()
    return chat.open is None and (chat.thread.active_at is None or any(each.startswith("/start ") for each in picks))


def _bare_answer(chat: Conversation, text: str) -> str | None:
    """A number, a label or a level, which needs no reading."""
    level = parse_level(text) if chat.learner.choices.level is None else None
    return (chat.asked.picks.get(bare(text)) if chat.asked else None) or (f"/start {level}" if level else None)


async def _other_course(chat: Conversation, text: str) -> Course | None:
    """On second thoughts."""
    if not (chosen_course(chat) or is_choosing_a_level(chat)):
        return None
    return await asyncio.to_thread(course_asked_for, text, _other_courses(chat), is_expected=True)


def _other_courses(chat: Conversation) -> list[Course]:
    """Not the beginners', whose name and reasons are also ways to tell a level."""
    every, chosen = chat.services.catalogue.courses.values(), chosen_course(chat)
    return [each for each in every if not (each.is_for_beginners or each is chosen)]


async def _take_level(chat: Conversation, text: str, wishes: Sequence[Wish]) -> bool:
    """Or a further reason. Whoever cannot put a level into words is helped to pick one."""
    if _WANTS_A_TEST.search(", ".join(wanted_in(text))):
        return await _run(chat, "/placement")
    if level := await asyncio.to_thread(level_told, text, is_asked=True):
        return await _begin_at(chat, text, level, wishes)
    reason = await asyncio.to_thread(reason_in, text, _other_courses(chat))
    if reason and reason.is_likely and reason.courses and all(each.call not in _OF_DIFFICULTY for each in wishes):
        return await _take_introduction(chat, text, wishes, is_asked=False)
    is_only_an_answer = all(_is_vague(each) or each.call in _OF_DIFFICULTY for each in wishes)
    return is_only_an_answer and await _advise_on_levels(chat, text)


async def _begin_at(chat: Conversation, text: str, level: Level, wishes: Sequence[Wish]) -> bool:
    """The exams and mistakes that they speak of describe their level, and ask for nothing."""
    if any(each.is_sure and each.call in ("placement", "talk", "remind", "bye") for each in wishes):
        return False
    if level.lower() not in text.lower():
        guess = chat.gettext("That sounds like {level}, so we'll start there. For a short test, send /placement.")
        chat.tell(fill(guess, level=bold(level)))
    start = next((each for each in wishes if each.is_choice), Wish(call=f"/start {level}", is_choice=True))
    others = [each for each in wishes if _is_something_else(each) and not _leads_elsewhere(each)]
    await reading.grant_all(chat, Wish.of_all([*others, start]), Say(text=text))
    return True


async def _advise_on_levels(chat: Conversation, text: str) -> bool:
    await requests.grant(chat, Wish(call=REMARK, detail="level"), Say(text=text))
    return True


async def _take_introduction(chat: Conversation, text: str, wishes: Sequence[Wish], *, is_asked: bool) -> bool:
    level = await asyncio.to_thread(level_told, text, is_asked=False)
    keep(chat, Introduction(level=level))
    if names_an_exam(text):
        return is_asked and await _run(chat, f"/exam {text}")
    asking = [each for each in wishes if (each.call in _FOR_A_SCENE and each.is_sure) or each.is_choice]
    is_a_reason = (is_asked and not asking) or any(each.call == "course" for each in wishes)
    reason = await asyncio.to_thread(reason_in, text, list(chat.services.catalogue.courses.values()))
    if is_asked and reason and reason.is_to_chat:
        return await _run(chat, "/talk")
    courses = tuple(each.course_id for each in reason.courses) if reason and (is_a_reason or reason.is_likely) else ()
    others = [each for each in wishes if _is_something_else(each)]
    is_described = any(map(_describes_a_scene, asking))
    told = await _with_scenes(chat, text, Introduction(level=level, courses=courses), is_asked_for=is_described)
    if (asking and not (courses or told.is_lacking)) or any(map(_leads_elsewhere, others)):
        return False
    is_an_answer = is_a_reason and _is_unfinished(chat) and all(map(_is_vague, wishes))
    is_an_answer = is_an_answer and (reason is not None or not is_question(text))
    is_welcome_due = is_first_word(chat) and any(each.call in ("feeling", "mood") for each in wishes)
    return (is_an_answer or is_welcome_due or told != Introduction()) and await _answer(chat, text, told, others)


async def _answer(chat: Conversation, text: str, told: Introduction, others: Sequence[Wish] = ()) -> bool:
    keep(chat, told)
    await reading.grant_all(chat, Wish.of_all([*others, Wish(call=_way_on(chat), is_choice=True)]), Say(text=text))
    return True


def _describes_a_scene(wish: Wish) -> bool:
    """One that is asked for beside a level comes as `/start A1 taxi`."""
    return bool(wish.call.split()[2:] if wish.is_choice else wish.argument)


def _is_vague(wish: Wish) -> bool:
    return wish.call in _VAGUE or (wish.call == REMARK and wish.detail in _OF_THEMSELVES)


def _is_something_else(wish: Wish) -> bool:
    return wish.is_sure and not (wish.is_choice or wish.call in _ANSWERED_HERE or _is_vague(wish))


def _leads_elsewhere(wish: Wish) -> bool:
    """A feeling, a remark or a change of language can be answered on the way."""
    return wish.call.partition(" ")[0] not in ("feeling", REMARK, "language", "explain", "subtitles")


async def _with_scenes(chat: Conversation, text: str, told: Introduction, *, is_asked_for: bool) -> Introduction:
    """Someone who says that they work at a bank has not asked to open an account."""
    if not (is_asked_for or await asyncio.to_thread(names_a_situation, text)):
        return told
    if await asyncio.to_thread(course_called, text, list(chat.services.catalogue.courses.values())):
        return told
    match = await wanted_scenes.scenes_for(chat, text)
    if is_asked_for and not match.is_for_any and (match.scenes or not told.courses):
        return told.needing(match)
    fitting = (each for each in match.scenes if match.is_sure and (not told.courses or each.folder in told.courses))
    return told.but(scenes=tuple(each.scene_id for each in fitting))


def keep(chat: Conversation, told: Introduction) -> None:
    if told == Introduction():
        return
    level = told.level or (chat.state.get(TOLD) or Introduction()).level
    chat.state.put(TOLD, told.but(level=level))
    if told.scenes:
        chat.state.put(wanted_scenes.OFFERED, list(told.scenes))
    course = told.courses[0] if len(told.courses) == 1 else chat.learner.choices.course
    chat.learner = chat.learner.choosing(level=level or chat.learner.choices.level, course=course)


def _way_on(chat: Conversation) -> str:
    """Someone who only came to change their course is past all this."""
    course, is_new = chosen_course(chat), chat.claim.learner.choices.level is None or _is_unfinished(chat)
    if isinstance(chat.asked, Offer) and chat.asked.no == START_NOW:  # nothing is left to ask
        return START_NOW
    if course and not is_new:
        return f"/course {course.course_id}"
    return "/start" if chat.thread.active_at is None else "/start level"


async def _run(chat: Conversation, command: str) -> bool:
    name, _, argument = command.removeprefix("/").partition(" ")
    await dialogue.run(chat, name, argument)
    return True
