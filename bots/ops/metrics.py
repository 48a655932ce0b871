"""`/metrics`, for Prometheus: this process's counters, and the backlog that all processes share."""

import asyncio
import hmac
import logging
from collections.abc import Iterator
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, disable_created_metrics, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bots.chat.services import Services
from storage.db.failures import DATABASE_ERRORS
from storage.queue import backlog
from storage.queue.backlog import Backlog

BACKLOG_SECONDS = 5

_PROBLEMS = Counter("scenetalk_problems", "Warnings and errors in the log.", ["level", "event"])

disable_created_metrics()  # type: ignore[no-untyped-call]


def route(services: Services) -> web.RouteDef:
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


async def _backlog(services: Services) -> Backlog | None:
    try:
        return await asyncio.wait_for(backlog.measure(services.database.pool, services.now()), BACKLOG_SECONDS)
    except DATABASE_ERRORS:
        return None


def _bears(request: web.Request, token: str) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
