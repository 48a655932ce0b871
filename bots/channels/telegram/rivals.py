"""Another program with the same token. We say so and stand back, since fighting would split the messages."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from telegram import Bot, WebhookInfo
from telegram.error import NetworkError, RetryAfter

from bots.channels.telegram.settings import NAME
from bots.chat.services import Services
from storage.db.troubles import Trouble

LOOK_SECONDS = 3.0
LOOKS = 3
"""A program that is polling collects a message sooner than this many looks take."""

TAKEN = "Telegram's messages do not come here"
TAKE_OVER = "Give each copy a bot of its own, or stop the other and run `scenetalk telegram take-over`"
_STOP_IT = "Stop the other, or give it a bot of its own; this one carries on once a message is left waiting"


class Rivals:
    def __init__(self, bot: Bot, services: Services, address: str) -> None:
        """`address` is that of our webhook, or empty if we poll."""
        self._bot = bot
        self._services = services
        self._address = address

    async def stand_back(self, keep_lease: Callable[[], Awaitable[object]] | None = None) -> None:
        """Until taking the messages would take them from nobody."""
        seen: deque[WebhookInfo] = deque(maxlen=LOOKS)
        try:
            while True:
                with suppress(NetworkError, RetryAfter):
                    seen.append(await self._bot.get_webhook_info())
                    if self._may_resume(seen):
                        return
                    self._name(seen[-1])
                await asyncio.sleep(LOOK_SECONDS)
                if keep_lease:
                    await keep_lease()
        finally:
            self._services.troubles.clear(TAKEN)

    def _may_resume(self, seen: Sequence[WebhookInfo]) -> bool:
        if seen[-1].url:
            return seen[-1].url == self._address
        if any(each.url for each in seen):
            return not self._address  # the webhook that kept us from polling has gone
        waiting = [each.pending_update_count for each in seen]
        return len(waiting) == LOOKS and waiting[0] > 0 and waiting == sorted(waiting)

    def _name(self, webhook: WebhookInfo) -> None:
        # Beside another platform the process still has people to answer, and must keep its traffic.
        is_all = len(self._services.channels) == 1
        cause = _describe(webhook, wanted=bool(self._address))
        self._services.troubles.report(Trouble(part=NAME, what=TAKEN, cause=cause, grave=is_all))


def _describe(webhook: WebhookInfo, *, wanted: bool) -> str:
    """Only the host is shown, as another program's webhook may have a secret in its path."""
    if webhook.url:
        return f"another copy or program has the webhook, at {urlsplit(webhook.url).hostname}. {TAKE_OVER}"
    if wanted:
        return f"the webhook has been deleted, perhaps by a copy that polls. {_STOP_IT}"
    return f"another copy or program is polling with this token. {_STOP_IT}"
