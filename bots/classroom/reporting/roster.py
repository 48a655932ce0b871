"""Reads a pasted list of names, and compares it with the names that members gave."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scenarios.terms import bare, fold
from tutor.dictionary import simplified
from tutor.words import CHINESE, has_chinese, plain

MAX_NAMES = 500
MAX_NAME_LENGTH = 60

_SEPARATORS = re.compile(r"[,;、|/]")
_EMAIL = r"\S+@\S+"
_CLASS = r"(?:[\d一二三四五六七八九]年级|[初高][一二三])?\(?[\d一二三四五六七八九十]{1,4}\)?班"
_NUMBER = r"(?<![a-z])[a-z]{0,2}\d[\d\-.]*[x号]?(?![a-z])"
_NOT_NAME = re.compile(f"{_EMAIL}|{_CLASS}|{_NUMBER}", re.IGNORECASE)
_ACCENT = re.compile(r"[\u0300-\u036f]")
_STRAY = re.compile(r"\(\s*\)|^[^\w(]+|[^\w)]+$")
_HEADING = re.compile(
    r"(?:no|id|number|(?:full|first|last|family|given|english|chinese|sur)?names?|students?|class|list|roster|e?mail"
    r"|phone|gender|sex|notes?|序号|编号|学号|姓名|名字|学生|英文名|中文名|班级|性别|电话|手机号?|邮箱|备注)+|.*(?:名单|名册)"
)
_SEXES = {"男", "女", "male", "female"}


@dataclass(frozen=True)
class Comparison:
    absent: tuple[str, ...]
    """On the roster, with no member to match."""
    unlisted: tuple[str, ...]
    """Members who match no name on the roster: often the absent, under a nickname."""


def read_names(pasted: str) -> list[str]:
    """A name a line, as a spreadsheet pastes them, or a run of names. Numbers, addresses and headings are dropped."""
    rows = [row for line in plain(pasted).splitlines() if (row := _cells(line))]
    if len(rows) == 1:
        return [name for cell in rows[0] for name in _run_of_names(cell)]
    # A cell that most rows share is a column such as the class, not part of anybody's name.
    shared = {cell for cell in (rows[0] if len(rows) > 2 else ()) if all(cell in row and row[1:] for row in rows)}
    return [name for row in rows for name in _people_in([cell for cell in row if cell not in shared])]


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


def _cells(line: str) -> list[str]:
    cells = (_tidy(cell) for column in line.split("\t") for cell in _SEPARATORS.split(column))
    return [cell for cell in cells if bare(cell) and not _HEADING.fullmatch(bare(cell)) and fold(cell) not in _SEXES]


def _tidy(cell: str) -> str:
    words = (word for word in _NOT_NAME.sub(" ", cell).split() if word not in _SEXES)
    return _STRAY.sub("", " ".join(words)).strip()


def _run_of_names(cell: str) -> list[str]:
    """Spaces part Chinese names, except in “张 三”, which is padded to line up with longer ones."""
    if re.search(r"[a-z]", cell, re.IGNORECASE):
        return [cell]
    return re.sub(r"(?<!\S)(\w) (\w)(?!\S)", r"\1\2", cell).split() if has_chinese(cell) else [cell]


def _people_in(cells: list[str]) -> list[str]:
    """A row is one person, as in “Smith, John” or “张三, Tom”, unless it clearly holds several."""
    names = [name for cell in cells for name in _run_of_names(cell)]
    whole_names = sum(len(name) > 1 and has_chinese(name) for name in names), sum(" " in name for name in names)
    return names if max(whole_names) > 1 or len(names) > 3 else [" ".join(names)]


@dataclass(frozen=True)
class _Parts:
    chinese: str
    words: tuple[str, ...]

    @property
    def spellings(self) -> set[str]:
        """Wang Xiao Ming is Xiaoming Wang."""
        return {"".join(self.words[start:] + self.words[:start]) for start in range(len(self.words))}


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
