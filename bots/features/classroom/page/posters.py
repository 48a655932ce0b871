"""The posters of the work that is open and of the week to come, for a teacher to forward."""

from base64 import b64encode

from aiohttp import web

from bots.features.classroom.invitations.posters import poster
from bots.features.classroom.page.visit import Page, Visit
from bots.features.classroom.reports.periods import WEEK
from bots.features.classroom.timetable import as_planned, upcoming
from storage.classroom import invitations


async def show(visit: Visit) -> web.Response:
    """The picture is in the page itself: to forward one that has an address, WeChat may fetch it with no session."""
    still_open = await invitations.still_open(visit.db, visit.classroom.id, visit.now)
    days = [await as_planned(visit.db, each) for each in still_open if each.terms.pupils is None]
    days += await upcoming(visit.services, visit.classroom, WEEK + 1)
    by_default = next((each for each in days if each.day >= visit.today), days[-1] if days else None)
    chosen = next((each for each in days if each.code == visit.request.query.get("code")), by_default)
    picture = b64encode(await poster(visit.services, visit.classroom, chosen)).decode() if chosen else None
    return await visit.show("posters.html", days=days, chosen=chosen, picture=picture)


PAGES = (Page("posters", show),)
