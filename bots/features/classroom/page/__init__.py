"""Serves the class page, its posters and its CSV, and takes its uploads. Each request checks the link anew."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta

from aiohttp import BodyPartReader, web
from itsdangerous import BadData, URLSafeSerializer

from bots.base.locales import client_language, translator
from bots.base.messages import MAX_UPLOAD_BYTES
from bots.chat.services import Services
from bots.features.authoring.scene_files import Outcome, take_upload
from bots.features.classroom.invitations.posters import poster
from bots.features.classroom.members import may_teach
from bots.features.classroom.page.views import PERIODS, View, render, render_refusal
from bots.features.classroom.reports import Report, load_report
from bots.features.classroom.reports.periods import WEEK, YEAR, Period
from bots.features.classroom.reports.spreadsheet import spreadsheet
from bots.features.classroom.timetable import Planned, as_planned, upcoming
from storage.classroom import class_people, classes, invitations, page_links
from storage.classroom.class_people import Teacher
from storage.classroom.classes import Classroom

LINK_LIFE = timedelta(days=7)

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


@dataclass(frozen=True)
class Visit:
    classroom: Classroom
    teacher: Teacher


_Handler = Callable[[Services, Visit, web.Request], Awaitable[web.Response]]


async def page_link(services: Services, classroom: Classroom, teacher_id: int) -> str | None:
    """None without a PUBLIC_URL."""
    place = await page_links.place(services.database.pool, classroom.id, teacher_id)
    if not (place and (root := services.settings.public_url)):
        return None
    expires = int((services.now() + LINK_LIFE).timestamp())
    return f"{root}/class/{(await _signer(services)).dumps([classroom.id, teacher_id, expires, place.link_serial])}/"


async def admit(services: Services, token: str) -> Visit | None:
    try:
        class_id, teacher_id, expires, *serial = (await _signer(services)).loads(token)
    except BadData:
        return None
    pool = services.database.pool
    place = await page_links.place(pool, class_id, teacher_id)
    if services.now().timestamp() >= expires or place is None or not _is_current(place, serial, expires):
        return None
    classroom, teachers = await classes.get(pool, class_id), await class_people.teachers(pool, class_id)
    teacher = next((each for each in teachers if each.learner_id == teacher_id), None)
    if classroom and teacher and may_teach(services.settings, teacher.channel, teacher.address):
        return Visit(classroom, teacher)
    return None


def routes(services: Services) -> list[web.RouteDef]:
    def guarded(handler: _Handler) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            visit = await admit(services, request.match_info["token"])
            response = await handler(services, visit, request) if visit else _html(render_refusal(), 403)
            response.headers.update(_HEADERS)
            return response

        return handle

    root = "/class/{token:[A-Za-z0-9._-]+}"
    return [
        web.get(root, _add_slash),
        web.get(f"{root}/", guarded(_show)),
        web.post(f"{root}/", guarded(_upload)),
        web.get(f"{root}/results.csv", guarded(_csv)),
        web.get(f"{root}/poster-{{day}}.png", guarded(_poster)),
    ]


def _is_current(place: page_links.Place, serial: list[int], expires: int) -> bool:
    """Version 0.1 signed no serial, so only its date shows that a link is not from an earlier spell in the class."""
    if serial:
        return serial == [place.link_serial]
    return place.link_serial == 0 and expires >= int((place.added_at + LINK_LIFE).timestamp())


async def _signer(services: Services) -> URLSafeSerializer:
    return URLSafeSerializer(await page_links.key(services.database.pool), salt="class page")


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"./{request.match_info['token']}/")


async def _show(services: Services, visit: Visit, request: web.Request, upload: Outcome | None = None) -> web.Response:
    view = _view(services, visit, request)
    report, posters = await _report(services, visit, view), await _poster_days(services, visit.classroom)
    html = await asyncio.to_thread(render, report, posters, view, upload)
    return _html(html, 422 if upload and not upload.saved else 200)


async def _csv(services: Services, visit: Visit, request: web.Request) -> web.Response:
    view = _view(services, visit, request, also=str(YEAR))
    document = await asyncio.to_thread(spreadsheet, await _report(services, visit, view), view.language)
    headers = {"Content-Disposition": f'attachment; filename="{document.filename}"'}
    return web.Response(body=document.content, content_type="text/csv", charset="utf-8", headers=headers)


async def _poster(services: Services, visit: Visit, request: web.Request) -> web.Response:
    for each in await _poster_days(services, visit.classroom):
        if str(each.day) == request.match_info["day"] and request.query.get("code") in (None, each.code):
            picture = await poster(services, visit.classroom, each)
            return web.Response(body=picture, content_type="image/png")
    raise web.HTTPNotFound


async def _upload(services: Services, visit: Visit, request: web.Request) -> web.Response:
    language = _view(services, visit, request).language
    _ = translator(language)
    if file := await _read_file(request):
        outcome = await take_upload(services, visit.teacher.learner_id, *file, language)
    else:
        outcome = Outcome(False, _("Choose a file first."))
    return await _show(services, visit, request, outcome)


async def _read_file(request: web.Request) -> tuple[str, bytes] | None:
    """Its name and content, cut off just past the limit so that it is refused as too large."""
    if request.content_type != "multipart/form-data":
        return None
    try:
        part = await (await request.multipart()).next()
        if not isinstance(part, BodyPartReader) or not part.filename:
            return None
        content = bytearray()
        while len(content) <= MAX_UPLOAD_BYTES and not part.at_eof():
            content += await part.read_chunk()
    except ValueError:
        return None
    return part.filename, bytes(content[: MAX_UPLOAD_BYTES + 1])


def _view(services: Services, visit: Visit, request: web.Request, also: str | None = None) -> View:
    days = request.query.get("days", "")
    return View(
        client_language(request.query.get("lang")) or visit.teacher.language,
        int(days) if days in (*map(str, PERIODS), also) else WEEK,
        visit.classroom.day_at(services.now()),
    )


async def _report(services: Services, visit: Visit, view: View) -> Report:
    return await load_report(services, visit.classroom, Period.up_to(view.today, view.days))


async def _poster_days(services: Services, classroom: Classroom) -> list[Planned]:
    """The work that is open and the week to come, so that a teacher whom we cannot write to has them all."""
    pool, now = services.database.pool, services.now()
    public = [each for each in await invitations.still_open(pool, classroom.id, now) if each.terms.pupils is None]
    return [*[await as_planned(pool, each) for each in public], *await upcoming(services, classroom, WEEK + 1)][:WEEK]


def _html(text: str, status: int) -> web.Response:
    return web.Response(text=text, status=status, content_type="text/html")
