"""Sends a chat's committed replies in order. This is the only layer that retries a send."""

from datetime import timedelta

import structlog

from bots.channel import RejectedError, TryLaterError, UnreachableError
from bots.messages import Outgoing
from bots.services import Services
from storage import outbox, threads
from storage.outbox import Priority, Waiting

MAX_BACKOFF_SECONDS = 300

log = structlog.get_logger()


async def deliver(services: Services, thread_id: int, priority: Priority) -> None:
    """Stops at a row that has to wait; the sweep comes back for it, so no other chat waits with it."""
    db = services.database.pool
    # One row at a time, so that a worker that freezes and wakes repeats one message at most.
    while (row := await outbox.first_waiting(db, thread_id, priority)) and row.due_at <= services.now():
        if row.expires_at and row.expires_at <= services.now():
            await outbox.settle(db, row.id, "dropped", services.now())
        else:
            await _send(services, row)


async def _send(services: Services, row: Waiting) -> None:
    db = services.database.pool
    try:
        await services.channels[row.channel].send(row.address, Outgoing.model_validate(row.message))
    except TryLaterError as error:
        wait = error.wait or timedelta(seconds=min(2 ** min(row.attempts, 10), MAX_BACKOFF_SECONDS))
        log.warning("a send will be tried again", reason=str(error), seconds=wait.total_seconds())
        await outbox.postpone(db, row.id, services.now() + wait)
    except UnreachableError as error:
        log.info("a chat is unreachable", reason=str(error))
        await threads.set_reachable(db, row.channel, row.address, reachable=False)
    except RejectedError as error:
        log.error("the platform rejected a message", reason=str(error))
        await outbox.settle(db, row.id, "dropped", services.now())
    else:
        await outbox.settle(db, row.id, "sent", services.now())
