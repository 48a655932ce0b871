"""The teacher's say over who is in a class, and who else teaches it."""

from collections.abc import Sequence

from bots.classroom.membership.access import may_teach
from bots.classroom.membership.action import ClassAction, Run, class_command, expect_for
from bots.classroom.membership.names import same_name
from bots.classroom.membership.notices import tell_person
from bots.commands.command import Reads
from bots.conversation import Conversation
from bots.locales import N_, translator
from bots.messages import Choice
from bots.rich_text import bold, fill, lines, paragraphs
from bots.times import say_moment
from scenarios.terms import bare
from storage import class_people, learners
from storage.class_people import Member, Person
from storage.classes import Classroom
from storage.database import Queries

MAX_TEACHERS = 20
MAX_CHOICES = 8
MAX_NAMES_SHOWN = 150


async def list_members(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    members, removed = await class_people.members(db, classroom.id), await class_people.removed(db, classroom.id)
    heading = fill(_("👥 Learners in {name}: {count}"), name=bold(classroom.name), count=len(members))
    advice = _("To remove someone, send /class remove and their name.") if members else f"/join {classroom.code}"
    gone = fill(_("Removed: {names}. /class allow lets someone back."), names=_names(removed)) if removed else None
    chat.tell(paragraphs(lines(heading, _names(members)), lines(advice, gone)))


async def remove(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    members = await class_people.members(chat.services.database.pool, classroom.id)
    if person := _pick(chat, classroom, "remove", members, argument):
        chat.on_commit(lambda db: class_people.remove_member(db, classroom.id, person.learner_id))
        _notify(
            chat, person, classroom, N_("Your teacher has removed you from {name}. Your own progress is still here.")
        )
        text = _("{person} is out of {name}, and can't rejoin until you send /class allow.")
        chat.tell(fill(text, person=bold(person.name), name=classroom.name))


async def allow(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    removed = await class_people.removed(chat.services.database.pool, classroom.id)
    if person := _pick(chat, classroom, "allow", removed, argument):
        chat.on_commit(lambda db: class_people.allow_back(db, classroom.id, person.learner_id))
        text = _("{person} can join again, with {command}")
        chat.tell(fill(text, person=bold(person.name), command=f"/join {classroom.code}"))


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
    if not may_teach(chat.services.settings, channel, address):
        text = _("{person} isn't an approved teacher here. Whoever runs the bot can approve this ID: {id}")
        chat.tell(fill(text, person=person.name, id=bold(f"{channel}:{address}")))
    elif len(await class_people.teachers(db, classroom.id)) >= MAX_TEACHERS:
        chat.tell(fill(_("A class can have up to {limit} teachers."), limit=MAX_TEACHERS))
    else:

        async def store(db: Queries) -> None:
            await class_people.add_teacher(db, classroom.id, person, chat.services.now())
            await class_people.drop_member(db, classroom.id, person.learner_id)

        chat.on_commit(store)
        _notify(chat, person, classroom, N_("🎓 You now teach {name} too. Send /class to see it."))
        text = _("{person} now teaches {name} too, and can change it and see its results.")
        chat.tell(fill(text, person=bold(person.name), name=classroom.name))


async def demote(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if await refuses_all_but_owner(chat, classroom):
        return
    _owner, *others = await class_people.teachers(chat.services.database.pool, classroom.id)
    if person := _pick(chat, classroom, "demote", others, argument):
        chat.on_commit(lambda db: class_people.remove_teacher(db, classroom.id, person.learner_id))
        _notify(chat, person, classroom, N_("You no longer teach {name}."))
        chat.tell(fill(_("{person} no longer teaches {name}."), person=bold(person.name), name=classroom.name))


async def refuses_all_but_owner(chat: Conversation, classroom: Classroom) -> bool:
    teachers = await class_people.teachers(chat.services.database.pool, classroom.id)
    if teachers[0].learner_id != chat.learner.id:
        chat.tell(chat.gettext("Only the class's first teacher can do that. To step down yourself, send /leave."))
    return teachers[0].learner_id != chat.learner.id


def _pick(chat: Conversation, classroom: Classroom, action: str, people: Sequence[Person], typed: str) -> Person | None:
    """The one person who is named in full, or by a button's `@id`. Otherwise None, having asked who is meant."""
    _ = chat.gettext
    named = [each for each in people if typed == f"@{each.learner_id}"]
    named = named or [each for each in people if typed and same_name(each.name, typed)]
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
            Choice(
                label=_label(chat, classroom, each), command=class_command(classroom, f"{action} @{each.learner_id}")
            )
            for each in likely[:MAX_CHOICES]
        )
        chat.tell(_("Who do you mean?"), tuple((choice,) for choice in choices))
    return None


def _label(chat: Conversation, classroom: Classroom, person: Person) -> str:
    """When they joined tells two of one name apart."""
    if not isinstance(person, Member):
        return person.name
    joined = say_moment(person.joined_at, classroom.timezone, chat.language)
    return chat.gettext("{person} · joined {when}").format(person=person.name, when=joined)


def _names(people: Sequence[Person]) -> str:
    more = len(people) - MAX_NAMES_SHOWN
    return ", ".join([each.name for each in people[:MAX_NAMES_SHOWN]] + [f"… (+{more})"] * (more > 0))


def _notify(chat: Conversation, person: Person, classroom: Classroom, text: str) -> None:
    name, now = bold(classroom.name), chat.services.now()
    chat.on_commit(
        lambda db: tell_person(db, person.learner_id, lambda language: fill(translator(language)(text), name=name), now)
    )


def _about_one(name: str, run: Run, about: str, *words: str) -> ClassAction:
    """Verbatim, since the id that a button sends can look like a phone number."""
    return ClassAction(name, run, about, words, Reads.VERBATIM, takes_value=True)


ACTIONS = (
    ClassAction("members", list_members, N_("Who has joined"), ("成员", "学生", "learners", "students")),
    _about_one("remove", remove, N_("Remove a learner"), "移除", "移出", "kick"),
    _about_one("allow", allow, N_("Let a removed learner back"), "允许"),
    ClassAction("teachers", list_teachers, N_("Its teachers"), ("老师", "teacher")),
    _about_one("promote", promote, N_("Name a co-teacher"), "添加老师", "coteacher", "co-teacher"),
    _about_one("demote", demote, N_("Remove a co-teacher"), "移除老师"),
)
