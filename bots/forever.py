"""Keeps a background duty going through outages."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

PAUSE_AFTER_FAILURE = 2

log = structlog.get_logger()


async def forever(name: str, duty: Callable[[], Awaitable[None]], *, pause: float) -> None:
    task = asyncio.current_task()
    while not (task and task.cancelling()):  # a duty may swallow the cancellation while it shuts down
        try:
            await duty()
        except Exception:
            log.exception("a background duty failed and will run again", duty=name)
            await asyncio.sleep(PAUSE_AFTER_FAILURE)
        else:
            await asyncio.sleep(pause)
