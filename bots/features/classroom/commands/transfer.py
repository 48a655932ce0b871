"""`/class transfer`: a pupil moves to another of the teacher's classes, and their results go with them."""

import re

from bots.base.locales import N_
from bots.base.rich_text import Rich, bold, fill, lines
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import agreed_by_teacher
from bots.features.classroom.commands.membership import MAX_MEMBERS
from bots.features.classroom.commands.naming import which_pupil
from bots.features.classroom.members import notify
from bots.features.classroom.members.names import alike, is_called
from bots.features.classroom.members.removal import move_pupil
from storage.classroom import class_bars, class_people, classes
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom

_TO = re.compile(r"^(?:to\s|[转调]?[到去]|→)\s*")
_MOVED = N_("🎓 Your teacher has moved you to {name}, with your results. Send /today to see its work.")


async def transfer(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    taught = await classes.taught_by(db, chat.learner.id)
    if not argument:
        how = _("Who is moving, and to which of your classes? Send their name and the class's, such as: Li Ming to 7B")
        chat.tell(lines(how, ", ".join(each.name for each in taught)))
        expect_for(chat, classroom, "transfer")
        return
    if not (found := await which_pupil(chat, classroom, "transfer", argument)):
        return
    source, pupil, wanted = found.classroom, found.member, (found.rest, _TO.sub("", found.rest))
    if not (
        target := next(
            (each for each in taught if each.id != source.id and any(is_called(each, name) for name in wanted)), None
        )
    ):
        chat.tell(
            lines(
                fill(_("To which class is {person} moving?"), person=bold(pupil.name)),
                ", ".join(each.name for each in taught if each.id != source.id),
            )
        )
        expect_for(chat, source, f"transfer {pupil.tag}")
        return
    names = {"person": bold(pupil.name), "source": bold(source.name), "name": bold(target.name)}
    question = _("Move {person} from {source} to {name}? Their results so far will be in the new class's reports.")
    if obstacle := await _obstacle(chat, pupil, target):
        chat.tell(obstacle)
    elif agreed_by_teacher(chat, source, fill(question, **names), f"transfer {pupil.tag} {target.name}"):
        chat.on_commit(lambda db: move_pupil(db, pupil, source.id, target.id, chat.services.now()))
        notify(chat, pupil, target, _MOVED)
        chat.tell(fill(_("{person} has moved from {source} to {name}."), **names))


async def _obstacle(chat: Conversation, pupil: Member, target: Classroom) -> Rich | None:
    _, db = chat.gettext, chat.services.database.pool
    others = [each for each in await class_people.members(db, target.id) if each.learner_id != pupil.learner_id]
    if await class_bars.against(db, target.id, pupil.learner_id):
        text = _("{person} was removed from {name}. Let them back first, with /class allow.")
    elif any(alike(each.name, pupil.name) for each in others):
        text = _("{name} already has a {person}. Rename one of them first, with /class name.")
    elif len(others) >= MAX_MEMBERS:
        text = _("{name} is full.")
    else:
        return None
    return fill(text, person=bold(pupil.name), name=bold(target.name))


TRANSFER = ClassAction(
    "transfer", transfer, N_("Move a learner to another class"), ("转班", "调班"), Reads.VERBATIM, takes_value=True
)
