"""Who gets into the class page. Every request passes here, and is checked anew.

A link from the chat shows a button. Only pressing it uses the link up, so a preview or a prefetch cannot.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from hmac import compare_digest
from secrets import token_urlsafe

from aiohttp import web
from multidict import MultiDict
from yarl import URL

from bots.base.locales import N_, client_language, translator
from bots.base.messages import MAX_UPLOAD_BYTES
from bots.base.times import UnclearError
from bots.chat.services import Services
from bots.features.classroom.members import may_teach
from bots.features.classroom.page import rendering
from bots.features.classroom.page.visit import ID, Page, RefusedError, Upload, Visit, root_of
from scenarios.terms import Language
from storage.classroom import class_people, classes, page_sessions
from storage.classroom.class_people import Teacher
from storage.db.database import Effect

LINK_LIFE = timedelta(minutes=15)
SESSION_LIFE = timedelta(days=30)
MAX_FORM_BYTES = 4 * MAX_UPLOAD_BYTES

_SESSION, _LANGUAGE = "scenetalk_session", "scenetalk_language"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; media-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with none at all, a browser would not name a form's origin
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_SIGNED_OUT = N_("You are signed out, or this link is used up. For a new one, send /class page in the chat.")
_STALE_FORM = N_("That form is out of date, so nothing was changed. Go back, reload the page and send it again.")

_Handler = Callable[[web.Request], Awaitable[web.Response]]


def new_link(services: Services, class_id: int, teacher_id: int) -> tuple[str, Effect]:
    """Needs a PUBLIC_URL. The link works once the effect is committed."""
    secret, lapses_at = token_urlsafe(24), services.now() + LINK_LIFE
    url = f"{services.settings.public_url}/class/{class_id}/enter/{secret}"
    return url, lambda db: page_sessions.add_link(db, secret, class_id, teacher_id, lapses_at)


def routes(services: Services, pages: Iterable[Page]) -> list[web.RouteDef]:
    root = f"/class/{{class:{ID}}}"
    handlers: dict[str, _Handler] = {
        "/class/static/{name}": rendering.static_file,
        f"{root}/enter/{{secret}}": partial(_enter, services),
        **{f"{root}/{page.path}": partial(_serve, services, page) for page in pages},
        "/class/{rest:.*}": partial(_turn_away, services),
    }
    methods = (web.get, web.post)
    return [method(path, _guarded(services, handler)) for path, handler in handlers.items() for method in methods]


def _guarded(services: Services, handler: _Handler) -> _Handler:
    async def handle(request: web.Request) -> web.Response:
        origin = request.headers.get("Origin")
        if request.method == "POST" and origin not in (None, str(URL(services.settings.public_url or "/").origin())):
            response = await _notice(services, _STALE_FORM, 403)
        else:
            response = await handler(request)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    return handle if services.settings.public_url else _nothing


async def _nothing(request: web.Request) -> web.Response:
    raise web.HTTPNotFound


async def _turn_away(services: Services, request: web.Request) -> web.Response:
    return await _notice(services, _SIGNED_OUT, 403)


async def _enter(services: Services, request: web.Request) -> web.Response:
    pool, now, link = services.database.pool, services.now(), request.match_info["secret"]
    class_id = int(request.match_info["class"])
    holder = await _teacher(services, class_id, await page_sessions.link_holder(pool, link, class_id, now))
    visit = await _admit(services, request)
    inside = web.Response(status=303, headers={"Location": f"{root_of(services)}{class_id}/"})
    if visit and holder in (None, visit.teacher):  # the link in the chat is also their way back in
        return inside
    if not (holder and (classroom := await classes.get(pool, class_id))):
        return await _turn_away(services, request)
    if request.method != "POST":
        return await rendering.page("door.html", holder.language, root_of(services), name=classroom.name)
    if not await page_sessions.exchange(pool, link, secret := token_urlsafe(32), now + SESSION_LIFE):
        return await _turn_away(services, request)
    _set_cookie(services, inside, _SESSION, secret)
    return inside


async def _serve(services: Services, page: Page, request: web.Request) -> web.Response:
    if not (visit := await _admit(services, request)):
        return await _turn_away(services, request)
    try:
        response = await (_act(page, visit) if request.method == "POST" else page.show(visit))
    except web.HTTPNotFound:
        response = await visit.show("missing.html", status=404)
    if "lang" in request.query:
        _set_cookie(services, response, _LANGUAGE, visit.language)
    return response


async def _act(page: Page, visit: Visit) -> web.Response:
    """A form that is refused comes back as it was filled in."""
    try:
        visit = await _with_form(visit)
        is_ours = compare_digest(visit.text("token").encode(), visit.form_token.encode())
        if not (is_ours and (action := page.actions.get(visit.text("do")))):
            return await _notice(visit.services, _STALE_FORM, 403)
        return await action(visit)
    except UnclearError as error:
        return await page.show(replace(visit, problems=(error.say(visit.language),)))
    except RefusedError as error:
        return await page.show(replace(visit, problems=error.args))


async def _with_form(visit: Visit) -> Visit:
    try:
        posted = await visit.request.clone(client_max_size=MAX_FORM_BYTES).post()
    except web.HTTPRequestEntityTooLarge:
        raise UnclearError(N_("That is far too large. A file may be up to 256 KB."), "") from None
    except (ValueError, LookupError):
        raise UnclearError(N_("The form did not arrive whole. Please send it again."), "") from None
    texts = ((name, each) for name, each in posted.items() if isinstance(each, str))
    form = MultiDict((name, each.replace("\r\n", "\n").replace("\0", "")) for name, each in texts)
    if not isinstance(sent := posted.get("file"), web.FileField):
        return replace(visit, form=form)
    with sent.file:
        return replace(visit, form=form, upload=Upload(sent.filename, await asyncio.to_thread(sent.file.read)))


async def _admit(services: Services, request: web.Request) -> Visit | None:
    """A session is good for every class that its teacher teaches now."""
    pool, secret, class_id = services.database.pool, request.cookies.get(_SESSION, ""), int(request.match_info["class"])
    if not (session := await page_sessions.find(pool, secret, services.now())):
        return None
    taught = {each.id: each for each in await classes.taught_by(pool, session.learner_id)}
    if class_id not in taught or not (teacher := await _teacher(services, class_id, session.learner_id)):
        return None
    language = client_language(request.query.get("lang") or request.cookies.get(_LANGUAGE)) or teacher.language
    others = tuple(taught[key] for key in sorted(taught) if key != class_id)
    return Visit(services, request, taught[class_id], others, teacher, language, secret, session.note)


async def _teacher(services: Services, class_id: int, learner_id: int | None) -> Teacher | None:
    theirs = await class_people.teachers(services.database.pool, class_id)
    found = next((each for each in theirs if each.learner_id == learner_id), None)
    return found if found and may_teach(services.settings, found.channel, found.address) else None


def _set_cookie(services: Services, response: web.Response, name: str, value: str) -> None:
    """Lax, as a strict one would not be sent with a link from the chat."""
    is_https, seconds = URL(services.settings.public_url or "").scheme == "https", int(SESSION_LIFE.total_seconds())
    path = root_of(services)
    response.set_cookie(name, value, max_age=seconds, path=path, secure=is_https, httponly=True, samesite="Lax")


async def _notice(services: Services, text: str, status: int) -> web.Response:
    """In both languages, as we may not know its reader."""
    languages: tuple[Language, ...] = ("zh", "en")
    texts = {language: translator(language)(text) for language in languages}
    return await rendering.page("notice.html", "en", root_of(services), status=status, texts=texts)
