"""Keeps a reply from going again and again when the database will not record that it went."""

from collections.abc import Awaitable, Callable

from storage.queue.outbox import Priority, Waiting


class Receipts:
    def __init__(self) -> None:
        self._unwritten: dict[tuple[int, Priority], Callable[[], Awaitable[None]]] = {}

    async def write(self, row: Waiting, record: Callable[[], Awaitable[None]]) -> None:
        """Straight after a send."""
        try:
            await record()
        except Exception:
            self._unwritten[row.thread_id, row.priority] = record
            raise

    async def catch_up(self, thread_id: int, priority: Priority) -> None:
        """Before a queue's next send. Raises for as long as its last one cannot be recorded."""
        if record := self._unwritten.get((thread_id, priority)):
            await record()
            self._unwritten.pop((thread_id, priority), None)
