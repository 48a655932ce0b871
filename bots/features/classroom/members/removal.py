"""Putting a learner out of a class, and taking that back."""

from datetime import datetime

from bots.base.locales import N_
from bots.base.rich_text import bold, fill
from bots.base.times import say_moment
from bots.chat.conversation import Conversation
from bots.features.classroom.members import notify, roster
from bots.features.classroom.members.names import enrol
from storage.classroom import class_bars, class_changes, class_people, classes, rosters
from storage.classroom.class_bars import Bar
from storage.classroom.class_changes import LastChange
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.classroom.rosters import Line
from storage.db.database import Queries
from storage.learner import learners

BAR = "bar"
"""Where the class's last change, if it was a removal, has the id of its bar."""


def put_out(chat: Conversation, classroom: Classroom, person: Person) -> None:
    now = chat.claim.received_at

    async def store(db: Queries) -> None:
        await class_people.drop_member(db, classroom.id, person.learner_id, now)
        if bar_id := await class_bars.add(db, classroom.id, person.learner_id, now):
            await class_changes.keep(db, classroom.id, chat.claim.id, LastChange(before={BAR: bar_id}, made_at=now))

    chat.on_commit(store)
    notify(chat, person, classroom, N_("Your teacher has removed you from {name}. Your own progress is still here."))


async def barred(chat: Conversation, classroom: Classroom) -> list[Bar]:
    """Each with something to call them by."""

    def described(bar: Bar) -> Bar:
        when = say_moment(bar.barred_at, classroom.timezone, chat.language) if bar.barred_at else "?"
        return bar.but(name=bar.name or chat.gettext("(name erased, removed {when})").format(when=when))

    return [described(each) for each in await class_bars.of_class(chat.services.database.pool, classroom.id)]


async def let_back(chat: Conversation, classroom: Classroom, bar: Bar) -> None:
    """Someone who had left before they were barred, or whose place is gone, has to join by themselves."""
    _, pool = chat.gettext, chat.services.database.pool
    people = await class_people.with_leavers(pool, classroom.id)
    ousted = next((each for each in people if (each.learner_id, each.left_at) == (bar.learner_id, bar.barred_at)), None)
    chat.on_commit(lambda db: class_bars.lift(db, bar.id))
    if ousted:
        language = (await learners.whereabouts(pool, ousted.learner_id)).language
        chat.on_commit(lambda db: enrol(db, classroom, ousted.learner_id, language, chat.services.now()))
        notify(chat, ousted, classroom, N_("Your teacher has put you back in {name}. You can /leave at any time."))
        text = _("{person} is back in {name}, with their results.")
    else:
        text = _("{person} can join again, with {command}")
    chat.tell(fill(text, person=bold(bar.name), name=classroom.name, command=f"/join {classroom.code}"))


async def move_pupil(db: Queries, pupil: Person, source_id: int, target_id: int, now: datetime) -> None:
    """With their line on the roster, or the old class would go on waiting for them to join."""
    if not all([await classes.lock(db, each) for each in sorted((source_id, target_id))]):
        return
    old, new = await rosters.lines(db, source_id), await rosters.lines(db, target_id)
    members = await class_people.members(db, source_id)
    paired = zip(members, roster.pair(old, [each.name for each in members]), strict=True)
    line = next((line for member, line in paired if member.learner_id == pupil.learner_id), None)
    await class_people.transfer(db, source_id, target_id, pupil, now)
    if line:
        old.remove(line)
        await rosters.save(db, source_id, old)
    if new and not roster.named(pupil.name, [each.name for each in new]):
        await rosters.save(db, target_id, [*new, line or Line(pupil.name)])
