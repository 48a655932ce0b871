"""What follows `/class`, and how one is handed a class that its sender teaches."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bots.classroom.membership.access import refuses_to_teach
from bots.commands.command import Reads
from bots.conversation import Conversation
from bots.messages import Choice
from bots.pipeline.masking import clean
from bots.rich_text import fill
from scenarios.terms import bare
from storage import class_people, classes
from storage.classes import Classroom

_REFERENCE = re.compile(r"(?:#(\d{1,18})(?!\d))?\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class ClassAction:
    name: str
    run: Callable[[Conversation, Classroom, str], Awaitable[None]]
    about: str | None = None
    """Untranslated. An action without it stays out of `/class help`."""
    words: tuple[str, ...] = ()
    """Other names for it, a Chinese one first."""
    reads: Reads = Reads.SHORT
    """Its argument is masked unless this is VERBATIM."""

    def command(self, classroom: Classroom, argument: str = "") -> str:
        return class_command(classroom, f"{self.name} {argument}")

    async def __call__(self, chat: Conversation, argument: str) -> None:
        """Runs it for the class that `#id` or the whole argument names, or else for the one in hand."""
        class_id, argument = split_reference(argument)
        if refuses_to_teach(chat):
            return
        taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
        if class_id is None and (named := next((each for each in taught if _is_called(each, argument)), None)):
            class_id, argument = named.id, ""
        classroom = next((each for each in taught if class_id in (None, each.id)), None)
        if classroom is None:
            _refuse(chat, teaches_others=bool(taught))
            return
        if classroom != taught[0]:
            chat.on_commit(lambda db: class_people.take_in_hand(db, classroom.id, chat.learner.id))
        await self.run(chat, classroom, argument if self.reads is Reads.VERBATIM else clean(argument))


def class_command(classroom: Classroom, rest: str) -> str:
    """For a button, which may be tapped when another class is in hand."""
    return f"/class #{classroom.id} {rest}".strip()


def expect_for(chat: Conversation, classroom: Classroom, action: str) -> None:
    """Takes the next message as the action's argument."""
    chat.expect("class", f"#{classroom.id} {action}")


def split_reference(argument: str) -> tuple[int | None, str]:
    number, rest = _REFERENCE.findall(argument)[0]
    return int(number) if number else None, rest


def _is_called(classroom: Classroom, typed: str) -> bool:
    return bool(bare(typed)) and bare(typed) == bare(classroom.name)


def _refuse(chat: Conversation, *, teaches_others: bool) -> None:
    _ = chat.gettext
    only_teachers = fill(_("Only a class's teachers can do that."))
    if teaches_others:
        chat.tell(only_teachers, ((Choice(label=_("My classes"), command="/class list"),),))
    else:
        chat.tell(only_teachers, ((Choice(label=_("Create a class"), command="/class new"),),))
