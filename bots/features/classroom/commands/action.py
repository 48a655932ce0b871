"""What follows `/class`, and how one is handed a class that its sender teaches."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bots.base.masking import clean
from bots.base.messages import Choice
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom.members import class_command, refuses_to_teach
from bots.features.classroom.members.names import is_called
from storage.classroom import class_people, classes
from storage.classroom.classes import Classroom

ANEW = ("new", "renew", "reset", "更换", "重置")
"""After the action for a code or a link, these ask for another."""
_REFERENCE = re.compile(r"(?:#(\d{1,18})(?!\d))?\s*(.*)", re.DOTALL)

Run = Callable[[Conversation, Classroom, str], Awaitable[None]]


@dataclass(frozen=True)
class ClassAction:
    name: str
    run: Run
    about: str | None = None
    """Untranslated. An action without it stays out of `/class help`."""
    words: tuple[str, ...] = ()
    """Other names for it, a Chinese one first."""
    reads: Reads = Reads.SHORT
    """Its argument is masked unless this is VERBATIM."""
    takes_value: bool = False
    """Then its argument is never taken for a class's name: `/class level A2` is not about a class called A2."""

    def command(self, classroom: Classroom, argument: str = "") -> str:
        return class_command(classroom, f"{self.name} {argument}")

    async def __call__(self, chat: Conversation, argument: str) -> None:
        await self.run_for(chat, *split_reference(argument))

    async def run_for(self, chat: Conversation, class_id: int | None, argument: str) -> None:
        """Runs it for the class that the id or the whole argument names, or else for the one in hand."""
        if refuses_to_teach(chat):
            return
        taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
        named = next((each for each in taught if is_called(each, argument)), None)
        if named and class_id is None and not self.takes_value:
            class_id, argument = named.id, ""
        classroom = next((each for each in taught if class_id in (None, each.id)), None)
        if classroom is None:
            _refuse(chat, teaches_others=bool(taught))
            return
        if classroom != taught[0]:
            chat.on_commit(lambda db: class_people.take_in_hand(db, classroom.id, chat.learner.id))
        await self.run(chat, classroom, argument if self.reads is Reads.VERBATIM else clean(argument))


def expect_for(chat: Conversation, classroom: Classroom, action: str) -> None:
    """Takes the next message as the action's argument."""
    chat.expect("class", f"#{classroom.id} {action}")


def split_reference(argument: str) -> tuple[int | None, str]:
    number, rest = _REFERENCE.findall(argument)[0]
    return int(number) if number else None, rest


def _refuse(chat: Conversation, *, teaches_others: bool) -> None:
    _ = chat.gettext
    only_teachers = _("Only a class's teachers can do that.")
    if teaches_others:
        chat.tell(only_teachers, ((Choice(label=_("My classes"), command="/class list"),),))
    else:
        chat.tell(only_teachers, ((Choice(label=_("Create a class"), command="/class new"),),))
