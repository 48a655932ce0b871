"""A command, and how to recognise one as people type it."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from bots.conversation import AWAITING, Conversation
from tutor.words import plain

# Chinese needs no space before a Latin argument, as in 级别B1.
_CHINESE_WORD = r"[\u4e00-\u9fff]+(?![\u4e00-\u9fff])"
_SLASHED = re.compile(rf"/\s*({_CHINESE_WORD}|[^\W\d]\w*)(?:@\w+)?[\s:.,!?。]*(.*)", re.DOTALL)
_WORDED = re.compile(rf"({_CHINESE_WORD})[\s:]*(.+)", re.DOTALL)
_AROUND = re.compile(r"^\W+|\W+$")
_QUESTION = re.compile("[怎什][么麼]|咋")
_QUESTION_WITHIN = 20  # characters; further on, it is part of a pasted text
_SIMPLIFIED = str.maketrans("開繼續場譯標進過銷聽錯結複說讀級別糾語講幫", "开继续场译标进过销听错结复说读级别纠语讲帮")


class Takes(Enum):
    """What may follow a command's Chinese word inside a scene."""

    NOTHING = auto()
    WORD = auto()
    SENTENCE = auto()
    QUESTION = auto()


class Reads(Enum):
    """How much of a message intake keeps for a command."""

    SHORT = auto()
    LONG = auto()
    """A pasted text, still masked."""
    VERBATIM = auto()
    """A pasted text with its numbers, such as a roster. It must never reach a model."""


@dataclass(frozen=True)
class Command:
    name: str
    run: Callable[[Conversation, str], Awaitable[None]]
    about: str | None = None
    """Untranslated. For the help, where the registry gives it a place."""
    words: tuple[str, ...] = ()
    """Chinese words that call it without a slash."""
    takes: Takes = Takes.NOTHING
    reads: Reads = Reads.SHORT
    is_aside: bool = False
    """It leaves another command's question open."""
    ask_again: Callable[[Conversation], Awaitable[None]] | None = None
    """Puts its open question once more, after an aside."""


@dataclass(frozen=True)
class Call:
    name: str
    argument: str = ""


def parse(text: str, commands: Iterable[Command], *, in_scene: bool) -> Call | None:
    """The call in a message, if it is one. In a scene, English without a slash is always an answer."""
    text = plain(text).strip()
    names = {word: command for command in commands for word in (command.name, *command.words)}
    if slashed := _SLASHED.fullmatch(text):
        name, argument = slashed[1].casefold().translate(_SIMPLIFIED), slashed[2].strip()
        return Call(names[name].name if name in names else name, argument)
    word = _AROUND.sub("", "".join(text.split())).casefold().translate(_SIMPLIFIED)
    if word in names and not (in_scene and word.isascii()):
        return Call(names[word].name)
    if (worded := _WORDED.fullmatch(text)) and (command := names.get(worded[1].translate(_SIMPLIFIED))):
        return None if in_scene and _may_be_talk(command, worded[2]) else Call(command.name, worded[2])
    return None


def meant_call(text: str, commands: Iterable[Command], awaited: Call | None, *, in_scene: bool) -> Call | None:
    """The call in a message; failing that, the message completes the call that a question was asked for."""
    if call := parse(text, commands, in_scene=in_scene or awaited is not None):
        return call
    return awaited and Call(awaited.name, f"{awaited.argument} {plain(text)}".strip())


def awaited_call(mode: dict[str, Any]) -> Call | None:
    return Call(*mode[AWAITING]) if AWAITING in mode else None


def _may_be_talk(command: Command, argument: str) -> bool:
    """A sentence can begin with a command's word: “结束 怎么说” asks for English, and must not end the scene."""
    if command.takes is Takes.QUESTION:
        return False
    if command.takes is Takes.NOTHING or _QUESTION.search(argument[:_QUESTION_WITHIN]):
        return True
    return command.takes is Takes.WORD and " " in argument
