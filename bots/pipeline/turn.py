"""Takes a chat's waiting messages one by one, each ending in a single commit."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

import structlog

from bots.base import journal, retries
from bots.base.channel import Channel, SendError, TryLaterError
from bots.chat import activity
from bots.chat.brakes import STOPPED, Watch
from bots.chat.conversation import Conversation
from bots.chat.feature import Runtime
from bots.pipeline.commit import commit
from bots.pipeline.delivery import deliver
from bots.pipeline.router import route
from storage.db.errors import OvertakenError
from storage.db.failures import is_outage
from storage.queue import inbox
from storage.queue.inbox import Claim
from storage.queue.outbox import Priority
from tutor.engines.brake import Brake, StoppedError
from tutor.resources.queues import BusyError, time_limit

TURN_SECONDS = 180
"""Of its own work, not of waiting."""
LONGEST_OUTAGE_PAUSE = timedelta(seconds=15)
WAIT_FOR_ROOM = timedelta(seconds=5)
WAIT_FOR_PLATFORM = timedelta(minutes=15)
LONGEST_LATE_WAIT = timedelta(minutes=1)
TYPING_SECONDS = 4

log = structlog.get_logger()


async def drain(services: Runtime, thread_id: int, is_leaving: Callable[[], bool] = lambda: False) -> None:
    """Safe to run twice at once, though only one run's turns will count."""
    await deliver(services, thread_id, Priority.TEXT)
    with services.brakes.watching(thread_id) as watch:
        await _take_turns(services, thread_id, watch, is_leaving)


async def _take_turns(services: Runtime, thread_id: int, watch: Watch, is_leaving: Callable[[], bool]) -> None:
    while not is_leaving() and (claim := await inbox.claim_next(services.database.pool, thread_id, services.now())):
        with structlog.contextvars.bound_contextvars(thread=thread_id, turn=claim.id):
            try:
                await _attempt(services, claim, watch.brake_for(claim))
            except OvertakenError:
                log.info("another run took this turn first")
                journal.turn_ended(claim, "overtaken", services.now())
                return
            await deliver(services, thread_id, Priority.TEXT)


async def _attempt(services: Runtime, claim: Claim, brake: Brake) -> None:
    backoff = retries.TURN.wait_after(claim.attempts)
    if retries.TURN.allows(claim.attempts):
        try:
            await commit(await _play(services, claim, brake), "done")
            journal.turn_ended(claim, "done", services.now())
            return
        except OvertakenError:
            raise
        except Exception as error:
            if until := _waits_until(services.now(), claim, error):
                log.info("a message waits in the inbox", reason=type(error).__name__)
                await inbox.put_back(services.database.pool, claim.id, until)
                return
            log.exception("a turn failed", attempt=claim.attempts)
            journal.turn_ended(claim, "failed", services.now())
            if is_outage(error):  # the message is not to blame, and waits for as long as it takes
                wait = min(max(retries.TURN.first_wait, services.now() - claim.received_at), LONGEST_OUTAGE_PAUSE)
                await inbox.put_back(services.database.pool, claim.id, services.now() + wait)
                return
            if isinstance(error, TryLaterError):  # the message may be old only because it waited for us
                backoff = max(backoff, min(error.wait or WAIT_FOR_ROOM, LONGEST_LATE_WAIT))
    if retries.TURN.allows(claim.attempts + 1):
        await inbox.postpone(services.database.pool, claim.id, services.now() + backoff)
    else:
        await _set_aside(Conversation(services, claim, services.features))
        journal.turn_ended(claim, "set_aside", services.now())


def _waits_until(now: datetime, claim: Claim, error: Exception) -> datetime | None:
    """Being told to wait is no failure. But a platform that never hands over a file must not block the chat."""
    if isinstance(error, TryLaterError) and now - claim.received_at < WAIT_FOR_PLATFORM:
        return now + (error.wait or WAIT_FOR_ROOM)
    return now + WAIT_FOR_ROOM if isinstance(error, BusyError) else None


async def _play(services: Runtime, claim: Claim, brake: Brake) -> Conversation:
    chat = Conversation(services, claim, services.features)
    try:
        async with _typing(chat.channel, claim.thread.address):
            with brake.fitted():
                async with time_limit(TURN_SECONDS):
                    await route(chat, services.features)
    except StoppedError:
        log.info("the learner stopped this turn")
        chat = Conversation(services, claim, services.features)  # nothing of the half-played turn counts
        chat.state.put(STOPPED, True)
        chat.renew_question()
    return chat


async def _set_aside(chat: Conversation) -> None:
    _ = chat.gettext
    log.error("a message keeps failing and is set aside")
    with suppress(Exception):  # only to say which stage the chat is at; this may be the very thing that fails
        await activity.load(chat)
    chat.tell(_("Sorry, something went wrong on my side and I couldn't handle that message. Please try again."))
    chat.renew_question()
    await commit(chat, "set_aside")


@asynccontextmanager
async def _typing(channel: Channel, address: str) -> AsyncIterator[None]:
    done = asyncio.Event()

    async def keep_showing() -> None:
        while True:
            with suppress(SendError):
                await channel.show_typing(address)
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), TYPING_SECONDS)
                return

    showing = asyncio.create_task(keep_showing())
    try:
        yield
    finally:
        done.set()
        # An indicator that lands after the reply would linger, so give one in flight a moment to land first.
        await asyncio.wait([showing], timeout=0.3)
        showing.cancel()
