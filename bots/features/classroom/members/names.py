"""Members' names, compared, sorted and changed. One that may be a classmate's is the teacher's to give."""

import asyncio
import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cache
from itertools import count
from typing import get_args

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, lines
from bots.chat.conversation import Conversation
from bots.features.classroom.members import class_command, pinyin, roster, tell_person, tell_teachers
from bots.features.classroom.members.roster import is_respelling
from scenarios.terms import Language, bare, fold
from storage.classroom import class_people, classes, rosters
from storage.classroom.class_people import Member, Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from tutor.text.dictionary import readings
from tutor.text.words import MASKS, has_chinese

MAX_NAME = 60

_INTRODUCTION = re.compile(r"^(?:(?:my name is|my name's|i am|i'm|call me) |我的名字[是叫]|我叫|我是)", re.IGNORECASE)
_SUGGESTION = re.compile(r"^(?:那?就|名字|班名|班级)?叫做? ?(.+?)(?:吧|好了)?[。.!]*$")
_BETWEEN_NAMES = re.compile(r"\s*(?:→|[-=]>|改名?[为成叫]|[,，、:：])\s*|\s+(?:to\s+)?")
_BEFORE_NEW_NAME = re.compile(r"^(?:→|[-=]>|(?:的名字)?改名?[为成叫]|就?是|=|to |is )\s*")
_QUESTION = re.compile("[?？]|[什怎]么|干嘛|为啥|吗$")

_SURNAME_SENSE = re.compile(r"(?:^|/)(?:[\w-]+ )*surname [A-Z]")
MAX_CHANGES = 3
ASK_AGAIN_AFTER = timedelta(days=1)
"""With `MAX_CHANGES`, it keeps a pupil from flooding the teacher with notices."""

_STAND_IN = N_("Learner {number}")
_TOO_LONG = N_("A name can have up to {limit} characters. Please send a shorter one.")
_GIVEN = N_("In {name}, your teacher now sees you as {person}.")
_CHANGED = N_("✏️ In {classroom}, {old} has changed their name to {new}. To change it back, send:")
_ASKED = N_(
    "✏️ In {classroom}, {old} asks to be called {new}. That is left to you, as it may be a classmate's name, "
    "or one change too many. To agree, send:"
)


class NameTakenError(Exception):
    """A classmate took the name while this turn ran. The turn is tried again, and then finds it taken."""


def same_name(one: str, other: str) -> bool:
    """Punctuation counts only between digits, where it tells class 1-12 from class 11-2."""
    return _numbers(one) == _numbers(other) and (bare(one) or fold(one)) == (bare(other) or fold(other))


def alike(one: str, other: str) -> bool:
    """Whether a teacher would take them for one person's name. A number tells namesakes apart."""
    return same_name(one, other) or (_numbers(one) == _numbers(other) and is_respelling(one, other))


def alphabetical(name: str) -> list[tuple[bool, str, str]]:
    """A key for sorting: Latin letters first, then Chinese by its pinyin, with a surname read as a surname."""
    name = fold(name)
    sounds = _pinyin(name) if has_chinese(name) else list(name)
    return [(has_chinese(character), sound, character) for sound, character in zip(sounds, name, strict=True)]


def tidy_name(typed: str) -> str:
    name = _SUGGESTION.sub(r"\1", " ".join(typed.split()))
    return name[1:-1].strip() if name[:1] + name[-1:] in ('""', "''", "“”", "「」", "<>", "[]") else name


def old_and_new(typed: str, is_present: Callable[[str], object]) -> tuple[str, str] | None:
    """The longest present name that it begins with, and the name that follows."""
    gaps = _BETWEEN_NAMES.finditer(typed[: 2 * MAX_NAME])
    cuts = [(typed[: gap.start()], tidy_name(typed[gap.end() :])) for gap in gaps]
    return next(((old, new) for old, new in reversed(cuts) if new and is_present(old)), None)


