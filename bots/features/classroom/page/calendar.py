"""A month of a class's work, where days are skipped and put back."""

import asyncio
from calendar import Calendar
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import takewhile, zip_longest

from aiohttp import web

from bots.base.locales import N_
from bots.base.times import DAY, UnclearError
from bots.chat.catalogue import class_catalogue
from bots.features.classroom import class_settings, timetable, work
from bots.features.classroom.page.visit import Page, Visit
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import WEEK, Period
from bots.features.classroom.school_year import UNANNOUNCED, Break, read_break
from scenarios.terms import Text
from storage.classroom import invitations
from storage.classroom.invitations import Piece


@dataclass(frozen=True)
class Item:
    title: Text | None
    """None for a scene that the tutor has yet to choose."""
    piece: Piece | None = None
    """None for a day of the plan."""
    done: tuple[int, int] | None = None
    """By so many, of so many."""


async def show(visit: Visit) -> web.Response:
    classroom, first = visit.classroom, _month(visit)
    days = list(Calendar().itermonthdates(first.year, first.month))
    report = await load_report(visit.services, classroom, Period(days[0], days[-1]))
    items: dict[date | None, list[Item]] = defaultdict(list)
    for sent in (*report.pieces, *report.withdrawn):
        entries = [row.entries[sent.id] for row in report.rows if sent.id in row.entries]
        items[sent.day].append(Item(sent.title, sent, (sum(each.is_done for each in entries), len(entries))))
    for piece in await invitations.waiting(visit.db, classroom.id):
        due = timetable.sending_time(classroom, piece.terms)
        items[classroom.day_at(due) if due else None].append(Item(piece.title, piece))
    for day, title in (await _planned(visit, days[-1])).items():
        items[day].append(Item(title))
    around = ((first - DAY).replace(day=1), (first + 31 * DAY).replace(day=1))
    usual_time = classroom.send_time or work.USUAL_SENDING_TIME
    return await visit.show("calendar.html", month=first, around=around, days=days, items=items, usual_time=usual_time)


async def skip(visit: Visit) -> web.Response:
    _, classroom, off = visit.gettext, visit.classroom, await _break(visit)
    await _store(visit, classroom.skipped | off.days, classroom.make_up_days | off.make_up_days)
    waiting = await invitations.waiting(visit.db, classroom.id)
    going = sum(classroom.day_at(each.terms.send_at) in off.days for each in waiting if each.terms.send_at)
    notes = (
        _("No daily scene will go out: {days}").format(days=_said(visit, off)),
        _(UNANNOUNCED).format(years=", ".join(map(str, sorted(off.unannounced)))) if off.unannounced else "",
        _("Work that you set for those days still goes out ({count}).").format(count=going) if going else "",
    )
    return await visit.done(*notes)


async def put_back(visit: Visit) -> web.Response:
    classroom, off = visit.classroom, await _break(visit)
    await _store(visit, classroom.skipped - off.days, classroom.make_up_days - off.make_up_days)
    return await visit.done(visit.gettext("No longer skipped: {days}").format(days=_said(visit, off)))


def _month(visit: Visit) -> date:
    with suppress(ValueError):
        first = date.fromisoformat(f"{visit.request.query.get('month')}-01")
        return min(max(first, visit.today - 10 * work.FURTHEST_AHEAD), visit.today + work.FURTHEST_AHEAD).replace(day=1)
    return visit.today.replace(day=1)


async def _planned(visit: Visit, last: date) -> dict[date, Text | None]:
    """The daily scenes. Those that the tutor chooses are fixed only a week ahead, so that they follow the results."""
    classroom, listings = visit.classroom, (await class_catalogue(visit.services, visit.classroom.id)).listings
    pending = takewhile(lambda slot: slot[0] <= last, timetable.pending(classroom))
    wanted = [slot for slot in pending if timetable.is_worth_sending(classroom, *slot, visit.now)]
    slots = await timetable.left_to_the_plan(visit.db, classroom, wanted)
    titles = [listings[each].title for each in classroom.plan if each in listings][: len(slots)]
    soon = [slot for slot in slots if slot[0] <= visit.today + WEEK * DAY]
    fixed = {each.day: each.scene.title for each in await timetable.reserve(visit.services, classroom, soon)}
    return dict(zip_longest((day for day, _moment in slots), titles)) | fixed


async def _break(visit: Visit) -> Break:
    if not (typed := visit.text("day") or visit.text("days")):
        raise UnclearError(N_("Name a holiday, or give the dates."), "")
    return await asyncio.to_thread(read_break, typed, visit.classroom, visit.today)


async def _store(visit: Visit, skipped: frozenset[date], make_up_days: frozenset[date]) -> None:
    async with visit.services.database.transaction() as db:
        changes = {"skipped": skipped, "make_up_days": make_up_days}
        await class_settings.store(db, visit.classroom.id, changes, visit.now)


def _said(visit: Visit, off: Break) -> str:
    firsts, lasts = (sorted(day for day in off.days if day + step not in off.days) for step in (-DAY, DAY))
    return "; ".join(Period(*run).say(visit.language) for run in zip(firsts, lasts, strict=True))


PAGES = (Page("calendar", show, {"skip": skip, "put_back": put_back}),)
