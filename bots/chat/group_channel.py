"""What a channel may do for a class, beyond talking to one person."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from bots.base.channel import SendError
from bots.base.rich_text import Rich
from bots.chat.services import Services
from scenarios.terms import Language


@dataclass(frozen=True)
class Place:
    """A group, or one topic of it."""

    address: str
    topic: int | None = None


@dataclass(frozen=True)
class Button:
    label: str
    url: str


@dataclass(frozen=True)
class GroupMessage:
    text: Rich
    button: Button | None = None
    reply_to: int | None = None


class GroupMovedError(SendError):
    def __init__(self, address: str) -> None:
        super().__init__("the group has a new address")
        self.address = address


class TopicGoneError(SendError):
    """It is closed or deleted, but the rest of the group may be open."""


class Happening(Enum):
    LINK = auto()
    """Someone asks for a class's posts to come here. The detail names the class, or is empty."""
    ANSWER = auto()
    """Someone speaks to the bot. What they say is not passed on."""
    MOVE = auto()
    """The detail is the group's new address."""
    REMOVAL = auto()


@dataclass(frozen=True)
class GroupEvent:
    happening: Happening
    channel: str
    place: Place
    title: str = ""
    sender: str | None = None
    """The address of their private chat. None for someone who writes in the group's name."""
    message_id: int | None = None
    detail: str = ""
    language: Language = "en"


@runtime_checkable
class GroupChannel(Protocol):
    name: str

    async def handle(self) -> str:
        """The name by which people mention the bot."""

    async def start_link(self, payload: str, *, in_group: bool = False) -> str:
        """A link that sends `/start payload`: in the private chat, or in a group that it first adds the bot to.

        With no payload it only opens the private chat.
        """

    async def post(self, place: Place, message: GroupMessage) -> None:
        """Sends once, giving way to replies, or raises a SendError. UnreachableError means that the bot is out."""


@runtime_checkable
class ScanChannel(Protocol):
    name: str

    async def scan_link(self, payload: str) -> str:
        """What a QR code must hold to send `/start payload`. Raises a SendError if the account gets none."""


def group_channel(services: Services) -> GroupChannel | None:
    return next((each for each in services.channels.values() if isinstance(each, GroupChannel)), None)


def scan_channel(services: Services) -> ScanChannel | None:
    return next((each for each in services.channels.values() if isinstance(each, ScanChannel)), None)
