"""One folder for each channel, which only translates to and from neutral messages.

A platform's folder declares a `Platform` in its `__init__.py`. Every command imports that, to read the settings, so it
leaves its client library to be imported by `open`, `check` and `set_up`.
"""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from bots.base.channel import Channel
from bots.base.checkup import Finding
from bots.base.interview import Entrance, Interview
from bots.base.settings import Settings

if TYPE_CHECKING:
    from aiohttp import web

    from bots.pipeline.jobs import Jobs

S = TypeVar("S", bound=Settings)


class ServedChannel(Channel, Protocol):
    """A channel that a server receives from. It acknowledges a message only after `jobs.receive` has returned."""

    def routes(self, jobs: "Jobs") -> list["web.RouteDef"]: ...

    async def receive(self, jobs: "Jobs") -> None:
        """Does whatever makes messages arrive; this may last until it is cancelled."""

    async def watch(self, jobs: "Jobs") -> None:
        """Whatever upkeep receiving needs, once `receive` has returned."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class Platform(Generic[S]):
    name: str
    """Also its channel's, its part of `doctor`, and in capitals the start of its settings' names."""
    settings: type[S]
    """Adds its own to the common ones. They are read, checked and kept out of the log like those."""
    needs: str
    """The settings that turn it on, as told to an operator who has set up no platform."""
    open: Callable[[S], ServedChannel | None]
    """None if it is not turned on. Raises SetupError if a setting is missing or wrong."""
    check: Callable[[S], AsyncIterator[Finding]]
    title: str
    """Untranslated."""
    set_up: Callable[[Interview[S]], Entrance]
    """Asks for its settings and tries them, in `scenetalk setup`."""
