"""The names of classes and learners."""

import re
from collections.abc import Callable, Sequence

from bots.base.rich_text import fill
from bots.chat.conversation import Conversation
from bots.features.classroom.members.roster import is_respelling
from scenarios.terms import bare, fold
from tutor.text.words import MASKS

MAX_NAME = 60

_INTRODUCTION = re.compile(r"^(?:(?:my name is|my name's|i am|i'm|call me) |我的名字[是叫]|我叫|我是)", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"\s*(?:→|[-=]>|改名?[为成叫]|[,，、:：])\s*|\s+(?:to\s+)?")
_QUESTION = re.compile("[?？]|[什怎]么|干嘛|为啥|吗$")


def same_name(one: str, other: str) -> bool:
    """Punctuation counts only between digits, where it tells class 1-12 from class 11-2."""
    return _numbers(one) == _numbers(other) and (bare(one) or fold(one)) == (bare(other) or fold(other))


def alike(one: str, other: str) -> bool:
    """Whether a teacher would take them for one person's name. A number tells namesakes apart."""
    return same_name(one, other) or (_numbers(one) == _numbers(other) and is_respelling(one, other))


def _numbers(name: str) -> list[str]:
    return re.findall(r"\d+", fold(name))


def tidy_name(typed: str) -> str:
    name = " ".join(typed.split())
    return name[1:-1].strip() if name[:1] + name[-1:] in ('""', "''", "“”", "「」", "<>", "[]") else name


def old_and_new(typed: str, is_present: Callable[[str], object]) -> tuple[str, str] | None:
    """The longest present name that it begins with, and the name that follows."""
    gaps = _BETWEEN_NAMES.finditer(typed[: 2 * MAX_NAME])
    cuts = [(typed[: gap.start()], tidy_name(typed[gap.end() :])) for gap in gaps]
    return next(((old, new) for old, new in reversed(cuts) if new and is_present(old)), None)


def among(names: Sequence[str]) -> Callable[[str], bool]:
    return lambda typed: any(same_name(typed, name) for name in names)


def own_name(typed: str) -> str:
    """The name in “I'm Li Ming.”, without a student number that intake has masked."""
    for mask in MASKS:
        typed = typed.replace(mask, " ")
    return tidy_name(_INTRODUCTION.sub("", typed.strip())).rstrip("。.!, ")


def is_question(typed: str) -> bool:
    return bool(_QUESTION.search(typed))


def refuses_name(chat: Conversation, name: str) -> bool:
    """Says so, if it is too long."""
    if len(name) > MAX_NAME:
        _ = chat.gettext
        chat.tell(fill(_("A name can have up to {limit} characters. Please send a shorter one."), limit=MAX_NAME))
    return len(name) > MAX_NAME
