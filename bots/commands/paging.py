"""A long list of choices, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from bots.base.messages import Choice
from bots.chat.conversation import Conversation

PAGE_SIZE = 6
LONGEST_LABEL = 60

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    count: int
    arrows: tuple[Choice, ...]


def page_of(chat: Conversation, items: Sequence[T], typed: str, command: str) -> Page[T]:
    """The page nearest to the number that was typed, if any. Its arrows send `command` and a number."""
    _, count = chat.gettext, ceil(len(items) / PAGE_SIZE)
    number = min(max(int(typed[:6] or 1), 1), count)
    turning = {number - 1: _("⬅️ Back"), number + 1: _("More ➡️")}
    arrows = tuple(Choice(label=label, command=f"{command} {to}") for to, label in turning.items() if 1 <= to <= count)
    return Page(items[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], number, count, arrows)
