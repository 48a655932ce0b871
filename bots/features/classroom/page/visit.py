"""One request by a signed-in teacher, and the ways in which a page answers it."""

import hmac
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from typing import Any, NamedTuple

from aiohttp import web
from multidict import MultiDict
from yarl import URL

from bots.base.locales import Translate, translator
from bots.base.messages import Document
from bots.base.times import say_moment
from bots.chat.downloads import file_link
from bots.chat.services import Services
from bots.features.classroom.members.names import alphabetical
from bots.features.classroom.page import rendering
from scenarios.terms import Language
from storage.classroom import class_people, invitations, page_sessions
from storage.classroom.class_people import Member, Teacher
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Piece
from storage.db.database import Queries

ID = "[0-9]{1,18}"
"""In a path: what fits a bigint."""


class RefusedError(Exception):
    """Why a form is refused, in the teacher's language. An UnclearError does the same, and is translated for us."""


class Upload(NamedTuple):
    filename: str
    content: bytes


@dataclass(frozen=True)
class Visit:
    services: Services
    request: web.Request
    classroom: Classroom
    other_classes: tuple[Classroom, ...]
    teacher: Teacher
    language: Language
    secret: str = field(repr=False)
    note: str | None
    form: MultiDict[str] = field(default_factory=MultiDict)
    upload: Upload | None = None
    problems: tuple[str, ...] = ()
    """Why the form was refused."""

    @property
    def gettext(self) -> Translate:
        return translator(self.language)

    @property
    def db(self) -> Queries:
        return self.services.database.pool

    @property
    def now(self) -> datetime:
        return self.services.now()

    @property
    def today(self) -> date:
        return self.classroom.day_at(self.now)

    @property
    def form_token(self) -> str:
        """In every form. Another site cannot know it, and it does not give the session away."""
        return hmac.new(self.secret.encode(), b"form", "sha256").hexdigest()

    def text(self, name: str, otherwise: str = "") -> str:
        return self.form.get(name, otherwise).strip()

    def url(self, path: str = "") -> str:
        return f"{root_of(self.services)}{self.classroom.id}/{path}"

    async def piece(self) -> Piece:
        """The one that the path names, if it is this class's."""
        found = await invitations.get(self.db, int(self.request.match_info["piece"]))
        if found is None or found.class_id != self.classroom.id:
            raise web.HTTPNotFound
        return found

    async def members(self) -> list[Member]:
        return sorted(await class_people.members(self.db, self.classroom.id), key=lambda each: alphabetical(each.name))

    async def pupil(self, typed: str | None = None) -> Member:
        """The one that the path names, or this id does, if they are in this class."""
        wanted = self.request.match_info["pupil"] if typed is None else typed
        for member in await class_people.members(self.db, self.classroom.id):
            if str(member.learner_id) == wanted:
                return member
        raise web.HTTPNotFound

    async def show(self, template: str, status: int = 200, **values: Any) -> web.Response:
        if self.note:
            await page_sessions.set_note(self.db, self.secret, None)
        return await rendering.page(
            template,
            self.language,
            root_of(self.services),
            status=422 if self.problems else status,
            visit=self,
            home=self.url(),
            moment=partial(say_moment, zone=self.classroom.timezone, language=self.language),
            **values,
        )

    async def done(self, *notes: str | None, to: str | None = None) -> web.Response:
        """After a change: on to a page that says so, which can be reloaded. By default, the same one."""
        await page_sessions.set_note(self.db, self.secret, "\n".join(filter(None, notes)))
        here = root_of(self.services) + self.request.raw_path.removeprefix("/class/")
        return web.Response(status=303, headers={"Location": here if to is None else self.url(to)})

    async def download(self, document: Document) -> web.Response:
        """By a link of its own, since WeChat hands files to another browser, which has no session."""
        url, store = file_link(self.services, self.teacher.learner_id, document)
        await store(self.db)
        return web.Response(status=303, headers={"Location": url})


Handler = Callable[[Visit], Awaitable[web.Response]]


@dataclass(frozen=True)
class Page:
    path: str
    """Below the class's own."""
    show: Handler
    actions: Mapping[str, Handler] = field(default_factory=dict)
    """By the `do` of the form that is posted to it. One that is refused has the page shown again."""


def root_of(services: Services) -> str:
    """As a browser sees it: a proxy may serve us below a path."""
    return f"{URL(services.settings.public_url or '').raw_path.rstrip('/')}/class/"
