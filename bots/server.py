"""The long-running processes: one that receives, one that works, or one that does both."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Protocol

import structlog
from aiohttp import web

from bots.channel import Channel
from bots.features import FEATURES
from bots.pipeline.jobs import Jobs, open_jobs
from bots.services import Services
from bots.settings import Settings, SetupError
from bots.wiring import open_services, warm_up

MAX_REQUEST_BYTES = 256 * 1024

log = structlog.get_logger()


class Platform(Channel, Protocol):
    """A channel that a server receives messages from."""

    def routes(self, jobs: Jobs) -> list[web.RouteDef]: ...

    async def receive(self, jobs: Jobs) -> None:
        """Does whatever makes messages arrive; this may last until it is cancelled."""

    async def close(self) -> None: ...


def configured_platforms(settings: Settings) -> list[Platform]:
    platforms: list[Platform] = []
    if settings.telegram_bot_token:
        from bots.telegram.channel import TelegramChannel

        token = settings.telegram_bot_token.get_secret_value()
        platforms.append(TelegramChannel(token, settings.telegram_api_url, settings.public_url))
    if settings.wechat_app_id or settings.wechat_app_secret or settings.wechat_token or settings.wechat_aes_key:
        from bots.wechat.account import configured_account
        from bots.wechat.channel import WeChatChannel

        platforms.append(WeChatChannel(configured_account(settings)))
    if not platforms:
        raise SetupError(
            "No chat platform is set up. Set TELEGRAM_BOT_TOKEN, or WECHAT_APP_ID, WECHAT_APP_SECRET and WECHAT_TOKEN; "
            "or try `scenetalk chat` first."
        )
    return platforms


async def run(settings: Settings, url: str, platforms: list[Platform], *, receives: bool, works: bool) -> None:
    """Runs until SIGTERM or SIGINT."""
    async with AsyncExitStack() as stack:
        for platform in platforms:
            stack.push_async_callback(platform.close)
        services = await stack.enter_async_context(open_services(settings, url, list(platforms)))
        jobs = await stack.enter_async_context(open_jobs(services))
        if receives:
            await stack.enter_async_context(_listening(settings, jobs, platforms))
        duties = [asyncio.create_task(platform.receive(jobs)) for platform in platforms if receives]
        duties += [asyncio.create_task(_work(jobs))] if works else []
        await _until_stopped(duties)


async def _work(jobs: Jobs) -> None:
    services = jobs.services
    await warm_up(services.tutor.engines)
    log.info("working", channels=list(services.channels))
    studying = asyncio.create_task(services.tutor.engines.offline.study_ahead(services.catalogue.scenes.values()))
    try:
        await jobs.work()
    finally:
        studying.cancel()


async def _until_stopped(duties: list[asyncio.Task[None]]) -> None:
    loop = asyncio.get_running_loop()
    running = asyncio.gather(*duties, loop.create_future())
    for stop in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(stop, running.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await running
    finally:
        log.info("stopping")
        for duty in duties:
            if not duty.cancelling():
                duty.cancel()
        await asyncio.gather(*duties, return_exceptions=True)


@asynccontextmanager
async def _listening(settings: Settings, jobs: Jobs, platforms: list[Platform]) -> AsyncIterator[None]:
    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.add_routes([web.get("/healthz", _alive), *(route for each in platforms for route in each.routes(jobs))])
    app.add_routes(feature_routes(jobs.services))
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except OSError as error:
            raise SetupError(f"Cannot listen on {settings.host}:{settings.port}; set HOST or PORT. {error}") from None
        log.info("listening", host=settings.host, port=settings.port)
        yield
    finally:
        await runner.cleanup()


def feature_routes(services: Services) -> list[web.RouteDef]:
    return [route for feature in FEATURES if feature.routes for route in feature.routes(services)]


async def _alive(request: web.Request) -> web.Response:
    return web.Response(text="ok")
