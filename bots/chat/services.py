"""What the pipeline and the commands work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bots.base.background import Background
from bots.base.channel import Channel
from bots.base.settings import Settings
from bots.base.troubles import Troubles
from bots.chat.brakes import Brakes
from scenarios.catalogue import Catalogue
from storage.bucket import Bucket
from storage.db.database import Database
from storage.queue.outbox import Priority, Waiting
from tutor.questions.toolbox import Toolbox
from tutor.resources.queues import Room
from tutor.speech import Speech
from tutor.tutor import Tutor

NOTES_AT_ONCE = 150
"""Being fetched or heard in one process; more stay in the inbox. Fewer than its chats at once, so text has room."""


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


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Services:
    database: Database
    tutor: Tutor
    speech: Speech
    catalogue: Catalogue
    channels: dict[str, Channel]
    now: Callable[[], datetime] = wall_clock
    background: Background = field(default_factory=Background)
    settings: Settings = field(default_factory=Settings.model_construct)
    brakes: Brakes = field(default_factory=Brakes)
    troubles: Troubles = field(default_factory=Troubles)
    receipts: Receipts = field(default_factory=Receipts)
    toolbox: Toolbox = field(default_factory=Toolbox)
    bucket: Bucket | None = None
    notes: Room = field(default_factory=lambda: Room(NOTES_AT_ONCE))
