"""Shares Telegram's limit on sending between replies and posts to groups."""

import asyncio

from aiolimiter import AsyncLimiter

MESSAGES_PER_SECOND = 30
POSTS_PER_SECOND = 20
"""The rest is left for the replies of other processes."""
KEPT_FOR_REPLIES = 15


class Pace:
    def __init__(self) -> None:
        self._messages = AsyncLimiter(MESSAGES_PER_SECOND, 1)
        self._posts = AsyncLimiter(1, 1 / POSTS_PER_SECOND)

    async def reply(self) -> None:
        await self._messages.acquire()

    async def post(self) -> None:
        """Never joins the queue, so no reply waits behind a post."""
        await self._posts.acquire()
        while not self._messages.has_capacity(KEPT_FOR_REPLIES + 1):  # noqa: ASYNC110
            await asyncio.sleep(1 / POSTS_PER_SECOND)
        await self._messages.acquire()
