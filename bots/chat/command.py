"""A command, and how to recognise one as people type it."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Any, Generic, TypeVar

from bots.chat.question import Entry, Question
from tutor.text.dictionary import simplified
from tutor.text.words import has_chinese, plain

# Chinese needs no space before a Latin argument, as in 级别B1.
_CHINESE_WORD = r"[\u4e00-\u9fff]+(?![\u4e00-\u9fff])"
_SLASHED = re.compile(rf"/\s*({_CHINESE_WORD}|[^\W\d]\w*)(?:@\w+)?[\s:.,!?。]*(.*)", re.DOTALL)
_ENDS_A_CLAUSE = re.compile(r"[。.!,]")
"""In “算了。九点提醒我”, what follows the command's word is no argument."""
_WORDED = re.compile(rf"({_CHINESE_WORD})[\s:]*(.+)", re.DOTALL)
_LEADING_CHINESE = re.compile(rf"/?({_CHINESE_WORD})")
_AROUND = re.compile(r"^\W+|\W+$")
_QUESTION = re.compile("[怎什][么麼]|咋")
_QUESTION_WITHIN = 20  # characters; further on, it is part of a pasted text
_HOW_TO_SAY_IT = re.compile(r"(?:[用的]?英[语文])?(?:怎么|咋)[说讲][呢啊呀]?\W*")

Chat = TypeVar("Chat")
"""Always `Conversation`, which holds the commands and so cannot be imported here."""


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


@dataclass(frozen=True, eq=False)
class Command(Generic[Chat]):
    name: str
    run: Callable[[Chat, str], Awaitable[None]]
    about: str | None = None
    """Untranslated. A command without it stays out of `/help`."""
    words: tuple[str, ...] = ()
    """Chinese words that call it without a slash, in simplified characters."""
    takes: Takes = Takes.NOTHING
    reads: Reads = Reads.SHORT
    unspaced: str | None = None
    """A pattern for its Chinese word where a Chinese argument may follow with no space, as in 查词苹果."""
    is_aside: bool = False
    """It leaves another command's question open."""
    helps: bool = False
    """It may give an answer away, or take one back, so it is refused during a test."""
    ask_again: Callable[[Chat], Awaitable[None]] | None = None
    """Puts its open question once more, after an aside."""


Commands = Mapping[str, Command[Any]]
"""By name."""


@dataclass(frozen=True)
class Call:
    name: str
    argument: str = ""


def parse(text: str, commands: Iterable[Command[Any]], *, in_scene: bool) -> Call | None:
    """The call in a message, if it is one. In a scene, English without a slash is always an answer."""
    names = _by_word(tuple(commands))
    text = _spaced(plain(text).strip(), names)
    if slashed := _SLASHED.fullmatch(text):
        name, argument = _as_listed(slashed[1]), slashed[2].strip()
        return Call(names[name].name if name in names else name, argument)
    word = _as_listed(_AROUND.sub("", "".join(text.split())))
    if word in names and not (in_scene and word.isascii()):
        return Call(names[word].name)
    if (worded := _WORDED.fullmatch(text)) and (command := names.get(_as_listed(worded[1]))):
        goes_on = _ENDS_A_CLAUSE.search(text[worded.end(1) : worded.start(2) + 1]) and has_chinese(worded[2])
        return None if (in_scene or goes_on) and _may_be_talk(command, worded[2]) else Call(command.name, worded[2])
    return None


def meant_call(text: str, commands: Iterable[Command[Any]], asked: Question | None, *, in_scene: bool) -> Call | None:
    """The call in a message; failing that, the message completes the call that a question was asked for."""
    if not isinstance(asked, Entry):
        return parse(text, commands, in_scene=in_scene)
    return parse(text, commands, in_scene=True) or Call(asked.command, f"{asked.argument} {plain(text)}".strip())


@lru_cache(16)
def _by_word(commands: tuple[Command[Any], ...]) -> Commands:
    return {word: command for command in commands for word in (command.name, *command.words)}


def _as_listed(word: str) -> str:
    return (simplified(word) if has_chinese(word) else word).casefold()


def _spaced(text: str, names: Commands) -> str:
    """With a space after a command's word that runs on into its argument."""
    if not (run := _LEADING_CHINESE.match(text)) or (typed := _as_listed(run[1])) in names:
        return text
    for command in names.values():
        if command.unspaced and (word := re.match(command.unspaced, typed)):
            end = run.start(1) + word.end()
            return text if _may_be_talk(command, text[end:]) else f"{text[:end]} {text[end:]}"
    return text


def _may_be_talk(command: Command[Any], argument: str) -> bool:
    """A sentence can begin with a command's word: “结束 怎么说” asks for English, and must not end the scene."""
    if command.takes is Takes.QUESTION:
        return _HOW_TO_SAY_IT.fullmatch(_as_listed(argument)) is not None
    if command.takes is Takes.NOTHING or _QUESTION.search(argument[:_QUESTION_WITHIN]):
        return True
    return command.takes is Takes.WORD and " " in argument
