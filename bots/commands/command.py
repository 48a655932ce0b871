"""A command, and how to recognise one as people type it."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from bots.conversation import Conversation
from tutor.words import plain

_SLASHED = re.compile(r"/\s*([^\W\d]\w*)(?:@\w+)?[\s:.,!?。]*(.*)", re.DOTALL)
_TRAILING = " .!?~。"


@dataclass(frozen=True)
class Command:
    name: str
    run: Callable[[Conversation, str], Awaitable[None]]
    about: str | None = None
    """Untranslated. A command without it stays out of the menu and the help."""
    words: tuple[str, ...] = ()
    """Chinese words that call it without a slash."""


@dataclass(frozen=True)
class Call:
    name: str
    argument: str = ""


def parse(text: str, commands: Iterable[Command], *, in_scene: bool) -> Call | None:
    """The call in a message, if it is one. In a scene, English without a slash is always an answer."""
    text = plain(text).strip()
    names = {word: command.name for command in commands for word in (command.name, *command.words)}
    if slashed := _SLASHED.fullmatch(text):
        name = slashed[1].casefold()
        return Call(names.get(name, name), slashed[2].strip())
    word = "".join(text.split()).rstrip(_TRAILING).casefold()
    if word in names and not (in_scene and word.isascii()):
        return Call(names[word])
    first, _, rest = text.partition(" ")
    if first in names and not first.isascii() and (rest.isascii() or not in_scene or " " not in rest.strip()):
        return Call(names[first], rest.strip())
    return None
