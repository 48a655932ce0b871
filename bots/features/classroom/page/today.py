"""The first page: who has not done the work, what to hear next, and a notice to the class."""

from aiohttp import web

from bots.base.rich_text import unstyled
from bots.features.classroom import feedback, timetable
from bots.features.classroom.feedback.listening import to_hear
from bots.features.classroom.page.listening import message, path_of, say_unreached
from bots.features.classroom.page.visit import Page, Visit
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.missing import load_missing, remind, say_reminded, to_forward
from bots.features.classroom.reports.periods import WEEK, Period
from storage.classroom import class_people


async def show(visit: Visit) -> web.Response:
    services, classroom = visit.services, visit.classroom
    missing = await load_missing(services, classroom)
    first = min([Period.up_to(visit.today, WEEK).first, *(each.piece.day for each in missing.owed)])
    report = await load_report(services, classroom, Period(first, visit.today))
    return await visit.show(
        "today.html",
        report=report,
        missing=missing,
        to_forward=unstyled(to_forward(missing)),
        unheard=[(path_of(each), each) for each in await to_hear(services, report)],
        coming=await timetable.upcoming(services, classroom, WEEK),
    )


async def remind_them(visit: Visit) -> web.Response:
    missing = await load_missing(visit.services, visit.classroom)
    note = await say_reminded(visit.services, missing, visit.language)
    async with visit.services.database.transaction() as db:
        await remind(db, missing, visit.now)
    return await visit.done(unstyled(note))


async def give_notice(visit: Visit) -> web.Response:
    text = message(visit, required=True)
    unreached = await say_unreached(visit, await class_people.members(visit.db, visit.classroom.id))
    async with visit.services.database.transaction() as db:
        await feedback.give_notice(db, visit.classroom, visit.teacher.learner_id, text, visit.now)
    return await visit.done(visit.gettext("Sent."), unreached)


PAGES = (Page("", show, {"remind": remind_them, "notice": give_notice}),)
