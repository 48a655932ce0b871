"""The grid of pupils by work, what stands out in it, and the files to take away."""

import asyncio
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from bots.base.locales import N_
from bots.base.messages import Document
from bots.base.times import UnclearError
from bots.features.classroom import class_settings
from bots.features.classroom.page.visit import Page, Visit
from bots.features.classroom.reports import Effort, Report, findings, load_report
from bots.features.classroom.reports.periods import WEEK, Period, read_period
from bots.features.classroom.reports.spreadsheet import spreadsheet
from bots.features.classroom.reports.totals import say_rule, total_of
from storage.classroom.classes import TotalRule

PERIODS = {
    "today": N_("Today"),
    "week": N_("7 days"),
    "month": N_("30 days"),
    "term": N_("This term"),
    "last-term": N_("Last term"),
    "year": N_("A year"),
}


def period_asked(visit: Visit, otherwise: str) -> tuple[str, Period]:
    """With its key in PERIODS."""
    name = asked if (asked := visit.request.query.get("period", "")) in PERIODS else otherwise
    return name, read_period(name, visit.today, visit.classroom) or Period.up_to(visit.today, WEEK)


async def show(visit: Visit) -> web.Response:
    name, period = period_asked(visit, "week")
    report = await load_report(visit.services, visit.classroom, period)
    found = await asyncio.to_thread(_findings, report)
    return await visit.show("results.html", report=report, periods=PERIODS, period=name, **found)


async def send_csv(visit: Visit) -> web.Response:
    report = await load_report(visit.services, visit.classroom, period_asked(visit, "week")[1])
    return await visit.download(await asyncio.to_thread(spreadsheet, report, visit.language))


async def send_workbook(visit: Visit) -> web.Response:
    def build() -> Document:
        from bots.features.classroom.reports.workbook import workbook  # which loads openpyxl

        return workbook(report, visit.language)

    report = await load_report(visit.services, visit.classroom, period_asked(visit, "week")[1])
    return await visit.download(await asyncio.to_thread(build))


async def set_rule(visit: Visit) -> web.Response:
    try:
        rule = TotalRule.model_validate({name: visit.text(name) for name in TotalRule.model_fields})
    except ValidationError:
        raise UnclearError(N_("Each part of the rule is a whole number, within the range beside it."), "") from None
    async with visit.services.database.transaction() as db:
        await class_settings.store(db, visit.classroom.id, {"total_rule": rule}, visit.now)
    return await visit.done(visit.gettext("Saved."), say_rule(rule, visit.language))


def _findings(report: Report) -> dict[str, Any]:
    return {
        "totals": [total_of(row, report.classroom.total_rule) for row in report.rows],
        "concerns": findings.concerns(report),
        "errors": findings.common_errors(report),
        "stalls": findings.stalls(report),
        "effort": sum((row.effort for row in report.rows), Effort()),
    }


PAGES = (Page("results", show, {"workbook": send_workbook, "csv": send_csv, "rule": set_rule}),)
