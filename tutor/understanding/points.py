"""Which of a stage's points a text covers: a fact by its words, and anything else by likeness to its examples."""

import re

from rapidfuzz.distance import OSA

from scenarios.schema import Point, Stage
from tutor.text.encoder import nearest, shared_encoder
from tutor.text.figures import said_alike
from tutor.text.lexicon import ARTICLES, parts, root
from tutor.text.sounds import phones
from tutor.text.words import sentences, words
from tutor.understanding import wording
from tutor.understanding.gist import is_number

_COVERS = 0.5
_BARE_WORDS = 2
_DENIES = re.compile(r"not|never|\w+n't")
_DENIAL_REACH = 3
_CLAUSE_END = re.compile(r"[.!?;,]\s|\bbut\b")


def covered(stage: Stage, text: str) -> tuple[int, ...]:
    """By their places in `stage.points`. It blocks."""
    encoder, said = shared_encoder(), None
    found = []
    for at, point in enumerate(stage.points):
        if point.facts:
            is_made = any(states(text, fact) for fact in point.facts)
        else:
            said = said or [encoder.encode(each) for each in _pieces(text)]
            is_made = any(nearest(encoder.table(_ways(point)), each) >= _COVERS for each in said)
        found += [at] if is_made else []
    return tuple(found)


def states(text: str, fact: str) -> bool:
    """Not if it is denied, is only part of a longer number, or is one of two guesses."""
    said, wanted = said_alike(text, fact)
    sought = [word for word in words(wanted) if word not in ARTICLES] or words(wanted)
    is_bare = len(words(said)) <= len(sought) + _BARE_WORDS - 1
    for clause in _CLAUSE_END.split(said):
        given = [word for word in words(clause) if word not in ARTICLES or word in sought]
        for start in range(len(given) - len(sought) + 1):
            end = start + len(sought)
            is_there = all(_is_same(*pair, by_sound=is_bare) for pair in zip(given[start:end], sought, strict=True))
            if sought and is_there and _stands(given[:start], sought, given[end:]):
                return True
    return False


def _is_same(given: str, sought: str, *, by_sound: bool) -> bool:
    """With no sentence around it, "four" may as well be heard as "for"."""
    if root(given.removesuffix("'s")) == root(sought.removesuffix("'s")):
        return True
    if by_sound and phones(given) and phones(given) == phones(sought):
        return True
    return len(sought) > 4 and OSA.distance(given, sought) == 1 and not (parts(given) or shared_encoder().knows(given))


def _stands(before: list[str], fact: list[str], after: list[str]) -> bool:
    neighbours = ((before[-1:], fact[0]), (after[:1], fact[-1]))
    if any(beside == ["or"] or (beside and is_number(beside[0]) and is_number(edge)) for beside, edge in neighbours):
        return False
    return any(map(_DENIES.fullmatch, fact)) or not any(map(_DENIES.fullmatch, before[-_DENIAL_REACH:]))


def _ways(point: Point) -> tuple[str, ...]:
    return point.examples or (point.about.en,)


def _pieces(text: str) -> list[str]:
    """A transcript's sentences may run on, so each clause is tried as well."""
    tidied = wording.tidy(text)
    return list(dict.fromkeys((*sentences(tidied), *wording.clauses(tidied))))
