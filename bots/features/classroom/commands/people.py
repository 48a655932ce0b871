"""The teacher's say over who is in a class, and who else teaches it."""

from collections.abc import Sequence
from typing import TypeVar

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import is_deliberate
from bots.features.classroom.commands.action import ClassAction, Run, expect_for
from bots.features.classroom.commands.changes import HOW_TO_UNDO, agreed_by_teacher, at_most
from bots.features.classroom.commands.identities import merge_pupils, rename_pupil
from bots.features.classroom.commands.naming import MAX_CHOICES, pupils_taught, which_pupil
from bots.features.classroom.commands.recovery import send_code
from bots.features.classroom.members import class_command, may_teach, notify
from bots.features.classroom.members.lookup import find
from bots.features.classroom.members.names import same_name
from bots.features.classroom.members.removal import barred, let_back, put_out
from scenarios.terms import bare
from storage.classroom import class_people, classes
from storage.classroom.class_bars import Bar
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from storage.learner import learners

MAX_TEACHERS = 20
MAX_NAMES_SHOWN = 150

_Listed = TypeVar("_Listed", bound=Person | Bar)


async def list_members(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    members, removed = await class_people.members(db, classroom.id), await barred(chat, classroom)
    heading = fill(_("👥 Learners in {name}: {count}"), name=bold(classroom.name), count=len(members))
    advice = _("To remove someone, send /class remove and their name.") if members else f"/join {classroom.code}"
    gone = fill(_("Removed: {names}. /class allow lets someone back."), names=_names(removed)) if removed else None
    chat.tell(paragraphs(lines(heading, _names(members)), lines(advice, gone)))


async def remove(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, people = chat.gettext, await pupils_taught(chat, classroom, with_leavers=True)
    members = [each for each in people if not each.member.left_at]
    # Someone who has left can be kept out too, when they are named in full.
    leavers = [] if find(members, argument) else [each for each in people if _named([each.member], argument)]
    found = await which_pupil(chat, classroom, "remove", argument, leavers or members)
    question = _("Remove {person} from {name}? Their results will be hidden, and they won't be able to rejoin.")
    if found and _agreed_about(chat, found.classroom, "remove", found.member, question):
        put_out(chat, found.classroom, found.member)
        done = fill(_("{person} is out of {name}."), person=bold(found.member.name), name=found.classroom.name)
        chat.tell(lines(done, _(HOW_TO_UNDO)))


async def allow(chat: Conversation, classroom: Classroom, argument: str) -> None:
    bars = await barred(chat, classroom)
    if not any(_named([each], argument) or bare(argument) in bare(each.name) for each in bars):
        taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
        if len(elsewhere := [each for each in taught if _named(await barred(chat, each), argument)]) == 1:
            classroom, bars = elsewhere[0], await barred(chat, elsewhere[0])
        else:
            argument = ""  # they may be one of those whose names were erased
    if bar := _pick(chat, classroom, "allow", bars, argument):
        await let_back(chat, classroom, bar)


async def list_teachers(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    teachers = await class_people.teachers(chat.services.database.pool, classroom.id)
    names = (_("you") if each.learner_id == chat.learner.id else each.name or _("its creator") for each in teachers)
    heading = fill(_("Teachers of {name}: {names}"), name=bold(classroom.name), names=", ".join(names))
    how = _("To add a co-teacher, have them send {command}, then send me /class promote and their name.")
    chat.tell(paragraphs(heading, fill(how, command=f"/join {classroom.code}")))


async def promote(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """A co-teacher joins like anyone else first, which works across platforms and needs no second secret."""
    _, db = chat.gettext, chat.services.database.pool
    members = await class_people.members(db, classroom.id)
    if not (members or argument):
        await list_teachers(chat, classroom, "")
        return
    if not (found := await which_pupil(chat, classroom, "promote", argument)):
        return
    is_plain = found.classroom == classroom and _named([found.member], argument)
    classroom, person = found.classroom, found.member
    channel, address, _language = await learners.whereabouts(db, person.learner_id)
    is_meant = is_plain and is_deliberate(chat) and not (chat.is_returning and argument == person.tag)
    question = _("Make {person} a teacher of {name}? They will be able to change it and see everyone's results.")
    if not may_teach(chat.services.settings, channel, address):
        text = _("{person} isn't an approved teacher here. Whoever runs the bot can approve this ID: {id}")
        chat.tell(fill(text, person=person.name, id=bold(f"{channel}:{address}")))
    elif len(await class_people.teachers(db, classroom.id)) >= MAX_TEACHERS:
        chat.tell(fill(_("A class can have up to {limit} teachers."), limit=MAX_TEACHERS))
    elif is_meant or _agreed_about(chat, classroom, "promote", person, question):

        async def store(db: Queries) -> None:
            await class_people.add_teacher(db, classroom.id, person, chat.services.now())
            await class_people.drop_member(db, classroom.id, person.learner_id, chat.services.now())

        chat.on_commit(store)
        notify(chat, person, classroom, N_("🎓 You now teach {name} too. Send /class to see it."))
        chat.on_commit(lambda db: send_code(db, person.learner_id, chat.services.now()))
        text = _("{person} now teaches {name} too, and can change it and see its results.")
        chat.tell(fill(text, person=bold(person.name), name=classroom.name))


async def demote(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if await refuses_all_but_owner(chat, classroom):
        return
    _owner, *others = await class_people.teachers(chat.services.database.pool, classroom.id)
    person = _pick(chat, classroom, "demote", others, argument)
    question = _("Remove {person} as a teacher of {name}? They will no longer see its results.")
    if person and _agreed_about(chat, classroom, "demote", person, question):
        chat.on_commit(lambda db: class_people.remove_teacher(db, classroom.id, person.learner_id))
        notify(chat, person, classroom, N_("You no longer teach {name}."))
        chat.tell(fill(_("{person} no longer teaches {name}."), person=bold(person.name), name=classroom.name))


async def refuses_all_but_owner(chat: Conversation, classroom: Classroom) -> bool:
    teachers = await class_people.teachers(chat.services.database.pool, classroom.id)
    is_owner = any(each.learner_id == chat.learner.id for each in teachers[:1])
    if not is_owner:
        chat.tell(chat.gettext("Only the class's first teacher can do that. To step down yourself, send /leave."))
    return not is_owner


def _agreed_about(chat: Conversation, classroom: Classroom, action: str, person: Person, question: str) -> bool:
    asked = fill(question, person=bold(person.name), name=bold(classroom.name))
    return agreed_by_teacher(chat, classroom, asked, f"{action} {person.tag}")


def _named(people: Sequence[_Listed], typed: str) -> list[_Listed]:
    """In full, or by a button's tag."""
    tagged = [each for each in people if typed == each.tag]
    return tagged or [each for each in people if typed and same_name(each.name, typed)]


def _pick(
    chat: Conversation, classroom: Classroom, action: str, people: Sequence[_Listed], typed: str
) -> _Listed | None:
    """The one person who is named. Otherwise None, having asked who is meant."""
    _, named = chat.gettext, _named(people, typed)
    if len(named) == 1:
        return named[0]
    likely = named or [each for each in people if bare(typed) in bare(each.name)]
    if not likely:
        nobody = _("I can't find “{typed}” among them.") if typed else _("There is nobody to choose from.")
        chat.tell(lines(bold(classroom.name), fill(nobody, typed=typed[:40]), _names(people)))
    elif len(likely) > MAX_CHOICES and not named:
        chat.tell(lines(_("Who do you mean?"), _names(likely)))
        expect_for(chat, classroom, action)
    else:
        choices = (
            Choice(label=each.name, command=class_command(classroom, f"{action} {each.tag}"))
            for each in likely[:MAX_CHOICES]
        )
        chat.tell(_("Who do you mean?"), tuple((choice,) for choice in choices))
    return None


def _names(people: Sequence[Person | Bar]) -> str:
    return at_most(MAX_NAMES_SHOWN, [each.name for each in people], ", ")


def _about_one(name: str, run: Run, about: str, *words: str) -> ClassAction:
    """Verbatim, since the id that a button sends can look like a phone number."""
    return ClassAction(name, run, about, words, Reads.VERBATIM, takes_value=True)


ACTIONS = (
    ClassAction("members", list_members, N_("Who has joined"), ("成员", "学生", "learners", "students")),
    _about_one("remove", remove, N_("Remove a learner"), "移除", "移出", "kick"),
    _about_one("allow", allow, N_("Let a removed learner back"), "允许"),
    _about_one("name", rename_pupil, N_("Change a learner's name"), "学生改名"),
    _about_one("merge", merge_pupils, N_("Make one learner of two accounts"), "合并学生", "合并"),
    ClassAction("teachers", list_teachers, N_("Its teachers"), ("老师", "teacher")),
    _about_one("promote", promote, N_("Name a co-teacher"), "添加老师", "coteacher", "co-teacher"),
    _about_one("demote", demote, N_("Remove a co-teacher"), "移除老师"),
)
