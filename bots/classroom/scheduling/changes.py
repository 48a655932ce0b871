"""How a teacher's change to a class is stored, and how its schedule is read back."""

from itertools import groupby
from typing import Any

from bots.classroom.scheduling.timetable import rescheduled
from bots.conversation import Conversation
from bots.rich_text import Rich, bold, fill, lines
from bots.times import say_day, say_moment, say_weekdays, say_zone
from storage import classes
from storage.classes import Classroom
from storage.database import Queries

MAX_BREAKS_SHOWN = 8


async def change(chat: Conversation, classroom: Classroom, **changes: Any) -> Classroom:
    """The class as it will be once the turn counts."""
    now = chat.services.now()

    async def changed(db: Queries, current: Classroom) -> Classroom:
        # An invitation that is due but has not gone yet is not lost to a change of something else.
        keeps_its_time = not changes.keys() & {"send_time", "zone"}
        not_before = min(now, current.next_send_at) if current.next_send_at and keeps_its_time else now
        return await rescheduled(db, current.but(**changes), not_before)

    async def store(db: Queries) -> None:
        if current := await classes.lock(db, classroom.id):
            await classes.save(db, await changed(db, current))

    chat.on_commit(store)
    return await changed(chat.services.database.pool, classroom)


def read_back(chat: Conversation, classroom: Classroom) -> Rich:
    _, language = chat.gettext, chat.language
    if classroom.send_time is None or classroom.zone is None:
        return fill(_("⏰ No daily time is set yet. Send /class time to choose one."))
    schedule = fill(
        _("⏰ {time}, {days} ({zone})"),
        time=f"{classroom.send_time:%H:%M}",
        days=say_weekdays(classroom.weekdays, language),
        zone=say_zone(classroom.zone, classroom.next_send_at or chat.services.now(), language),
    )
    if classroom.next_send_at is None:
        return lines(schedule, _("⏸ Paused. Send /class resume to carry on."))
    coming = fill(
        _("Next invitation: {when}"), when=bold(say_moment(classroom.next_send_at, classroom.timezone, language))
    )
    return lines(schedule, _breaks(chat, classroom), coming)


def _breaks(chat: Conversation, classroom: Classroom) -> Rich | None:
    _ = chat.gettext
    days = sorted(day for day in classroom.skipped if day >= classroom.day_at(chat.services.now()))
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda each: each[1].toordinal() - each[0])]
    said = [" – ".join(dict.fromkeys(say_day(day, chat.language) for day in (run[0], run[-1]))) for run in runs]
    shown = said[:MAX_BREAKS_SHOWN] + ["…"] * (len(said) > MAX_BREAKS_SHOWN)
    return fill(_("Skipping: {days}"), days="; ".join(shown)) if said else None
