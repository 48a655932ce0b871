"""Compares a class list with the names that members gave."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from scenarios.terms import fold
from storage.classroom.rosters import Line
from tutor.text.dictionary import simplified
from tutor.text.words import CHINESE, plain

_SHORTEST_TAIL = 2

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


def compare(lines: Sequence[Line], members: Sequence[str]) -> Comparison:
    """Each member accounts for one line, so of two namesakes one can still be absent."""
    places = _places(lines, members)
    absent = (label for at, label in enumerate(labels(lines)) if at not in places.values())
    return Comparison(tuple(absent), tuple(name for at, name in enumerate(members) if at not in places))


def pair(lines: Sequence[Line], members: Sequence[str]) -> list[Line | None]:
    """Each member's line. A namesake has theirs only by the end of its number, or once the others have theirs."""
    places = _places(lines, members, only_sure=True)
    return [lines[places[at]] if at in places else None for at in range(len(members))]


def numbers(lines: Sequence[Line], members: Sequence[str]) -> list[str]:
    return [line.number if line else "" for line in pair(lines, members)]


def not_yet_on(lines: Sequence[Line], given: Sequence[Line]) -> list[Line]:
    """A name that comes without its number is still that line."""
    known = {*lines, *(Line(each.name) for each in lines)}
    return [each for each in given if each not in known]


def labels(lines: Sequence[Line]) -> list[str]:
    """What each line's pupil goes by. The end of their student number tells namesakes apart: 张伟 17."""

    def label(line: Line) -> str:
        others = {each.number for each in lines if each.name == line.name} - {line.number}
        if not (others and line.number):
            return line.name
        tails = (line.number[-length:] for length in range(_SHORTEST_TAIL, len(line.number)))
        return f"{line.name} {next((t for t in tails if not any(n.endswith(t) for n in others)), line.number)}"

    return [label(line) for line in lines]


def extended(kept: Sequence[Line], new: Sequence[Line]) -> list[Line]:
    """A name that was listed without its number gets it, and not a second line."""
    longer = list(kept)
    for line in new:
        if line.number and Line(line.name) in longer:
            longer[longer.index(Line(line.name))] = line
        else:
            longer.append(line)
    return longer


def named(wanted: str, names: Sequence[str]) -> list[str]:
    """The names that a teacher may mean by this one."""
    parts = _parts(wanted)
    found = ([name for name in names if matches(_parts(name), parts)] for matches in _MATCHES)
    return next(filter(None, found), [])


def is_respelling(one: str, other: str) -> bool:
    """Whether two names differ at most in script, accents, order, spacing, symbols and numbers."""
    return _is_same(_parts(one), _parts(other))


def _places(lines: Sequence[Line], members: Sequence[str], *, only_sure: bool = False) -> dict[int, int]:
    """From a member's place in their list to their line's."""
    places: dict[int, int] = {}
    free = {place: _parts(line.name) for place, line in enumerate(lines)}
    for by_number, matches in product((True, False), _MATCHES):
        for at, name in enumerate(members):
            if at in places or (by_number and not re.search(r"\d", name)):
                continue
            given = _parts(name)
            found = [place for place, listed in free.items() if matches(listed, given)]
            found = [place for place in found if not by_number or _ends_as(lines[place].number, name)]
            if len({(free[place], only_sure and lines[place].number) for place in found}) == 1:
                places[at] = found[0]
                del free[found[0]]
    return places


def _ends_as(number: str, name: str) -> bool:
    tail = re.findall(r"[a-zA-Z\d-]*\d[a-zA-Z]?", name)[-1]
    return tail == number or (len(tail) >= _SHORTEST_TAIL and number.endswith(tail))


@lru_cache(maxsize=4096)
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
