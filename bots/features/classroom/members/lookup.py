"""Finds the pupil that a teacher means, in any of their classes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bots.features.classroom.members import roster
from bots.features.classroom.members.likeness import resembling
from bots.features.classroom.members.names import MAX_NAME, same_name
from scenarios.terms import bare, fold
from storage.classroom import class_people, rosters
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from tutor.text.dictionary import simplified

_WORD_END = re.compile(r"(?<=[^\W_]|\))(?!(?<=[A-Za-z\d])[A-Za-z\d])")
_SHORT_WORD = re.compile(r"[\u3400-\u9fff]{3,4}(?=[\s:：]|$)")
"""It is all name, even if a pupil has only its start."""
_GAP = re.compile(r"[\s,，、:：。]*")


@dataclass(frozen=True)
class Pupil:
    classroom: Classroom
    member: Member
    number: str = ""


async def pupils_of(db: Queries, taught: Sequence[Classroom], *, with_leavers: bool = False) -> list[Pupil]:
    found: list[Pupil] = []
    for classroom in taught:
        members = await (class_people.with_leavers if with_leavers else class_people.members)(db, classroom.id)
        numbers = roster.numbers(await rosters.lines(db, classroom.id), [each.name for each in members])
        found += [Pupil(classroom, *each) for each in zip(members, numbers, strict=True)]
    return found


def find(pupils: Sequence[Pupil], typed: str) -> list[Pupil]:
    """By a button's tag, which is for the first class that has it, or by a name or a student number."""
    if typed.startswith("@") and (tagged := [each for each in pupils if each.member.tag == typed]):
        return tagged[:1]
    if re.search(r"\d", typed):
        return [each for each in pupils if typed == each.number or same_name(each.member.name, typed)]
    names = set(roster.named(typed, [each.member.name for each in pupils]))
    names |= {each.member.name for each in pupils if same_name(each.member.name, typed)}
    return [each for each in pupils if each.member.name in names]


def split(pupils: Sequence[Pupil], typed: str) -> tuple[list[Pupil], str]:
    """Those named at its start, and what follows. The name is as long as it can be, so 王芳芳 is not 王芳."""
    for end in reversed([gap.start() for gap in _WORD_END.finditer(typed) if gap.start() <= MAX_NAME]):
        name = typed[:end]
        if (word := _SHORT_WORD.match(typed)) and end < len(word[0]):
            break
        if any(_says_only(name, each) for each in pupils) and (found := find(pupils, name)):
            return found, _GAP.sub("", typed[end:], count=1)
    return [], typed


def suggest(pupils: Sequence[Pupil], typed: str) -> list[Pupil]:
    """For a name that nobody has: those whose names hold it, or are like it."""
    names = [each.member.name for each in pupils]
    likely = [name for name in names if bare(typed) in bare(name)] or resembling(typed, names)
    return [each for each in pupils if each.member.name in likely]


def _says_only(typed: str, pupil: Pupil) -> bool:
    """`find` takes “Tom well done” for Tom, as it would a surname that he left out."""
    if typed in (pupil.member.tag, pupil.number):
        return True
    return _words(typed) <= _words(pupil.member.name) or same_name(typed, pupil.member.name)


@lru_cache(maxsize=4096)
def _words(name: str) -> Counter[str]:
    return Counter(re.findall(r"[a-z]+|\d+|[^\W\d_a-z]+", fold(simplified(name))))
