"""What each chat and group should be shown, and what it was shown."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from time import monotonic

from tests.fakes.server import Changes

PATIENCE = 240
"""Seconds after which a chat counts as stuck, or a process as hung. A busy machine is slow to start one."""
A_PICTURE = "a picture"


class Medium(StrEnum):
    """Order is promised within each."""

    TEXT = "text"
    VOICE = "voice"
    PICTURE = "picture"
    POST = "post"


@dataclass(frozen=True)
class Arrival:
    medium: Medium
    signs: tuple[str, ...]
    """Those of the expected signs that it holds, in its own order."""
    at: float = 0
    is_confirmed: bool = True
    """False if the platform took it, but told the sender that it had failed."""


@dataclass
class Screen:
    """A reply is known by a sign: words that no other reply in its chat has, whichever engine wrote it."""

    expected: dict[Medium, list[str]] = field(default_factory=lambda: defaultdict(list))
    arrivals: list[Arrival] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    _changes: Changes = field(default_factory=Changes)

    def show(self, medium: Medium, text: str, *, is_confirmed: bool = True) -> None:
        signs = re.findall("|".join(map(re.escape, self.expected[medium])), text) if self.expected[medium] else ()
        self.arrivals.append(Arrival(medium, tuple(signs), monotonic(), is_confirmed))
        self.texts.append(text)
        self._changes.announce()

    def seen(self, medium: Medium) -> list[str]:
        """As they arrived, repeats included."""
        return [sign for each in self.arrivals if each.medium is medium for sign in each.signs]

    def has_all(self, *media: Medium) -> bool:
        return all(set(self.expected[each]) <= set(self.seen(each)) for each in media)

    async def until_shown(self, *media: Medium) -> None:
        await self._changes.until(lambda: self.has_all(*media), PATIENCE)
