"""The shape of a term: its dates, a course to follow, and another class's plan."""

import re
from contextlib import suppress
from datetime import date

from bots.base.dates import parse_dates
from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.base.times import DAY, MAX_CHARACTERS, NUMBER, THROUGH, UnclearError, number, tidy
from bots.chat.catalogue import class_catalogue
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom import work
from bots.features.classroom.commands.action import ClassAction, expect_for, split_reference
from bots.features.classroom.commands.changes import (
    HOW_TO_UNDO,
    agreed_by_teacher,
    agreed_to,
    change,
    changes_read_back,
    say_plan,
    set_if_meant,
)
from bots.features.classroom.commands.plan import MAX_PLAN
from bots.features.classroom.members import class_command
from bots.features.classroom.members.names import is_called
from bots.features.classroom.reports.periods import Period, term_of
from scenarios.catalogue import Catalogue
from scenarios.course import Course
from scenarios.terms import bare
from storage.classroom import classes, invitations
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from storage.learner import scene_copies

LONGEST_TERM = 340 * DAY

_UNIT = re.compile(rf"(?:from )?unit ?(\d\d?)|从?第? ?({NUMBER}) ?单元(?:开始|起)?|(\d\d?)$")


async def set_term(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, today = chat.gettext, classroom.day_at(chat.services.now())
    said = _("🗓 The term of {name}: {days}")
    if not (term := _read_term(argument, today)):
        present = fill(said, name=bold(classroom.name), days=term_of(classroom, today).say(chat.language))
        how = _("Reports of “this term” cover these days. To change them, send the first and last: Sep 1 to Jan 20.")
        not_now = Choice(label=_("Not now"), command=class_command(classroom, ""))
        unread = fill(_("I can't find two dates in “{typed}”."), typed=argument[:40]) if argument else None
        chat.tell(paragraphs(unread, lines(present, how)), ((not_now,),))
        expect_for(chat, classroom, "term")
    elif await set_if_meant(chat, classroom, f"term {argument}", term_start=term.first, term_end=term.last):
        chat.tell(lines(fill(said, name=bold(classroom.name), days=term.say(chat.language)), _(HOW_TO_UNDO)))


async def follow_course(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Each unit's phrases, role-plays and check become the plan."""
    _, catalogue = chat.gettext, await class_catalogue(chat.services, classroom.id)
    course, given = course_and_unit(argument, catalogue)
    first = 1 if given is None else given
    if not course:
        choices = (
            Choice(label=f"{each.title.say(chat.language)} · {each.level}", command=COURSE.command(classroom, key))
            for key, each in catalogue.courses.items()
        )
        question = _("Which course shall {name} follow? It gets one piece each sending day.")
        chat.tell(fill(question, name=bold(classroom.name)), tuple((choice,) for choice in choices))
        return
    if not 1 <= first <= len(course.units):
        chat.tell(fill(_("That course has units 1 to {count}."), count=len(course.units)))
        return
    units = course.units[first - 1 :]
    plan = tuple(each for unit in units for each in (course.lesson_id(unit), *unit.scenes, course.check_id(unit)))
    again = f"course {course.course_id} unit {first}"
    if not classroom.plan or await agreed_to(chat, classroom, again, plan=plan[:MAX_PLAN]):
        changed = await set_if_meant(chat, classroom, again, plan=plan[:MAX_PLAN])
        done = _("📘 {name} follows “{course}” from unit {unit}, one piece each sending day, {count} in all: {scenes}")
        if changed:
            title, scenes = course.title.say(chat.language), say_plan(chat, changed, catalogue)
            text = fill(done, name=bold(changed.name), course=title, unit=first, count=len(changed.plan), scenes=scenes)
            chat.tell(lines(text, _(HOW_TO_UNDO)))


async def copy_plan(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """With its term, its days off, and the work that waits for the whole of it. The daily time stays."""
    _, db, now = chat.gettext, chat.services.database.pool, chat.services.now()
    if not (source := await _other_class(chat, classroom, argument)):
        return
    scenes = (await class_catalogue(chat.services, classroom.id)).listings
    changes = {name: getattr(source, name) for name in ("skipped", "make_up_days", "term_start", "term_end")}
    changes["plan"] = tuple(each for each in source.plan if each in scenes)
    has = {each.scene_digest for each in await invitations.waiting(db, classroom.id)}
    waiting = await invitations.waiting(db, source.id)
    pieces = [each for each in waiting if each.terms.pupils is None and each.scene_digest not in has]
    pieces = pieces[: max(work.MAX_WAITING - len(has), 0)]
    added = fill(_("Pieces of work added: {count}"), count=len(pieces)) if pieces else None
    names = {"source": bold(source.name), "name": bold(classroom.name)}
    if not (listed := lines(await changes_read_back(chat, classroom, **changes), added)):
        chat.tell(fill(_("{name} already has the same plan as {source}."), **names))
        return

    async def store(db: Queries) -> None:
        for each in pieces:
            await work.assign(
                db, classroom.id, await scene_copies.load(db, each.scene_digest), each.terms, now, turn=chat.claim
            )

    question = lines(fill(_("Copy the plan of {source} to {name}?"), **names), listed)
    if agreed_by_teacher(chat, classroom, question, f"copy #{source.id}"):
        await change(chat, classroom, **changes)
        chat.on_commit(store)
        chat.tell(lines(fill(_("{name} now has the plan of {source}."), **names), _(HOW_TO_UNDO)))


async def _other_class(chat: Conversation, classroom: Classroom, typed: str) -> Classroom | None:
    """None, having asked which."""
    _, taught = chat.gettext, await classes.taught_by(chat.services.database.pool, chat.learner.id)
    others, class_id = [each for each in taught if each.id != classroom.id], split_reference(typed)[0]
    if named := next((each for each in others if each.id == class_id or is_called(each, typed)), None):
        return named
    choices = tuple((Choice(label=each.name, command=COPY.command(classroom, f"#{each.id}")),) for each in others)
    question = _("Whose plan shall {name} get?") if others else _("{name} is the only class that you teach.")
    chat.tell(fill(question, name=bold(classroom.name)), choices)
    return None


def _read_term(typed: str, today: date) -> Period | None:
    """It ends in the future, and may have begun."""
    text = tidy(typed[:MAX_CHARACTERS])
    for gap in re.finditer(THROUGH, text):
        with suppress(UnclearError):
            last = parse_dates(text[gap.end() :], today)
            first = parse_dates(text[: gap.start()], last[0] - LONGEST_TERM)
            if len(first) == len(last) == 1 and first < last:
                return Period(first[0], last[0])
    return None


def course_and_unit(typed: str, catalogue: Catalogue) -> tuple[Course | None, int | None]:
    unit = _UNIT.search(tidy(typed))
    course = _course_called(_UNIT.sub("", tidy(typed)), list(catalogue.courses.values()))
    return course, number(unit[unit.lastindex or 0]) if unit else None


def _course_called(typed: str, courses: list[Course]) -> Course | None:
    wanted = bare(re.sub("course|课程", "", typed))
    names = {
        each.course_id: [bare(name) for name in (each.course_id, each.title.en, each.title.say("zh"))]
        for each in courses
    }
    found = [each for each in courses if wanted in names[each.course_id]]
    found = found or [each for each in courses if wanted and any(wanted in name for name in names[each.course_id])]
    return found[0] if len(found) == 1 else None


COURSE = ClassAction("course", follow_course, N_("Follow a course"), ("课程", "courses", "follow"), takes_value=True)
COPY = ClassAction(
    "copy", copy_plan, N_("Copy another class's plan"), ("复制计划", "复制"), Reads.VERBATIM, takes_value=True
)
TERM = ClassAction("term", set_term, N_("The term's dates"), ("学期", "semester"), Reads.VERBATIM, takes_value=True)
ACTIONS = (COURSE, COPY, TERM)
