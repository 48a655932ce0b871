"""Work that no reply waits for."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import structlog

PAUSE_AFTER_FAILURE = 2
RIGHT_OF_WAY_SECONDS = 0.1
"""About as long as a turn's own work. One that lasts longer is waiting for something, such as a model."""

log = structlog.get_logger()


class Background:
    """Short tasks that may be lost with the process, but that a clean exit waits for."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, name: str, work: Awaitable[None]) -> asyncio.Task[None]:
        async def logged() -> None:
            try:
                await work
            except Exception:
                log.exception("a background task failed", task=name)

        task = asyncio.create_task(logged(), name=name)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def outlast(self, name: str) -> None:
        """Waits for the tasks of this name that are under way now. They go on if the wait is cancelled."""
        if tasks := [task for task in self._tasks if task.get_name() == name]:
            await asyncio.wait(tasks)

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks)


class RightOfWay:
    """Bulk work pauses between its items for the latest turn, but so briefly that it never starves."""

    def __init__(self) -> None:
        self._passed: asyncio.Event | None = None

    def claim(self) -> asyncio.Event:
        """For a turn that is on its way. The claim lapses by itself, or when its event is set."""
        self._passed = passed = asyncio.Event()
        asyncio.get_running_loop().call_later(RIGHT_OF_WAY_SECONDS, passed.set)
        return passed

    @contextmanager
    def taken(self) -> Iterator[None]:
        passed = self.claim()
        try:
            yield
        finally:
            passed.set()

    async def give(self) -> None:
        if self._passed:
            await self._passed.wait()


async def forever(name: str, duty: Callable[[], Awaitable[None]], *, pause: float, vital: bool = False) -> None:
    """Keeps a duty going through any failure. While a `vital` one keeps failing, the process is not ready."""
    task = asyncio.current_task()
    while not (task and task.cancelling()):  # a duty may swallow the cancellation while it shuts down
        try:
            await duty()
        except Exception:
            log.exception("a background duty failed and will run again", duty=name, vital=vital)
            await asyncio.sleep(PAUSE_AFTER_FAILURE)
        else:
            await asyncio.sleep(pause)
