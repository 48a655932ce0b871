"""Lets a learner stop the model calls that are made for them, however deep in a turn those are."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar


class StoppedError(Exception):
    """Not an EngineError, because nothing should answer in the model's place."""


class Brake:
    def __init__(self) -> None:
        self._pulled = False
        self._calls: set[asyncio.Timeout] = set()

    def pull(self) -> None:
        """Ends the calls in flight, and refuses later ones."""
        self._pulled = True
        while self._calls:
            self._calls.pop().reschedule(0)

    @contextmanager
    def fitted(self) -> Iterator[None]:
        """Applies to what runs inside, and to the tasks that it starts."""
        token = _fitted.set(self)
        try:
            yield
        finally:
            _fitted.reset(token)

    @asynccontextmanager
    async def over_call(self) -> AsyncIterator[None]:
        if self._pulled:
            raise StoppedError
        cutoff = asyncio.timeout(None)
        try:
            async with cutoff:
                self._calls.add(cutoff)
                yield
        except TimeoutError:
            if cutoff.expired():
                raise StoppedError from None
            raise
        finally:
            self._calls.discard(cutoff)


_fitted: ContextVar[Brake | None] = ContextVar("brake", default=None)


def current_brake() -> Brake:
    """Outside a turn, one that nobody can pull."""
    return _fitted.get() or Brake()
