"""Shows an answer while it is being written, on a channel that can."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import cast

from bots.base.channel import DraftChannel, SendError
from bots.base.rich_text import unstyled
from bots.chat.conversation import Conversation
from bots.learner.questions.presenting import styled

LEAST_BYTES = 100
"""A shorter answer is over before a draft could be read."""
PAUSE_SECONDS = 1.0

_LARGEST_ID = 2**31 - 1


@asynccontextmanager
async def drafting(chat: Conversation) -> AsyncIterator[Callable[[str], None]]:
    """Yields a function that takes the text so far. It never waits, so a slow platform does not slow the model."""
    latest, has_news, done = "", asyncio.Event(), asyncio.Event()

    def show(text: str) -> None:
        nonlocal latest
        if len(text.encode()) >= LEAST_BYTES and text != latest:
            latest = text
            has_news.set()

    async def keep_showing(channel: DraftChannel) -> None:
        with suppress(SendError):  # the answer itself follows anyway
            while await has_news.wait() and not done.is_set():
                has_news.clear()
                draft = f"{unstyled(styled(latest))} …\n\n⏹ /stop"
                await channel.show_draft(chat.thread.address, chat.claim.id % _LARGEST_ID + 1, draft)
                with suppress(TimeoutError):
                    await asyncio.wait_for(done.wait(), PAUSE_SECONDS)

    if not chat.abilities.drafts:
        yield lambda text: None
        return
    showing = asyncio.create_task(keep_showing(cast(DraftChannel, chat.channel)))
    try:
        yield show
    finally:
        done.set()
        has_news.set()
        # A draft that lands after the answer would linger, so one in flight gets a moment to land first.
        await asyncio.wait([showing], timeout=PAUSE_SECONDS)
        showing.cancel()
