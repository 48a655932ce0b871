"""The grid of pupils by work, what stands out in it, and the files to take away."""

import asyncio
from typing import Any

from aiohttp import web

from bots.base.locales import N_
from bots.features.classroom.page.visit import Page, Visit
from bots.features.classroom.reports import Effort, Report, findings, load_report
from bots.features.classroom.reports.periods import WEEK, Period, read_period
from bots.features.classroom.reports.spreadsheet import spreadsheet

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


def _findings(report: Report) -> dict[str, Any]:
    entries = [entry for row in report.rows for entry in row.entries.values()]
    return {
        "concerns": findings.concerns(report),
        "errors": findings.common_errors(report),
        "stalls": findings.stalls(report),
        "done": sum(each.is_done for each in entries),
        "assigned": len(entries),
        "effort": sum((row.effort for row in report.rows), Effort()),
    }


PAGES = (Page("results", show, {"csv": send_csv}),)
