"""What the pipeline and the commands work with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from bots.channel import Channel
from scenarios.catalogue import Catalogue
from storage.database import Database
from tutor.tutor import Tutor


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Services:
    database: Database
    tutor: Tutor
    catalogue: Catalogue
    channels: dict[str, Channel]
    now: Callable[[], datetime] = wall_clock
