"""What the pipeline and the commands work with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bots.base.background import Background, RightOfWay
from bots.base.channel import Channel
from bots.base.settings import Settings
from bots.base.troubles import Troubles
from bots.chat.brakes import Brakes
from bots.chat.receipts import Receipts
from scenarios.catalogue import Catalogue
from storage.bucket import Bucket
from storage.db.database import Database
from tutor.questions.toolbox import Toolbox
from tutor.resources.queues import Room
from tutor.speech import Speech
from tutor.tutor import Tutor

NOTES_AT_ONCE = 150
"""Being fetched or heard in one process; more stay in the inbox. Fewer than its chats at once, so text has room."""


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
    right_of_way: RightOfWay = field(default_factory=RightOfWay)
    settings: Settings = field(default_factory=Settings.model_construct)
    brakes: Brakes = field(default_factory=Brakes)
    troubles: Troubles = field(default_factory=Troubles)
    receipts: Receipts = field(default_factory=Receipts)
    toolbox: Toolbox = field(default_factory=Toolbox)
    bucket: Bucket | None = None
    notes: Room = field(default_factory=lambda: Room(NOTES_AT_ONCE))
