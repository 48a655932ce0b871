"""The contract between the pipeline and a chat platform."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from bots.messages import Outgoing


@dataclass(frozen=True)
class Abilities:
    """What a channel can do. Presentation follows from this, never from its name."""

    buttons: bool
    reading_time: timedelta
    """A message that comes this soon after the role's line was written without seeing that line."""


class SendError(Exception):
    """Its message is logged, so it holds no learner text and no secret."""


class TryLaterError(SendError):
    def __init__(self, reason: str, wait: timedelta | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


class UnreachableError(SendError):
    """Nothing can be sent to this chat until the person writes again."""


class RejectedError(SendError):
    """The platform will never accept this message."""


class Channel(Protocol):
    name: str
    abilities: Abilities

    async def send(self, address: str, message: Outgoing) -> None:
        """Sends once, or raises a SendError. Retrying is the pipeline's job."""

    async def show_typing(self, address: str) -> None:
        """Called every few seconds while a turn is being worked on."""
