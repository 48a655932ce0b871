"""Stops calling a model that is down, so that turns go offline at once, and finds out when it is back."""

import asyncio
import time
from collections.abc import Awaitable, Callable

import structlog

from tutor.engines.protocol import ModelError
from tutor.resources.api_faults import Diagnosis, Fault

MAX_STRIKES = 5
_STRIKES = {
    # Somebody has sat through these.
    **dict.fromkeys((Fault.TIMEOUT, Fault.RATE_LIMIT), 3),
    # These do not pass by themselves, and the operator is told only of a model that is out.
    **dict.fromkeys((Fault.NO_CREDIT, Fault.WRONG_KEY, Fault.UNKNOWN_MODEL), MAX_STRIKES),
}
FIRST_PAUSE = 2.0
LONGEST_PAUSE = 15.0
DOUBT_SECONDS = 300.0
PATIENCE = 1.0
"""Seconds from the start of a probe for which calls wait to hear how it went."""

log = structlog.get_logger()


class OutageError(ModelError):
    """The call was not made, because the model is known to be down."""


class Breaker:
    """A small probe tests the model, rather than a learner's turn, which would have to wait for a time-out."""

    def __init__(self, model: str, probe: Callable[[], Awaitable[Diagnosis | None]]) -> None:
        self.clock = time.monotonic
        self._model = model
        self._find_fault = probe
        self._strikes = 0
        self._diagnosis = Diagnosis(fault=Fault.FAILING)
        self._pause = FIRST_PAUSE
        self._probe_at = 0.0
        self._doubted_until = 0.0
        self._probing: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._strikes >= MAX_STRIKES

    @property
    def outage(self) -> Diagnosis | None:
        """It outlasts the probe that closes the breaker, until a real call is answered or none has failed for long."""
        return self._diagnosis if self.is_open or self.clock() < self._doubted_until else None

    async def admit(self) -> None:
        """Raises OutageError unless a call is worth making."""
        await self.look()
        self.check()

    async def look(self) -> None:
        """Probes, if that is due."""
        if self.is_open and self.clock() >= self._probe_at:
            if self._probing is None:
                self._probe_at, self._probing = self.clock(), asyncio.create_task(self._probe())
            await asyncio.wait([self._probing], timeout=max(0, self._probe_at + PATIENCE - self.clock()))

    def check(self) -> None:
        if self.is_open:
            raise OutageError(self._diagnosis)

    def succeeded(self) -> None:
        self._close(strikes=0)
        self._pause, self._doubted_until = FIRST_PAUSE, 0.0

    def failed(self, diagnosis: Diagnosis) -> None:
        if self.is_open:
            return
        self._strikes += _STRIKES.get(diagnosis.fault, 1)
        self._diagnosis = diagnosis
        if self.is_open:
            log.warning("the model is out, so calls to it stop", model=self._model, reason=str(diagnosis))
            self._rest()

    def trip(self, diagnosis: Diagnosis) -> None:
        self._strikes = max(self._strikes, MAX_STRIKES - 1)
        self.failed(diagnosis)

    async def _probe(self) -> None:
        try:
            if found := await self._find_fault():
                self._diagnosis = found
                self._rest()
            elif self.is_open:  # a server may manage a probe and nothing longer, so one more failure is enough
                self._close(strikes=MAX_STRIKES - 1)
                self._doubted_until = self.clock() + DOUBT_SECONDS
        finally:
            self._probing = None

    def _close(self, *, strikes: int) -> None:
        if self.is_open:
            log.info("the model is back", model=self._model)
        self._strikes = strikes

    def _rest(self) -> None:
        self._probe_at = self.clock() + self._pause
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
