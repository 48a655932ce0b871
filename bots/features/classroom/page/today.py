"""The first page: who has not done the work, what to hear next, and a notice to the class."""

from aiohttp import web

from bots.base.times import DAY
from bots.features.classroom import feedback, timetable
from bots.features.classroom.feedback.listening import to_hear
from bots.features.classroom.page.listening import message, path_of, say_unreached
from bots.features.classroom.page.visit import Page, Visit
from bots.features.classroom.reports import load_report
from bots.features.classroom.reports.periods import WEEK, Period
from storage.classroom import class_people, invitations


async def show(visit: Visit) -> web.Response:
    services, classroom = visit.services, visit.classroom
    still_open = await invitations.still_open(visit.db, classroom.id, visit.now)
    first = min([Period.up_to(visit.today, WEEK).first, *(each.day for each in still_open)])
    report = await load_report(services, classroom, Period(first, visit.today))
    current = [each for each in report.pieces if each.closes_at > visit.now - DAY] or report.pieces[-1:]
    return await visit.show(
        "today.html",
        report=report,
        pieces=current[::-1],
        unheard=[(path_of(each), each) for each in await to_hear(services, report)],
        coming=await timetable.upcoming(services, classroom, WEEK),
    )


async def give_notice(visit: Visit) -> web.Response:
    text = message(visit, required=True)
    unreached = await say_unreached(visit, await class_people.members(visit.db, visit.classroom.id))
    async with visit.services.database.transaction() as db:
        await feedback.give_notice(db, visit.classroom, visit.teacher.learner_id, text, visit.now)
    return await visit.done(visit.gettext("Sent."), unreached)


PAGES = (Page("", show, {"notice": give_notice}),)
