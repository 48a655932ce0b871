"""The long-running processes: one that receives, one that works, or one that does both."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

import structlog
from aiohttp import web

from bots.base.background import forever
from bots.base.settings import Settings, SetupError
from bots.channels import ServedChannel
from bots.chat.services import Services
from bots.ops.monitoring import LOOK_SECONDS, Health, ProblemCounter, Watch, metrics_route
from bots.ops.parts import warm_up
from bots.pipeline import long_waits
from bots.pipeline.jobs import Jobs, open_jobs
from bots.wiring import open_services
from storage.db.troubles import Trouble
from tutor.resources import allocator
from tutor.resources.model_files import ModelFileError

NO_MODELS = "the local models cannot be loaded, and will be tried again"
RELOAD_SECONDS = 20.0
MAX_REQUEST_BYTES = 256 * 1024
METRICS_PORTS = 16
"""Processes on one machine share their settings, so each takes the first free port from the one that is set."""

SCENES_STUDIED_AHEAD = 8
"""Any other is embedded while its first learner reads its opening."""

log = structlog.get_logger()


async def run(settings: Settings, url: str, channels: list[ServedChannel], *, receives: bool, works: bool) -> None:
    """Runs until SIGTERM or SIGINT."""
    allocator.use_one_heap(reuse_large_blocks=True)
    async with AsyncExitStack() as stack:
        for channel in channels:
            stack.push_async_callback(channel.close)
        services = await stack.enter_async_context(open_services(settings, url, list(channels)))
        jobs = await stack.enter_async_context(open_jobs(services))
        stack.enter_context(services.troubles.reading_the_log())
        stack.push_async_callback((watch := Watch(services)).leave)
        health = Health(services.database, watch, loading=works)
        logging.getLogger().addHandler(ProblemCounter())
        if receives:
            routes = [*health.routes(), *public_routes(jobs, channels)]
            await stack.enter_async_context(_listening(routes, settings.host, [settings.port], "HOST or PORT"))
        if first := settings.scenetalk_metrics_port:
            routes, host = [*health.routes(), metrics_route(services)], settings.scenetalk_metrics_host
            ports = range(first, min(first + METRICS_PORTS, 2**16))
            await stack.enter_async_context(_listening(routes, host, ports, "SCENETALK_METRICS_HOST or _PORT"))
        duties = [asyncio.create_task(_receive(channel, jobs)) for channel in channels if receives]
        duties += [asyncio.create_task(_work(jobs, health))] if works else []
        # In every process and from its start, since a message may be waiting for a worker that is not ready.
        telling = partial(long_waits.tell_long_waits, services)
        duties += [asyncio.create_task(forever("telling long waits", telling, pause=long_waits.LOOK_SECONDS))]
        duties += [asyncio.create_task(forever("keeping watch", watch.look, pause=LOOK_SECONDS))]
        await _until_stopped(duties, health)


async def _receive(channel: ServedChannel, jobs: Jobs) -> None:
    await channel.receive(jobs)
    await channel.watch(jobs)


async def _work(jobs: Jobs, health: Health) -> None:
    services = jobs.services
    await load_models(services)
    tune_interpreter()
    health.loading = False
    log.info("working", channels=list(services.channels))
    studying = asyncio.create_task(_study(services))
    try:
        await jobs.work()
    finally:
        studying.cancel()


async def _study(services: Services) -> None:
    """Beside a model, the offline engine loads only if it is needed."""
    engines = services.tutor.engines
    if engines.model is None:
        engines.offline.study_requests()
        await engines.offline.study_ahead(each.scene for each in services.catalogue.openers[:SCENES_STUDIED_AHEAD])


async def load_models(services: Services) -> None:
    """Messages are stored meanwhile, so it is better to wait for the network or for room than to end."""
    while True:
        try:
            await warm_up(services.tutor.engines)
        except SetupError as error:
            if not isinstance(error.__cause__, ModelFileError):
                raise
            services.troubles.report(Trouble(part="running", what=NO_MODELS, cause=str(error.__cause__)))
            await asyncio.sleep(RELOAD_SECONDS)
        else:
            services.troubles.clear(NO_MODELS)
            return


async def _until_stopped(duties: list[asyncio.Task[None]], health: Health) -> None:
    loop = asyncio.get_running_loop()
    running = asyncio.gather(*duties, loop.create_future())
    for stop in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(stop, running.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await running
    finally:
        health.stopping = True
        log.info("stopping")
        for duty in duties:
            if not duty.cancelling():
                duty.cancel()
        await asyncio.gather(*duties, return_exceptions=True)


@asynccontextmanager
async def _listening(routes: list[web.RouteDef], host: str, ports: Sequence[int], setting: str) -> AsyncIterator[None]:
    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        for port in ports:
            try:
                await web.TCPSite(runner, host, port).start()
                break
            except OSError as error:
                if port == ports[-1]:
                    raise SetupError(f"Cannot listen on {host}:{ports[0]}; set {setting}. {error}") from None
        log.info("listening", host=host, port=port, metrics=any(route.path == "/metrics" for route in routes))
        yield
    finally:
        await runner.cleanup()


def public_routes(jobs: Jobs, channels: list[ServedChannel]) -> list[web.RouteDef]:
    """The metrics are among them only behind a token."""
    services = jobs.services
    guarded = [metrics_route(services)] if services.settings.scenetalk_metrics_token else []
    receiving = (route for channel in channels for route in channel.routes(jobs))
    return [*receiving, *services.features.routes(services), *guarded]


def tune_interpreter() -> None:
    """Called once the libraries and models are loaded."""
    # A full collection would otherwise walk all that is loaded, and hold up every turn meanwhile.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
    # The event loop gives up the interpreter's lock at each socket call, and waits this long to win it back.
    sys.setswitchinterval(0.001)
