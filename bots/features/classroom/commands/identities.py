"""`/class name` and `/class merge`: the teacher says who a member is."""

import re

from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed
from bots.features.classroom.commands.action import expect_for
from bots.features.classroom.commands.changes import agreed_by_teacher
from bots.features.classroom.commands.naming import label, which_pupil
from bots.features.classroom.members import class_command, lookup, names, roster
from bots.features.classroom.members.merging import merge, merged_name
from storage.classroom import class_people, rosters
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom

_INTO = re.compile(r"^(?:(?:into|with|and|to)\s+|合?并[到入]|[到和与跟&+→]|[-=]>)\s*", re.IGNORECASE)


async def rename_pupil(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """A student number stands for the name on that line of the roster."""
    _, db = chat.gettext, chat.services.database.pool
    if not (found := await which_pupil(chat, classroom, "name", argument)):
        return
    classroom, member, name = found.classroom, found.member, names.new_name(found.rest)
    listed = await rosters.lines(db, classroom.id)
    name = next(
        (its for line, its in zip(listed, roster.labels(listed), strict=True) if name == line.number != ""), name
    )
    if not name:
        chat.tell(
            fill(_("What should {person} be called? Send a name, or a student number."), person=bold(member.name))
        )
        expect_for(chat, classroom, f"name {member.tag}")
    elif objection := names.objection(name, member, await class_people.members(db, classroom.id)):
        chat.tell(fill(_(objection), person=bold(name), limit=names.MAX_NAME))
    else:
        await _rename(chat, classroom, member, name, [line.name for line in listed])


async def merge_pupils(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    if not argument:
        chat.tell(_("Which two are one pupil? Send both names, with the account that they will go on using last."))
        expect_for(chat, classroom, "merge")
        return
    if not (first := await which_pupil(chat, classroom, "merge", argument)):
        return
    classroom, drop = first.classroom, first.member
    both = await lookup.pupils_of(db, [classroom])
    others = [each for each in both if each.member != drop]
    second = await which_pupil(chat, classroom, f"merge {drop.tag}", _INTO.sub("", first.rest), others)
    if not second:
        return
    keep, name = second.member, merged_name(second.member, drop, await rosters.lines(db, classroom.id))
    said = {each.member: bold(label(chat, each, both)) for each in both if each.member in (keep, drop)}
    question = _(
        "Move the work, marks, comments and recordings of {old} to {new}, in {name}? The first account leaves the "
        "class, and the second goes on as {person}. This can't be undone."
    )
    asked = fill(question, old=said[drop], new=said[keep], name=classroom.name, person=bold(name))
    swap = _("If they will go on using the first, send the names the other way round.")
    if agreed_by_teacher(chat, classroom, paragraphs(asked, swap), f"merge {drop.tag} {keep.tag}"):
        chat.on_commit(lambda db: merge(db, classroom, keep, drop, chat.services.now()))
        chat.tell(fill(_("{person} now has the work of both accounts."), person=bold(name)))


async def _rename(chat: Conversation, classroom: Classroom, member: Member, name: str, listed: list[str]) -> None:
    _ = chat.gettext
    question = fill(_("Put the results of {old} under the name {new}?"), old=bold(member.name), new=bold(name))
    yes = Choice(label=_("Yes, rename"), command=names.renaming(classroom, member, name))
    if agreed(chat, lines(classroom.name, question), yes, Choice(label=_("No, keep it"), command=CANCEL)):
        chat.on_commit(lambda db: names.give_name(db, classroom, member, name, chat.services.now()))
        done = fill(_("{old} is now called {name}."), old=member.name, name=bold(name))
        respelling = class_command(classroom, f"roster rename {member.name} → {name}")
        is_outdated = member.name in listed and not roster.named(name, listed)
        chat.tell(
            paragraphs(done, lines(_("To change it on the roster too, send:"), respelling) if is_outdated else None)
        )
