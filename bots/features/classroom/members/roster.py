"""Compares a class list with the names that members gave."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scenarios.terms import fold
from tutor.text.dictionary import simplified
from tutor.text.words import CHINESE, plain

MAX_NAMES = 500
MAX_NAME_LENGTH = 60

_EMAIL = r"\S+@\S+"
_CLASS = r"(?:[\d一二三四五六七八九]年级|[初高][一二三])?\(?[\d一二三四五六七八九十]{1,4}\)?班"
_NUMBER = r"(?<![a-z])[a-z]{0,2}\d[\d\-.]*[x号]?(?![a-z])"
_NOT_NAME = re.compile(f"{_EMAIL}|{_CLASS}|{_NUMBER}", re.IGNORECASE)
_ACCENT = re.compile(r"[\u0300-\u036f]")


@dataclass(frozen=True)
class Comparison:
    absent: tuple[str, ...]
    """On the roster, with no member to match."""
    unlisted: tuple[str, ...]
    """Members who match no name on the roster: often the absent, under a nickname."""


@dataclass(frozen=True)
class _Parts:
    chinese: str
    words: tuple[str, ...]

    @property
    def spellings(self) -> set[str]:
        """Wang Xiao Ming is Xiaoming Wang."""
        return {"".join(self.words[start:] + self.words[:start]) for start in range(len(self.words))}


def compare(roster: Sequence[str], members: Sequence[str]) -> Comparison:
    """Each member accounts for one name, so of two namesakes one can still be absent."""
    absent, unlisted = [(name, _parts(name)) for name in roster], [(name, _parts(name)) for name in members]
    for matches in _MATCHES:
        for member in list(unlisted):
            found = [entry for entry in absent if matches(entry[1], member[1])]
            if len({entry[1] for entry in found}) == 1:
                absent.remove(found[0])
                unlisted.remove(member)
    return Comparison(tuple(name for name, _ in absent), tuple(name for name, _ in unlisted))


def named(wanted: str, names: Sequence[str]) -> list[str]:
    """The names that a teacher may mean by this one."""
    parts = _parts(wanted)
    found = ([name for name in names if matches(_parts(name), parts)] for matches in _MATCHES)
    return next(filter(None, found), [])


def is_respelling(one: str, other: str) -> bool:
    """Whether two names differ at most in script, accents, order, spacing, symbols and numbers."""
    return _is_same(_parts(one), _parts(other))


def _parts(name: str) -> _Parts:
    name = _ACCENT.sub("", unicodedata.normalize("NFD", fold(_NOT_NAME.sub(" ", plain(name)))))
    chinese = "".join(CHINESE.findall(name))
    return _Parts(chinese and simplified(chinese), tuple(re.findall(r"[^\W\d_]+", CHINESE.sub(" ", name))))


def _is_same(listed: _Parts, given: _Parts) -> bool:
    if listed.chinese != given.chinese:
        return False
    return "".join(listed.words) in given.spellings if given.words else bool(given.chinese) and not listed.words


def _is_part(listed: _Parts, given: _Parts) -> bool:
    """One name says more than the other, as “张三 Tom” does, and nothing in them disagrees."""
    if listed.chinese and given.chinese:
        return listed.chinese == given.chinese
    shorter, longer = sorted((set(listed.words), set(given.words)), key=len)
    return bool(shorter) and (shorter <= longer or "".join(listed.words) in given.spellings)


_MATCHES: tuple[Callable[[_Parts, _Parts], bool], ...] = (_is_same, _is_part)
