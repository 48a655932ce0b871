"""Waits out an API's 429s."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from itertools import count
from typing import TypeVar

import structlog

from tutor.resources.api_errors import ApiError, fault_of
from tutor.resources.api_faults import Fault
from tutor.resources.queues import waiting

T = TypeVar("T")

PATIENCE = 65.0
"""Seconds in which every call is refused, after which it is an outage. Providers count calls by the minute."""
LONGEST_BACKOFF = 8.0

log = structlog.get_logger()


class RateLimit:
    """One provider's. A call waits for as long as the provider keeps serving anybody."""

    def __init__(self) -> None:
        self.patience = PATIENCE
        self.clock = time.monotonic
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
        self._gives_up_at: float | None = None

    async def outwait(self, call: Callable[[], Awaitable[T]]) -> T:
        """Raises the 429 if waiting will not help."""
        for refusals in count():
            try:
                answer = await call()
                break
            except ApiError as refusal:
                if refusal.status != 429 or (pause := self._pause_after(refusal, refusals)) is None:
                    raise
            log.info("waiting for a provider's rate limit", seconds=round(pause, 1))
            with waiting():
                await self.sleep(pause)
        self._gives_up_at = None
        return answer

    def _pause_after(self, refusal: ApiError, earlier_refusals: int) -> float | None:
        now, told = self.clock(), refusal.retry_after
        # An old spell says nothing of this one.
        if self._gives_up_at is None or now > self._gives_up_at + self.patience:
            self._gives_up_at = now + self.patience
        if fault_of(refusal) is not Fault.RATE_LIMIT or now >= self._gives_up_at or told > self.patience:
            return None
        backoff = min(2.0 ** min(earlier_refusals, 10), LONGEST_BACKOFF)
        return told + backoff * random.uniform(0.5, 1)  # so that a class does not come back all at once