def new_name(after_the_old: str) -> str:
    return tidy_name(_BEFORE_NEW_NAME.sub("", after_the_old))


def among(names: Sequence[str]) -> Callable[[str], bool]:
    return lambda typed: any(same_name(typed, name) for name in names)


def own_name(typed: str) -> str:
    """The name in “I'm Li Ming.”, without a student number that intake has masked."""
    for mask in MASKS:
        typed = typed.replace(mask, " ")
    return tidy_name(_INTRODUCTION.sub("", typed.strip())).rstrip("。.!, ")


def is_question(typed: str) -> bool:
    return bool(_QUESTION.search(typed))


def refuses_name(chat: Conversation, name: str) -> bool:
    """Says so, if it is too long."""
    if len(name) > MAX_NAME:
        chat.tell(fill(chat.gettext(_TOO_LONG), limit=MAX_NAME))
    return len(name) > MAX_NAME


async def enrol(db: Queries, classroom: Classroom, learner_id: int, language: Language, now: datetime) -> None:
    """A newcomer goes under a number until they have a name, as does someone whose name was given away meanwhile."""
    await classes.lock(db, classroom.id)
    own, others = _apart(await class_people.with_leavers(db, classroom.id), learner_id)
    numbered = (translator(language)(_STAND_IN).format(number=number) for number in count(len(others) + 1))
    taken = {each.name for each in others}
    stand_in = next(name for name in numbered if name not in taken)
    await class_people.add_member(db, classroom.id, Person(learner_id=learner_id, name=stand_in), now)
    if own and _was_given_away(own, others):
        await class_people.save_names(db, classroom.id, own.but(name=stand_in, asked_name=own.name, named_at=now))


async def name_kept(db: Queries, classroom: Classroom, learner_id: int) -> str | None:
    """The name that a member goes by, or that someone who has left would come back under. A number is no name."""
    own, others = _apart(await class_people.with_leavers(db, classroom.id), learner_id)
    return own.name if own and not (has_no_name(own) or _was_given_away(own, others)) else None


async def take_name(chat: Conversation, classroom: Classroom, name: str) -> bool:
    """Whether they get it. Otherwise the teachers are asked."""
    learner_id, now = chat.learner.id, chat.services.now()
    is_free = await _is_free(chat.services.database.pool, classroom, learner_id, name)

    async def store(db: Queries) -> None:
        await classes.lock(db, classroom.id)
        if is_free and not await _is_free(db, classroom, learner_id, name):
            raise NameTakenError
        if own := _apart(await class_people.members(db, classroom.id), learner_id)[0]:
            await (_change if is_free else _ask)(db, classroom, own, name, now)

    chat.on_commit(store)
    return is_free


def objection(name: str, member: Member, members: Sequence[Member]) -> str | None:
    """Why a teacher cannot give them this name. It is untranslated, and may have {person} and {limit} to fill in."""
    if any(alike(each.name, name) for each in members if each.learner_id != member.learner_id):
        return N_("{person} is already in the class. Add a number to the new name or, for one pupil, use /class merge.")
    return _TOO_LONG if len(name) > MAX_NAME else None


async def give_name(db: Queries, classroom: Classroom, member: Member, name: str, now: datetime) -> None:
    """The teacher's word settles it, so the member's former names are free again."""
    await class_people.save_names(
        db, classroom.id, member.but(name=name, former_names=(), asked_name=None, named_at=None)
    )
    names = {"name": bold(classroom.name), "person": bold(name)}
    await tell_person(db, member.learner_id, lambda language: fill(translator(language)(_GIVEN), **names), now)


def renaming(classroom: Classroom, member: Member, name: str) -> str:
    """The command with which a teacher gives them this name."""
    return class_command(classroom, f"name {member.tag} {name}")


