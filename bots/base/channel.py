"""The contract between the pipeline and a chat platform."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, Protocol

from bots.base.messages import Document, Outgoing, Picture, VoiceReply


@dataclass(frozen=True)
class Grant:
    sends: int
    lasts: timedelta


@dataclass(frozen=True)
class Rations:
    """A platform's limits on sending. Each message or tap from a person replaces their grant."""

    after_message: Grant
    after_tap: Grant
    per_turn: int
    max_bytes: int


@dataclass(frozen=True)
class Rates:
    """How fast a platform lets a bot send: to everybody together, and to one chat in any `chat_window`."""

    per_second: int
    per_chat: int
    chat_window: timedelta


@dataclass(frozen=True)
class Abilities:
    """What a channel can do. Presentation follows from this, never from its name."""

    buttons: bool
    reading_time: timedelta
    """A message that comes this soon after the role's line was written without seeing that line."""
    voice_format: Literal["ogg", "mp3"] | None = None
    """None if it cannot play sound."""
    links: bool = False
    """Whether a choice that is written out can still be tapped."""
    pictures: bool = False
    """Declared by a PictureChannel."""
    files: bool = False
    """Declared by a FileChannel."""
    drafts: bool = False
    """Declared by a DraftChannel."""
    rations: Rations | None = None
    """Declared by a RationedChannel. A turn's texts are then merged, and what cannot be sent is held."""
    rates: Rates | None = None
    public: bool = True
    """Whether anybody can write to it, so that a learner's messages are limited."""


class SendError(Exception):
    """Its message is logged, so it holds no learner text and no secret."""

    unsent: Outgoing | None = None
    """What is left of a long message whose first parts have gone."""


class TryLaterError(SendError):
    def __init__(self, reason: str, wait: timedelta | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


class AccountRefusedError(TryLaterError):
    """No chat can be answered until the operator has mended something, which the message names."""


class UnreachableError(SendError):
    """Nothing can be sent to this chat until the person writes again."""


class QuotaSpentError(SendError):
    """This chat's grant is used up or has lapsed."""


class CannotPushError(SendError):
    """The account may speak only in its response to a message."""


class RejectedError(SendError):
    """The platform will never accept this message as it is."""


class MediaGoneError(Exception):
    """The recording or file is not there, and will not be."""


class MediaLimitError(SendError, MediaGoneError):
    """The account has used up its uploads or downloads for the day. Text still goes."""

    def __init__(self, reason: str, lasts: timedelta) -> None:
        super().__init__(reason)
        self.lasts = lasts


class FileTooLargeError(Exception):
    """It is over MAX_UPLOAD_BYTES."""


class Channel(Protocol):
    name: str
    abilities: Abilities

    async def send(self, address: str, message: Outgoing) -> None:
        """Sends once, or raises a SendError. Retrying is the pipeline's job."""

    async def send_voice(self, address: str, reply: VoiceReply, audio: bytes) -> None:
        """Like `send`, with audio in the channel's format."""

    async def fetch_audio(self, media: str) -> bytes:
        """Raises MediaGoneError or AudioRefusedError if trying again is of no use."""

    async def show_typing(self, address: str) -> None:
        """Called every few seconds while a turn is being worked on."""


class PictureChannel(Channel, Protocol):
    async def send_picture(self, address: str, picture: Picture) -> None:
        """Like `send`."""


class FileChannel(Channel, Protocol):
    async def send_document(self, address: str, document: Document) -> None:
        """Like `send`."""

    async def fetch_file(self, media: str) -> bytes:
        """Raises MediaGoneError or FileTooLargeError if trying again is of no use."""


class DraftChannel(Channel, Protocol):
    async def show_draft(self, address: str, draft_id: int, text: str) -> None:
        """Previews a message that is still being written. A real one must follow."""


class RationedChannel(Channel, Protocol):
    def size(self, parts: Sequence[Outgoing]) -> int:
        """The bytes that these would take as one message."""

    async def send_together(self, address: str, parts: Sequence[Outgoing]) -> None:
        """Like `send`, as one message that is known to fit."""
