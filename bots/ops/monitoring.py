"""What an operator's tools poll.

`/healthz` says that the process is alive, and `/readyz` whether it can do its job now, and what is wrong. `/metrics`,
for Prometheus, has this process's counters, which `base/journal.py` keeps, and the backlog that all processes share.
"""

import asyncio
import hmac
import logging
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

import structlog
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, disable_created_metrics, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bots.base import logs
from bots.base.settings import Settings
from bots.chat.services import Services
from storage.db import clock, failures, inspection, troubles
from storage.db.cluster import ROOM_NEEDED
from storage.db.database import Database
from storage.db.failures import DATABASE_ERRORS, NO_ANSWER
from storage.db.troubles import Trouble
from storage.queue import backlog
from storage.queue.backlog import Backlog

LOOK_SECONDS = 2
LONGEST_LOOK_SECONDS = 10

NOT_STORING = "nothing can be stored"
NO_ROOM = "the private database's disk is full"
NO_LOG = "the log cannot be written"
CLOCK_BACK = "the clock has been set back"
NO_WORKER = Trouble(
    part="running",
    what="messages are waiting, and no worker is at work",
    cause="unless one is loading its models, start `scenetalk worker`",
)
_DAY = timedelta(days=1)
_CLOCK_TOLD_SECONDS = 3600

DATABASE_SECONDS = 2

BACKLOG_SECONDS = 5

_PROBLEMS = Counter("scenetalk_problems", "Warnings and errors in the log.", ["level", "event"])

log = structlog.get_logger()


disable_created_metrics()  # type: ignore[no-untyped-call]


class Watch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._process = uuid4().hex
        self._redact = logs.redactor(services.settings.secrets)
        self.elsewhere: list[Trouble] = []
        """The troubles of the other processes."""

    @property
    def here(self) -> list[Trouble]:
        return [each.but(cause=self._redact(each.cause)) for each in self._services.troubles.current()]

    async def look(self) -> None:
        self._look_at_the_log()
        self._services.troubles.keep(NO_ROOM, await asyncio.to_thread(lack_of_room, self._services.settings))
        refusal = await _refusal(self._services.database, writing=bool(self.here))
        if self._services.troubles.keep(NOT_STORING, refusal):
            self._services.troubles.forget_failures()
        if refusal:
            self.elsewhere = []
            return
        db = self._services.database.pool
        await troubles.publish(db, self._process, self.here)
        self.elsewhere = await troubles.of_others(db, self._process)
        await self._follow_the_clock()
        self._services.troubles.keep(
            NO_WORKER.what, NO_WORKER if await backlog.is_unattended(db, self._services.now()) else None
        )

    async def leave(self) -> None:
        with suppress(*DATABASE_ERRORS):  # they lapse anyway
            await asyncio.wait_for(troubles.publish(self._services.database.pool, self._process, []), LOOK_SECONDS)

    def _look_at_the_log(self) -> None:
        if logs.write_failure():
            log.warning("lines are missing from the log above", cause=logs.write_failure())  # which tries it again
        cause = logs.write_failure()
        self._services.troubles.keep(NO_LOG, Trouble(part="running", what=NO_LOG, cause=cause) if cause else None)

    async def _follow_the_clock(self) -> None:
        if back := await clock.follow(self._services.database, self._services.now):
            log.warning(f"{CLOCK_BACK}, and every wait with it", seconds=round(back.total_seconds()))
            if back > _DAY:
                cause = f"by {back / _DAY:.0f} days; a day that has had its invitation gets no second one. Check NTP"
                self._services.troubles.report(
                    Trouble(part="running", what=CLOCK_BACK, cause=cause), _CLOCK_TOLD_SECONDS
                )


@dataclass
class Health:
    """A trouble that leaves some people served is named, but takes no traffic away."""

    database: Database
    watch: Watch | None = None
    loading: bool = False
    stopping: bool = False

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/healthz", self._alive), web.get("/readyz", self._ready)]

    async def _alive(self, request: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def _ready(self, request: web.Request) -> web.Response:
        states = {
            NO_ANSWER: not await self._database_answers(),
            "the local models are loading": self.loading,
            "stopping": self.stopping,
        }
        here, elsewhere = (self.watch.here, self.watch.elsewhere) if self.watch else ([], [])
        if states[NO_ANSWER]:  # every duty fails for that one reason
            here = [each for each in here if each.cause != NO_ANSWER]
        obstacles = [state for state, holds in states.items() if holds] + [str(each) for each in here if each.grave]
        lesser = [str(each) for each in here if not each.grave] + [f"in another process, {each}" for each in elsewhere]
        lines = dict.fromkeys([*(obstacles or ["ready, but:" if lesser else "ok"]), *lesser])
        return web.Response(text="\n".join(lines), status=503 if obstacles else 200)

    async def _database_answers(self) -> bool:
        try:
            await asyncio.wait_for(self.database.pool.execute("SELECT"), DATABASE_SECONDS)
        except DATABASE_ERRORS:
            return False
        return True


class ProblemCounter(logging.Handler):
    """Our events are fixed phrases, so they make good labels. A library's are not, so it is only named."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)

    def emit(self, record: logging.LogRecord) -> None:
        event = record.msg["event"] if isinstance(record.msg, dict) else record.name.partition(".")[0]
        _PROBLEMS.labels(record.levelname.lower(), event).inc()


@dataclass(frozen=True)
class _Gauges(Collector):
    waiting: Backlog | None
    model_up: bool | None

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("scenetalk_database_up", "Whether the database answers.", self.waiting is not None)
        if self.model_up is not None:
            yield GaugeMetricFamily("scenetalk_model_up", "0 while the model is taken to be down.", self.model_up)
        for name, value in self.waiting or ():
            yield GaugeMetricFamily(f"scenetalk_{name}", str(Backlog.model_fields[name].description), value)


def lack_of_room(settings: Settings) -> Trouble | None:
    folder = settings.scenetalk_home / "postgres"
    if settings.database_url or not folder.exists() or shutil.disk_usage(folder).free >= ROOM_NEEDED:
        return None
    cause = f"{folder.resolve()} has less than {ROOM_NEEDED // 2**20} MB free. Make room, and the bot carries on"
    return Trouble(part="database", what=NO_ROOM, cause=cause)


def metrics_route(services: Services) -> web.RouteDef:
    """It asks for SCENETALK_METRICS_TOKEN, if that is set."""
    token = services.settings.scenetalk_metrics_token

    async def scrape(request: web.Request) -> web.Response:
        if token and not _bears(request, token.get_secret_value()):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        model = services.tutor.engines.model
        gauges = _Gauges(await _backlog(services), model_up=not model.is_out if model else None)
        page = generate_latest() + generate_latest(gauges)
        return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE_LATEST})

    return web.get("/metrics", scrape)


async def _refusal(database: Database, *, writing: bool) -> Trouble | None:
    """Writing is tried only while something is wrong, as it is not cheap."""
    try:
        async with asyncio.timeout(LONGEST_LOOK_SECONDS), database.pool.acquire() as db:
            await (inspection.try_writing(db) if writing else db.execute("SELECT"))
    except DATABASE_ERRORS as error:
        cause = failures.in_words(error) if failures.is_outage(error) else None
        return Trouble(part="database", what=NOT_STORING, cause=cause or NO_ANSWER, grave=True)
    return None


async def _backlog(services: Services) -> Backlog | None:
    try:
        return await asyncio.wait_for(backlog.measure(services.database.pool, services.now()), BACKLOG_SECONDS)
    except DATABASE_ERRORS:
        return None


def _bears(request: web.Request, token: str) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
