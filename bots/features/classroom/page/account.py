"""The page that leads to the lesser ones, turns recordings on and off, and signs a teacher out."""

from aiohttp import web

from bots.features.classroom.feedback import keeping
from bots.features.classroom.page.door import new_link
from bots.features.classroom.page.visit import Page, Visit
from storage.classroom import page_sessions


async def show(visit: Visit, link: str | None = None) -> web.Response:
    return await visit.show("more.html", link=link, what_it_means=keeping.WHAT_IT_MEANS)


async def switch_recordings(visit: Visit) -> web.Response:
    is_on = visit.text("do") == "record" and bool(visit.services.settings.scenetalk_recordings_mb)
    async with visit.services.database.transaction() as db:
        await keeping.switch(db, visit.classroom, visit.now, on=is_on)
    return await visit.done(visit.gettext("Saved."))


async def make_link(visit: Visit) -> web.Response:
    url, store = new_link(visit.services, visit.classroom.id, visit.teacher.learner_id)
    await store(visit.db)
    return await show(visit, url)


async def sign_out(visit: Visit) -> web.Response:
    await page_sessions.end(visit.db, visit.secret)
    return await visit.done(to="")


async def sign_out_everywhere(visit: Visit) -> web.Response:
    await page_sessions.end_all(visit.db, [visit.teacher.learner_id])
    return await visit.done(to="")


_ACTIONS = {
    "record": switch_recordings,
    "stop_recording": switch_recordings,
    "link": make_link,
    "sign_out": sign_out,
    "sign_out_everywhere": sign_out_everywhere,
}
PAGES = (Page("more", show, _ACTIONS),)
