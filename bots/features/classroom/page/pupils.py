"""One pupil's page: their trend and their work, comments to them, and their name."""

from aiohttp import web

from bots.base.locales import N_
from bots.base.times import UnclearError
from bots.features.classroom import feedback
from bots.features.classroom.members import names
from bots.features.classroom.members.merging import merge
from bots.features.classroom.page.listening import message, say_unreached
from bots.features.classroom.page.results import PERIODS, period_asked
from bots.features.classroom.page.trends import trends
from bots.features.classroom.page.visit import ID, Page, RefusedError, Visit
from bots.features.classroom.reports import load_report
from storage.classroom import classes, comments, recordings
from storage.classroom.class_people import Member


async def show(visit: Visit) -> web.Response:
    pupil, (name, period) = await visit.pupil(), period_asked(visit, "term")
    report = await load_report(visit.services, visit.classroom, period, only=pupil.learner_id)
    if not (row := next(iter(report.rows), None)):
        raise web.HTTPNotFound
    entries = sorted((*row.carried, *row.entries.values()), key=lambda each: each.piece.sent_at, reverse=True)
    said = await comments.to(visit.db, pupil.learner_id, visit.now, visit.classroom.id)
    return await visit.show(
        "pupil.html",
        row=row,
        entries=entries,
        trends=trends(entries),
        recorded=await recordings.recorded(visit.db, list(row.entries), visit.now),
        comments=[each for each in said if each.learner_id],
        others=[each for each in await visit.members() if each.learner_id != pupil.learner_id],
        periods=PERIODS,
        period=name,
    )


async def comment(visit: Visit) -> web.Response:
    pupil, text = await visit.pupil(), message(visit, required=True)
    unreached = await say_unreached(visit, [pupil])
    async with visit.services.database.transaction() as db:
        await feedback.comment(db, visit.classroom, visit.teacher.learner_id, pupil.learner_id, text, visit.now)
    return await visit.done(visit.gettext("Sent."), unreached)


async def rename(visit: Visit, pupil: Member | None = None) -> web.Response:
    _, pupil, name = visit.gettext, pupil or await visit.pupil(), names.tidy_name(visit.text("name"))
    if not name:
        raise UnclearError(N_("Type the new name first."), "")
    if objection := names.objection(name, pupil, await visit.members()):
        raise RefusedError(_(objection).format(person=name, limit=names.MAX_NAME))
    async with visit.services.database.transaction() as db:
        if (name != pupil.name or pupil.asked_name) and await classes.lock(db, visit.classroom.id):
            await names.give_name(db, visit.classroom, pupil, name, visit.now)
    return await visit.done(_("{old} is now {new}.").format(old=pupil.name, new=name))


async def merge_into(visit: Visit) -> web.Response:
    """The page's pupil stays, and takes the other's work."""
    keep, drop = await visit.pupil(), await visit.pupil(visit.text("other"))
    if keep == drop:
        raise web.HTTPNotFound
    async with visit.services.database.transaction() as db:
        await merge(db, visit.classroom, keep, drop, visit.now)
    return await visit.done(visit.gettext("The work of {old} is now here.").format(old=drop.name))


PAGES = (Page(f"pupils/{{pupil:{ID}}}", show, {"comment": comment, "rename": rename, "merge": merge_into}),)
