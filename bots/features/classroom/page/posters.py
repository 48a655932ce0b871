"""Pictures for a teacher to forward: the posters of open and coming work, and a pupil's week for their parents.

Each is in the page itself: to forward a picture that has an address, WeChat may fetch it with no session.
"""

from base64 import b64encode

from aiohttp import web

from bots.features.classroom import cards
from bots.features.classroom.invitations.posters import poster
from bots.features.classroom.page.visit import ID, Page, Visit
from bots.features.classroom.reports.periods import WEEK
from bots.features.classroom.timetable import as_planned, upcoming
from storage.classroom import invitations


async def show(visit: Visit) -> web.Response:
    still_open = await invitations.still_open(visit.db, visit.classroom.id, visit.now)
    days = [await as_planned(visit.db, each) for each in still_open if each.terms.pupils is None]
    days += await upcoming(visit.services, visit.classroom, WEEK + 1)
    by_default = next((each for each in days if each.day >= visit.today), days[-1] if days else None)
    chosen = next((each for each in days if each.code == visit.request.query.get("code")), by_default)
    picture = b64encode(await poster(visit.services, visit.classroom, chosen)).decode() if chosen else None
    return await visit.show("posters.html", days=days, chosen=chosen, picture=picture)


async def show_card(visit: Visit) -> web.Response:
    pupil = await visit.pupil()
    picture = await cards.drawn(await cards.load_week(visit.services, visit.classroom, pupil))
    return await visit.show("card.html", pupil=pupil, picture=b64encode(picture).decode())


PAGES = (Page("posters", show), Page(f"pupils/{{pupil:{ID}}}/card", show_card))
