"""Keeps a message from arriving twice, as far as that can be done without losing one.

No platform takes an idempotency key, or says later whether a message came. So a row is marked before it is sent, and
whoever else finds the mark waits a while for the sender's receipt. Only if none comes does the row go again.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from datetime import timedelta

from storage.db.database import Queries
from storage.db.errors import OvertakenError
from storage.queue import outbox

WAIT_FOR_RECEIPT = timedelta(seconds=20)
"""Longer than a platform is given to answer. It counts from the finding, so an outage of any length uses none of it."""

Record = Callable[[], Awaitable[object]]


@asynccontextmanager
async def sending(db: Queries, row_id: int) -> AsyncIterator[None]:
    """Around the call to the platform. Raises OvertakenError if another run has got to the row since it was read."""
    if not await outbox.begin_sending(db, row_id):
        raise OvertakenError
    try:
        yield
    except Exception:
        await outbox.end_sending(db, row_id)
        raise


class Receipts:
    """Those that the database could not take are kept until it can."""

    def __init__(self) -> None:
        self._unwritten: dict[Hashable, Record] = {}

    async def write(self, queue: Hashable, record: Record) -> None:
        """Straight after a send."""
        try:
            await record()
        except BaseException:
            self._unwritten[queue] = record
            raise

    async def catch_up(self, queue: Hashable) -> None:
        """Before a queue's next send. Raises for as long as its last one cannot be recorded."""
        if record := self._unwritten.pop(queue, None):
            await self.write(queue, record)

    async def catch_up_all(self) -> None:
        """The queue's next job may go to another process. One that fails moves to the back."""
        for queue in list(self._unwritten):
            await self.catch_up(queue)
