"""The pupil that a teacher's command names, in whichever of their classes. It asks when that is unclear."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass

from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines
from bots.base.times import say_moment
from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from bots.features.classroom.commands.action import expect_for
from bots.features.classroom.commands.changes import say_names
from bots.features.classroom.members import class_command, lookup
from bots.features.classroom.members.lookup import Pupil
from storage.classroom import classes
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom

MAX_CHOICES = 8

_HELD = Slot("after_a_name", dict[str, str], Lifetime.CHAT)
"""What followed an unclear name, which is too long for a button. The button has its key."""
_KEY = re.compile(r"~\d+")
_FIRST_WORD = re.compile(r"([^\s,，:：]*)[\s,，:：]*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Named:
    classroom: Classroom
    member: Member
    rest: str


async def pupils_taught(chat: Conversation, classroom: Classroom, *, with_leavers: bool = False) -> list[Pupil]:
    """Those of this class first."""
    db = chat.services.database.pool
    others = [each for each in await classes.taught_by(db, chat.learner.id) if each.id != classroom.id]
    return await lookup.pupils_of(db, [classroom, *others], with_leavers=with_leavers)


async def which_pupil(
    chat: Conversation, classroom: Classroom, action: str, typed: str, among: Sequence[Pupil] | None = None
) -> Named | None:
    """The pupil whom `typed` begins with. Otherwise None, having asked; the answer runs `/class action` again."""
    _, pupils = chat.gettext, await pupils_taught(chat, classroom) if among is None else among
    found, rest = await asyncio.to_thread(lookup.split, pupils, typed.removeprefix("把"))
    if len(found) == 1:
        if _KEY.fullmatch(rest):
            rest = (chat.state.take(_HELD) or {}).get(rest, "")
        return Named(found[0].classroom, found[0].member, rest)
    if not found:
        found, rest = await asyncio.to_thread(_guesses, pupils, typed)
    here = say_names(chat, (each.member.name for each in pupils if each.classroom.id == classroom.id))
    if not found:
        nobody = _("I can't find “{typed}” in your classes.") if typed else _("There is nobody to choose from.")
        chat.tell(lines(fill(nobody, typed=typed[:40]), bold(classroom.name), here))
    elif len(found) > MAX_CHOICES and not rest and len({each.member.name for each in found}) > 1:
        chat.tell(lines(_("Who do you mean?"), say_names(chat, (each.member.name for each in found))))
        expect_for(chat, classroom, action)
    else:
        _offer(chat, action, found, rest)
    return None


def label(chat: Conversation, pupil: Pupil, others: Sequence[Pupil]) -> str:
    """With whatever tells them from the others: their class, their student number, or when they joined."""
    member, classroom = pupil.member, pupil.classroom
    is_elsewhere = any(each.classroom.id != classroom.id for each in others)
    said = " · ".join(filter(None, (member.name, classroom.name if is_elsewhere else "", pupil.number)))
    if sum((each.classroom.id, each.member.name) == (classroom.id, member.name) for each in others) < 2:
        return said
    joined = say_moment(member.joined_at, classroom.timezone, chat.language)
    return chat.gettext("{person} · joined {when}").format(person=said, when=joined)


def _guesses(pupils: Sequence[Pupil], typed: str) -> tuple[list[Pupil], str]:
    first, rest = _FIRST_WORD.findall(typed)[0]
    return (whole, "") if (whole := lookup.suggest(pupils, typed[:60])) else (lookup.suggest(pupils, first[:60]), rest)


def _offer(chat: Conversation, action: str, pupils: Sequence[Pupil], rest: str) -> None:
    key = f"~{chat.claim.id}" if rest else ""
    if rest:
        chat.state.put(_HELD, {key: rest})
    choices = (
        Choice(
            label=label(chat, each, pupils), command=class_command(each.classroom, f"{action} {each.member.tag} {key}")
        )
        for each in pupils[:MAX_CHOICES]
    )
    chat.tell(chat.gettext("Who do you mean?"), tuple((choice,) for choice in choices))
