"""Load may delay a result, never change it. So work queues, and no time limit counts the time in a queue."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class BusyError(Exception):
    """There is no room for this work yet. Nothing has been done, and it is to be brought again."""


class Deadline:
    """The seconds that some work may take. Its clock stands still while any part of that work is `waiting`."""

    def __init__(self, seconds: float) -> None:
        self._left = seconds
        self._waits = 0
        self._cutoff: asyncio.Timeout | None = None

    @property
    def is_paused(self) -> bool:
        return self._waits > 0

    @contextmanager
    def fitted(self) -> Iterator[None]:
        """Hears of the waits of what runs inside, and of the tasks that it starts."""
        token = _fitted.set((*_fitted.get(), self))
        try:
            yield
        finally:
            _fitted.reset(token)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Raises TimeoutError when the time is up. What is left over serves the next run."""
        with self.fitted():
            async with asyncio.timeout(None) as self._cutoff:
                self._set_clock()
                try:
                    yield
                finally:
                    self._stop_clock()
                    self._cutoff = None

    def count_waits(self, change: int) -> None:
        self._waits += change
        self._set_clock()

    def _set_clock(self) -> None:
        self._stop_clock()
        if self._cutoff and not self._cutoff.expired() and not self.is_paused:
            self._cutoff.reschedule(asyncio.get_running_loop().time() + self._left)

    def _stop_clock(self) -> None:
        if self._cutoff and not self._cutoff.expired() and (ends_at := self._cutoff.when()) is not None:
            self._left = ends_at - asyncio.get_running_loop().time()
            self._cutoff.reschedule(None)


_fitted: ContextVar[tuple[Deadline, ...]] = ContextVar("deadlines", default=())


def time_limit(seconds: float) -> AbstractAsyncContextManager[None]:
    """Like `asyncio.timeout`, but for the time that is not spent waiting."""
    return Deadline(seconds).running()


@contextmanager
def waiting() -> Iterator[None]:
    """Marks a wait that depends on other people's work, or on a model that is still loading."""
    deadlines = _fitted.get()
    for deadline in deadlines:
        deadline.count_waits(+1)
    try:
        yield
    finally:
        for deadline in deadlines:
            deadline.count_waits(-1)


async def queued(work: Future[T]) -> T:
    """The result of work that was handed to a thread or a process which everybody shares."""
    with waiting():
        return await asyncio.wrap_future(work)


@asynccontextmanager
async def slot_in(slots: asyncio.Semaphore) -> AsyncIterator[None]:
    with waiting():
        await slots.acquire()
    try:
        yield
    finally:
        slots.release()


class Room:
    """Bounds how much of one kind of work a process has in hand."""

    def __init__(self, places: int) -> None:
        self._free = places

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._free:
            raise BusyError
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
