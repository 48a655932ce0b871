"""The brakes of the turns that this process is taking, which a `/stop` pulls wherever it was received."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from bots.chat.state import Lifetime, Slot
from storage.db.database import Database
from storage.queue import stops
from storage.queue.inbox import Claim
from tutor.engines.brake import Brake

STOPPED = Slot("stopped", bool, Lifetime.CHAT)
"""A turn was stopped, and the `/stop` behind it has yet to say so."""


class Watch:
    """One run through a chat's inbox. It begins before the first claim, so that no stop falls in between."""

    def __init__(self) -> None:
        self._by_row: defaultdict[int, Brake] = defaultdict(Brake)

    def stop(self, row_id: int) -> None:
        self._by_row[row_id].pull()

    def brake_for(self, claim: Claim) -> Brake:
        if claim.stopped:
            self.stop(claim.id)
        return self._by_row[claim.id]


class Brakes:
    def __init__(self) -> None:
        self._watched: dict[Watch, int] = {}

    @contextmanager
    def watching(self, thread_id: int) -> Iterator[Watch]:
        self._watched[watch := Watch()] = thread_id
        try:
            yield watch
        finally:
            del self._watched[watch]

    async def listen(self, database: Database) -> None:
        await stops.listen(database.url, self._stop)

    def _stop(self, thread_id: int, row_id: int) -> None:
        for watch, watched in self._watched.items():
            if watched == thread_id:
                watch.stop(row_id)
