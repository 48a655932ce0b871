"""The class's people beside its roster: pasting or uploading that, and matching pupils to its lines."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from aiohttp import web
from pydantic import RootModel, ValidationError

from bots.base.locales import N_
from bots.base.rich_text import unstyled
from bots.base.times import UnclearError
from bots.features.classroom import class_settings
from bots.features.classroom.members import name_list, roster, roster_files
from bots.features.classroom.members.likeness import resembling
from bots.features.classroom.members.name_list import NameListError
from bots.features.classroom.page.pupils import rename
from bots.features.classroom.page.visit import Page, RefusedError, Visit
from bots.features.classroom.reports import Report, load_report
from bots.features.classroom.reports.periods import MONTH, Period
from storage.classroom import rosters
from storage.classroom.rosters import Line

T = TypeVar("T")


class _Lines(RootModel[tuple[Line, ...]]):
    """As the page that reads them back carries them to the yes."""


async def show(visit: Visit) -> web.Response:
    report = await load_report(visit.services, visit.classroom, Period.up_to(visit.today, MONTH))
    lines = await rosters.lines(visit.db, visit.classroom.id)
    absent, unmatched = await asyncio.to_thread(_unmatched, report, lines)
    return await visit.show("roster.html", report=report, lines=lines, absent=absent, unmatched=unmatched)


async def read_back(visit: Visit) -> web.Response:
    """Nothing is saved until they have seen the names, as a list can be misread."""
    if visit.upload:
        found = await _reading(visit, roster_files.read_file, visit.upload.content)
    elif visit.text("names"):
        found = await _reading(visit, name_list.read_classes, visit.text("names"))
    else:
        raise UnclearError(N_("Choose a file, or paste the names."), "")
    old = await rosters.lines(visit.db, visit.classroom.id)
    lists = [(title, lines, _Lines(tuple(lines)).model_dump_json()) for title, lines in found.items()]
    return await visit.show("roster_check.html", lists=lists, old=old)


async def save(visit: Visit) -> web.Response:
    try:
        lines = _Lines.model_validate_json(visit.text("lines")).root
    except ValidationError:
        raise UnclearError(N_("The form did not arrive whole. Please send it again."), "") from None
    if visit.text("do") == "add":
        old = await rosters.lines(visit.db, visit.classroom.id)
        lines = tuple(roster.extended(old, roster.not_yet_on(old, lines)))
    await _reading(visit, name_list.check, lines)
    async with visit.services.database.transaction() as db:
        await class_settings.store(db, visit.classroom.id, {"roster": lines}, visit.now)
    return await visit.done(visit.gettext("Names on the roster: {count}").format(count=len(lines)))


async def match(visit: Visit) -> web.Response:
    return await rename(visit, await visit.pupil(visit.text("pupil")))


async def _reading(visit: Visit, read: Callable[..., T], source: object) -> T:
    try:
        return await asyncio.to_thread(read, source)
    except NameListError as error:
        raise RefusedError(unstyled(error.explain(visit.gettext))) from None


def _unmatched(report: Report, lines: Sequence[Line]) -> tuple[list[str], dict[int, list[str]]]:
    """The lines that nobody has, and by learner id, those that a pupil with no line may be."""
    theirs = roster.pair(lines, [row.name for row in report.rows])
    taken = set(map(id, theirs))  # the lines of namesakes may be equal
    absent = [label for line, label in zip(lines, roster.labels(lines), strict=True) if id(line) not in taken]
    without = (row for row, line in zip(report.rows, theirs, strict=True) if line is None and lines)
    return absent, {row.member.learner_id: resembling(row.name, absent) for row in without}


PAGES = (Page("pupils", show, {"read": read_back, "replace": save, "add": save, "match": match}),)
