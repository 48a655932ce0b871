"""Makes one pupil of two members, as when a child has joined from both parents' phones."""

from collections.abc import Sequence
from datetime import datetime

from bots.base.locales import N_, translator
from bots.base.rich_text import bold, fill
from bots.features.classroom.members import roster, tell_person
from bots.features.classroom.members.names import give_name, has_no_name
from storage.classroom import class_people, classes, rosters
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.rosters import Line
from storage.db.database import Queries

_MERGED = N_("Your teacher has moved your work in {name} to your other account. Please do the class's work there.")


def merged_name(keep: Member, drop: Member, lines: Sequence[Line]) -> str:
    """The better of their two: one with a line on the roster, a real one, and 张三 rather than 张三 2."""

    def worth(member: Member) -> tuple[bool, bool, bool]:
        is_copy = roster.is_respelling(keep.name, drop.name) and member.name[-1].isdigit()
        return roster.pair(lines, [member.name]) != [None], not has_no_name(member), not is_copy

    return max(keep, drop, key=worth).name


async def merge(db: Queries, classroom: Classroom, keep: Member, drop: Member, now: datetime) -> None:
    """In a transaction. `drop` leaves the class, and all that it holds of theirs becomes `keep`'s."""
    await classes.lock(db, classroom.id)
    present = {each.learner_id for each in await class_people.with_leavers(db, classroom.id)}
    if len(present & {keep.learner_id, drop.learner_id}) < 2:
        return
    name = merged_name(keep, drop, await rosters.lines(db, classroom.id))
    await class_people.hand_over(db, classroom.id, drop.learner_id, keep.learner_id)
    await give_name(db, classroom, keep, name, now)
    await tell_person(db, drop.learner_id, lambda to: fill(translator(to)(_MERGED), name=bold(classroom.name)), now)
