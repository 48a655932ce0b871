"""A class list that a teacher sends to the chat as a file."""

import asyncio
from typing import cast

from bots.base.channel import FileChannel, FileTooLargeError, MediaGoneError
from bots.base.messages import Choice, Form
from bots.base.rich_text import bold, fill, lines
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from bots.features.classroom.commands.action import ClassAction
from bots.features.classroom.commands.roster import save_roster
from bots.features.classroom.members import roster_files
from bots.features.classroom.members.name_list import NameListError
from bots.features.classroom.members.names import is_called
from storage.classroom import classes, rosters
from storage.classroom.classes import Classroom

_FILE = Slot("roster_file", tuple[int, str], Lifetime.CHAT)
"""Its turn and its media. It is fetched again for a choice of sheet, so that the other classes' names are not kept."""


async def take_roster_file(chat: Conversation) -> bool:
    incoming = chat.incoming
    if incoming.form is not Form.FILE or not incoming.text.lower().endswith(roster_files.SUFFIXES):
        return False
    if not (chat.abilities.files and await classes.taught_by(chat.services.database.pool, chat.learner.id)):
        return False
    chat.state.put(_FILE, (chat.claim.id, incoming.media))
    await SHEET.run_for(chat, None, str(chat.claim.id))
    return True


async def _use_sheet(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """The argument is the file's turn, and then the place of the list that was chosen."""
    _, (turn, _space, chosen) = chat.gettext, argument.partition(" ")
    try:
        lists = await asyncio.to_thread(roster_files.read_file, await _fetch(chat, turn))
        meant = [title for at, title in enumerate(lists) if str(at) == chosen]
        meant = meant or [title for title in lists if len(lists) == 1 or is_called(classroom, title)]
        if meant:
            kept = await rosters.lines(chat.services.database.pool, classroom.id)
            await save_roster(chat, classroom, kept, lists[meant[0]])
            return
    except NameListError as error:
        chat.tell(lines(error.explain(_), _("The roster is unchanged.")))
    except MediaGoneError:
        chat.tell(_("I couldn't fetch that file. Please send it again."))
    else:
        labels = (f"{title} ({len(pupils)})" for title, pupils in lists.items())
        choices = (
            Choice(label=label, command=SHEET.command(classroom, f"{turn} {at}")) for at, label in enumerate(labels)
        )
        question = fill(_("That file has several lists. Which is the roster of {name}?"), name=bold(classroom.name))
        chat.tell(question, tuple((choice,) for choice in choices))


async def _fetch(chat: Conversation, turn: str) -> bytes:
    if not (held := chat.state.get(_FILE)) or str(held[0]) != turn:
        raise MediaGoneError
    try:
        return await cast(FileChannel, chat.channel).fetch_file(held[1])
    except FileTooLargeError:
        raise roster_files.too_large() from None


SHEET = ClassAction("sheet", _use_sheet, reads=Reads.VERBATIM, takes_value=True)