def needs_teacher(name: str, own: Member | None, others: Sequence[Member], listed: Sequence[str]) -> bool:
    """A name stays with whoever has gone by it, and so does its line on the roster."""
    if own and alike(name, own.name):
        return False
    if own and len(own.former_names) >= MAX_CHANGES:
        return True
    if any(alike(name, held) for each in others for held in (*each.former_names, each.name)):
        return True
    if not (wanted := roster.named(name, listed)):
        return False
    theirs = _roster_lines(own, listed) if own else set()
    rivals = (each for each in others if _roster_lines(each, wanted))
    holders = sum(_roster_lines(each, listed) <= set(wanted) for each in rivals)
    return holders >= len(wanted) or bool(theirs and not theirs.issuperset(wanted))


def is_called(classroom: Classroom, typed: str) -> bool:
    return same_name(classroom.name, typed)


def _pinyin(name: str) -> list[str]:
    """A syllable for each character, or the character itself if it has none."""
    sounds = list(pinyin.syllables(name))
    known = _surnames().get(name[:2]) or _surnames().get(name[:1], [[]])
    # Of two, the one that only the surname has: 翟 is nearly always Zhái, not dí.
    surname = min(known, key=lambda reading: reading == sounds[: len(reading)])
    return surname + sounds[len(surname) :]


@cache
def _surnames() -> dict[str, list[list[str]]]:
    """Their readings, from the dictionary. pypinyin gives a character's everyday one: dān for 单, who is Shàn."""
    found: dict[str, list[list[str]]] = {}
    for entry in readings():
        if entry.is_name and _SURNAME_SENSE.search(entry.senses):
            for written in {entry.simplified, entry.traditional}:
                found.setdefault(written, []).append(entry.pinyin.lower().replace("u:", "v").split())
    return found


def _numbers(name: str) -> list[str]:
    return re.findall(r"\d+", fold(name))


def _was_given_away(own: Member, others: Sequence[Member]) -> bool:
    return bool(own.left_at) and any(alike(own.name, each.name) for each in others if not each.left_at)


def has_no_name(member: Member) -> bool:
    pattern = re.sub(r"\d+", "{number}", member.name)
    return not member.former_names and any(pattern == translator(each)(_STAND_IN) for each in get_args(Language))


async def _is_free(db: Queries, classroom: Classroom, learner_id: int, name: str) -> bool:
    own, others = _apart(await class_people.with_leavers(db, classroom.id), learner_id)
    return not await asyncio.to_thread(needs_teacher, name, own, others, await rosters.names(db, classroom.id))


def _apart(members: Sequence[Member], learner_id: int) -> tuple[Member | None, list[Member]]:
    own = next((each for each in members if each.learner_id == learner_id), None)
    return own, [each for each in members if each is not own]


def _roster_lines(member: Member, listed: Sequence[str]) -> set[str]:
    return {line for name in (*member.former_names, member.name) for line in roster.named(name, listed)}


async def _change(db: Queries, classroom: Classroom, own: Member, name: str, now: datetime) -> None:
    changed = own.but(name=name, asked_name=None)
    if not (has_no_name(own) or alike(name, own.name)):
        changed = changed.but(former_names=(*own.former_names, own.name), named_at=now)
        await tell_teachers(db, classroom.id, lambda to: _notice(_CHANGED, classroom, own, name, own.name, to), now)
    await class_people.save_names(db, classroom.id, changed)


async def _ask(db: Queries, classroom: Classroom, own: Member, name: str, now: datetime) -> None:
    asking = own.but(asked_name=name)
    if not (own.asked_name and own.named_at and now < own.named_at + ASK_AGAIN_AFTER):
        asking = asking.but(named_at=now)
        await tell_teachers(db, classroom.id, lambda to: _notice(_ASKED, classroom, own, name, name, to), now)
    await class_people.save_names(db, classroom.id, asking)


def _notice(text: str, classroom: Classroom, own: Member, new: str, offered: str, language: Language) -> Rich:
    news = fill(translator(language)(text), classroom=classroom.name, old=bold(own.name), new=bold(new))
    return lines(news, renaming(classroom, own, offered))
