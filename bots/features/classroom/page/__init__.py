"""The class page: all of a teacher's work, on the web. Each page calls the functions that the chat's commands call."""

from aiohttp import web

from bots.chat.services import Services
from bots.features.classroom.page import (
    account,
    calendar,
    door,
    listening,
    new_work,
    pieces,
    posters,
    pupils,
    results,
    roster,
    scenes,
    today,
)

PAGES = (
    *today.PAGES,
    *new_work.PAGES,
    *calendar.PAGES,
    *pieces.PAGES,
    *listening.PAGES,
    *results.PAGES,
    *roster.PAGES,
    *pupils.PAGES,
    *posters.PAGES,
    *scenes.PAGES,
    *account.PAGES,
)


def routes(services: Services) -> list[web.RouteDef]:
    return door.routes(services, PAGES)
