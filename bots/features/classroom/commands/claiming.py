"""What is asked of someone who joins, so that the right child takes the right line of the roster."""

import asyncio
import re

from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill
from bots.chat.conversation import Conversation
from bots.chat.dialogue import confirm
from bots.chat.state import Lifetime, Slot
from bots.features.classroom.members import roster
from bots.features.classroom.members.codes import Door
from bots.features.classroom.members.likeness import resembling
from bots.features.classroom.members.names import alike
from storage.chat import children
from storage.classroom import class_people, rosters
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.rosters import Line

MAX_SUGGESTED = 3

_ONLY_A_NUMBER = re.compile(r"(?:我?的?学号是?|第|no\.?|number|#)?[\s:：]*\d{1,20} ?号?", re.IGNORECASE)
_DOUBTED = Slot("doubted_name", str, Lifetime.CHAT)
"""Given a second time, it stands."""


async def asks_which_child(chat: Conversation, door: Door, name: str, members: list[Member]) -> bool:
    """On a shared phone, a code is as likely to be for the child who is not playing."""
    _ = chat.gettext
    family = await children.sharing_with(chat.services.database.pool, chat.learner.id) if chat.player else []
    joined, others = {each.learner_id for each in members}, [each for each in family if not each.is_playing]
    if not (any(alike(name, each.name or "") for each in others) if name else others and chat.learner.id not in joined):
        return False
    choices = []
    for child in sorted(family, key=lambda each: each.learner_id not in joined):
        joining = f"/join {door.code}" if child.learner_id in joined else f"/join {door.code} {child.name}"
        choices.append(
            Choice(label=f"👤 {child.name}", command=joining if child.is_playing else f"/child {child.tag} {joining}")
        )
    chat.tell(fill(_("This is for {name}. Which child is it for?"), name=bold(door.classroom.name)), (tuple(choices),))
    return True


async def asks_which_line(chat: Conversation, classroom: Classroom, name: str, command: str) -> bool:
    """Only lines that are free and close to this name are shown, so a stranger learns little of the class."""
    _, db = chat.gettext, chat.services.database.pool
    if is_only_a_number(name):  # to say whose it is would let anyone with the code count through the roster
        _ask_for_a_name(chat, command)
        return True
    if chat.state.take(_DOUBTED) == name or not (lines := await rosters.lines(db, classroom.id)):
        return False
    if not (likely := await asyncio.to_thread(_likely, name, lines, await _classmates(chat, classroom))):
        return False
    chat.state.put(_DOUBTED, name)
    as_typed = Choice(label=_("No, I'm {name}").format(name=name), command=f"{command} {name}")
    if len(likely) == 1:
        _offer_line(chat, likely[0], command, as_typed)
    else:
        choices = (
            *(Choice(label=each, command=f"{command} {each}") for each in likely),
            as_typed.but(label=_("None of these")),
        )
        question = fill(_("Which of these on your teacher's list is you? A number is the end of a student number."))
        chat.tell(question, tuple((choice,) for choice in choices))
    return True


def is_only_a_number(name: str) -> bool:
    """As “4号” is, which is no name."""
    return _ONLY_A_NUMBER.fullmatch(name) is not None


async def as_listed(chat: Conversation, classroom: Classroom, name: str) -> str:
    """“02李华” is the roster's 李华, unless only the number tells two pupils apart."""
    if not any(map(str.isdecimal, name)):
        return name
    lines = await rosters.lines(chat.services.database.pool, classroom.id)
    [line], labels = await asyncio.to_thread(roster.pair, lines, [name]), roster.labels(lines)
    if line is None or not roster.is_respelling(name, line.name):
        return name
    label = labels[lines.index(line)]
    return label if labels.count(label) == 1 else name


async def sibling_hint(chat: Conversation, name: str) -> Rich | None:
    """For a name that is nothing like the one that a class already has for them."""
    known = await class_people.names_of(chat.services.database.pool, chat.learner.id)
    names = [each for each in known.values() if not each[-1].isdigit()]
    if not names or roster.named(name, names) or await asyncio.to_thread(resembling, name, names):
        return None
    return fill(chat.gettext("If {name} is another child on this phone, send: /child add {name}"), name=name)


def _ask_for_a_name(chat: Conversation, command: str) -> None:
    _ = chat.gettext
    chat.tell(_("Your teacher needs a name to find you in the class's results. What name do they know you by?"))
    name, _space, argument = command.removeprefix("/").partition(" ")
    chat.expect(name, argument)


def _offer_line(chat: Conversation, label: str, command: str, no: Choice) -> None:
    _ = chat.gettext
    question = fill(_("Your teacher's list has {name}. Is that you?"), name=bold(label))
    confirm(chat, question, Choice(label=_("Yes, that's me"), command=f"{command} {label}"), no)


async def _classmates(chat: Conversation, classroom: Classroom) -> list[str]:
    members = await class_people.members(chat.services.database.pool, classroom.id)
    return [each.name for each in members if each.learner_id != chat.learner.id]


def _likely(name: str, lines: list[Line], others: list[str]) -> list[str]:
    if roster.pair(lines, [name]) != [None]:
        return []
    free = list(dict.fromkeys(roster.compare(lines, others).absent))
    is_listed = roster.named(name, [line.name for line in lines])
    likely = roster.named(name, free) if is_listed else resembling(name, free)
    return likely if len(likely) <= MAX_SUGGESTED else []
