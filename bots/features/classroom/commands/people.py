"""The teacher's say over who is in a class, and who else teaches it."""

from collections.abc import Sequence
from typing import TypeVar

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.base.times import say_moment
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed, is_deliberate
from bots.features.classroom.commands.action import ClassAction, Run, expect_for
from bots.features.classroom.commands.changes import HOW_TO_UNDO, agreed_by_teacher, at_most
from bots.features.classroom.commands.recovery import send_code
from bots.features.classroom.members import class_command, may_teach, notify, roster
from bots.features.classroom.members.names import alike, old_and_new, refuses_name, renaming, same_name
from bots.features.classroom.members.removal import barred, let_back, put_out
from scenarios.terms import bare
from storage.classroom import class_people, rosters
from storage.classroom.class_bars import Bar
from storage.classroom.class_people import Member, Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from storage.learner import learners

MAX_TEACHERS = 20
MAX_CHOICES = 8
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
    _ = chat.gettext
    people = await class_people.with_leavers(chat.services.database.pool, classroom.id)
    members = [each for each in people if not each.left_at]
    # Someone who has left can be kept out too, when they are named in full.
    leavers = [each for each in people if each.left_at and _named([each], argument) and not _named(members, argument)]
    person = _pick(chat, classroom, "remove", leavers or members, argument)
    question = _("Remove {person} from {name}? Their results will be hidden, and they won't be able to rejoin.")
    if person and _agreed_about(chat, classroom, "remove", person, question):
        put_out(chat, classroom, person)
        done = fill(_("{person} is out of {name}."), person=bold(person.name), name=classroom.name)
        chat.tell(lines(done, _(HOW_TO_UNDO)))


async def allow(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    bars = await barred(chat, classroom)
    if not any(_named([each], argument) or bare(argument) in bare(each.name) for each in bars):
        argument = ""  # they may be one of those whose names were erased
    if bar := _pick(chat, classroom, "allow", bars, argument):
        await let_back(chat, classroom, bar)


async def rename_pupil(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, members = chat.gettext, await class_people.members(chat.services.database.pool, classroom.id)
    if not (typed := old_and_new(argument, lambda old: _named(members, old))):
        how = _("Send /class name, the learner's present name and then the new one.")
        chat.tell(paragraphs(how, _names(members)))
        return
    (member, *namesakes), name = _named(members, typed[0]), typed[1]
    if namesakes:  # written out, as a name may be too long for a button
        ways = (lines(_label(chat, classroom, each), renaming(classroom, each, name)) for each in (member, *namesakes))
        chat.tell(paragraphs(_("Who do you mean?"), *ways))
    elif holder := next((each for each in members if each != member and alike(each.name, name)), None):
        taken = _("{person} is already in the class. First rename or remove them, or add a number to the new name.")
        chat.tell(fill(taken, person=bold(holder.name)))
    elif not refuses_name(chat, name):
        await _rename(chat, classroom, member, name)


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
    if not members:
        await list_teachers(chat, classroom, "")
        return
    if not (person := _pick(chat, classroom, "promote", members, argument)):
        return
    channel, address, _language = await learners.whereabouts(db, person.learner_id)
    is_meant = is_deliberate(chat) and not (chat.is_returning and argument == person.tag)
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


async def _rename(chat: Conversation, classroom: Classroom, member: Member, name: str) -> None:
    """The teacher's word settles it, so the member's former names are free again."""
    _ = chat.gettext
    question = fill(_("Put the results of {old} under the name {new}?"), old=bold(member.name), new=bold(name))
    yes = Choice(label=_("Yes, rename"), command=renaming(classroom, member, name))
    if agreed(chat, question, yes, Choice(label=_("No, keep it"), command=CANCEL)):
        renamed = member.but(name=name, former_names=(), asked_name=None, named_at=None)
        chat.on_commit(lambda db: class_people.save_names(db, classroom.id, renamed))
        notify(chat, renamed, classroom, N_("In {name}, your teacher now sees you as {person}."))
        done = fill(_("{old} is now called {name}."), old=member.name, name=bold(name))
        listed = await rosters.names(chat.services.database.pool, classroom.id)
        is_outdated = member.name in listed and not roster.named(name, listed)
        respelling = class_command(classroom, f"roster rename {member.name} → {name}")
        chat.tell(
            paragraphs(done, lines(_("To change it on the roster too, send:"), respelling) if is_outdated else None)
        )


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
            Choice(label=_label(chat, classroom, each), command=class_command(classroom, f"{action} {each.tag}"))
            for each in likely[:MAX_CHOICES]
        )
        chat.tell(_("Who do you mean?"), tuple((choice,) for choice in choices))
    return None


def _label(chat: Conversation, classroom: Classroom, person: Person | Bar) -> str:
    """When they joined tells two of one name apart."""
    if not isinstance(person, Member):
        return person.name
    joined = say_moment(person.joined_at, classroom.timezone, chat.language)
    return chat.gettext("{person} · joined {when}").format(person=person.name, when=joined)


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
    ClassAction("teachers", list_teachers, N_("Its teachers"), ("老师", "teacher")),
    _about_one("promote", promote, N_("Name a co-teacher"), "添加老师", "coteacher", "co-teacher"),
    _about_one("demote", demote, N_("Remove a co-teacher"), "移除老师"),
)
