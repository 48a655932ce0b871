"""Runs errands. The work may be repeated, but its outcome is stored exactly once."""

from contextlib import suppress

import structlog

from bots.base import retries
from bots.chat.budget import metered
from bots.chat.feature import Runtime
from storage.db.database import Effect
from storage.db.errors import OvertakenError
from storage.db.failures import is_outage
from storage.queue import errands
from storage.queue.errands import Errand
from tutor.resources.queues import BusyError, time_limit

ERRAND_SECONDS = 8 * 60

log = structlog.get_logger()


async def run(services: Runtime, errand_id: int) -> None:
    if errand := await errands.claim(services.database.pool, errand_id, services.now()):
        with structlog.contextvars.bound_contextvars(errand=errand.id, kind=errand.kind), suppress(OvertakenError):
            await _attempt(services, errand)


async def run_due(services: Runtime, thread_id: int | None = None) -> int:
    """For a process with no job queue. Returns how many were run, counting those that others gave rise to."""
    count = 0
    while due := await errands.due(services.database.pool, services.now(), thread_id=thread_id):
        for errand_id in due:
            await run(services, errand_id)
        count += len(due)
    return count


async def _attempt(services: Runtime, errand: Errand) -> None:
    if not retries.ERRAND.allows(errand.attempts):
        log.error("an errand keeps failing and is given up")
        await _finish(services, errand, None)
        return
    try:
        async with time_limit(ERRAND_SECONDS):
            effect = await metered(services.features.errands[errand.kind])(services, errand)
        await _finish(services, errand, effect)
    except OvertakenError:
        raise
    except Exception as error:
        db, now = services.database.pool, services.now()
        if not isinstance(error, BusyError):
            log.exception("an errand failed", attempt=errand.attempts)
        if isinstance(error, BusyError) or is_outage(error):  # the errand is not to blame
            await errands.put_back(db, errand, now + retries.ERRAND.first_wait)
        else:
            await errands.postpone(db, errand, now + retries.ERRAND.wait_after(errand.attempts))


async def _finish(services: Runtime, errand: Errand, effect: Effect | None) -> None:
    async with services.database.transaction() as db:
        await errands.finish(db, errand)
        if effect:
            await effect(db)
