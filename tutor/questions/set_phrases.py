"""Finds idioms and phrasal verbs in running text, where their words are inflected and have pronouns among them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tutor.questions.english_chinese import defined_phrases, spelling
from tutor.text.lexicon import DETERMINERS, FUNCTION_WORDS, OBJECTS, POSSESSIVES, PREPOSITIONS, base_forms

_OBJECT_INSIDE = re.compile(r" some(?:one|thing)(?= )")
_OBJECTS = OBJECTS | {"this", "that"}
_PARTICLES = PREPOSITIONS | {"up", "down", "out", "off", "back", "away"}
_SLOTS = {"someone": _OBJECTS, "something": _OBJECTS, "one's": POSSESSIVES | {"someone's", "somebody's"}}


class _Found(NamedTuple):
    phrase: str
    places: frozenset[int]
    """Of the words that it takes up."""


def around(term: str, text: str) -> str | None:
    """The one that has all of the term in it. In “bite the bullet”, the meaning of “bullet” alone would mislead."""
    said = spelling(text).split()
    asked = list(_places(spelling(term).split(), said))
    return next((each.phrase for each in _in(said) if any(places <= each.places for places in asked)), None)


def within(text: str) -> list[str]:
    """The longest first, and none that overlaps a longer one."""
    return [each.phrase for each in _in(spelling(text).split())]


def _in(said: list[str]) -> Iterator[_Found]:
    taken = set[int]()
    for wanted, phrase in _wordings():
        for places in _places(wanted, said):
            if taken.isdisjoint(places) and not _begins_with_a_noun(wanted, said[: min(places)]):
                taken |= places
                yield _Found(phrase, places)


def _begins_with_a_noun(wanted: list[str], before: list[str]) -> bool:
    """“That figure out of the air” has no “figure out”."""
    return wanted[-1] in _PARTICLES and len(wanted) == 2 and not DETERMINERS.isdisjoint(before[-1:])


def _places(wanted: list[str], said: list[str]) -> Iterator[frozenset[int]]:
    for start in range(len(said) - len(wanted) + 1):
        if wanted and all(map(_fits, wanted, said[start:])):
            yield frozenset(range(start, start + len(wanted)))


def _fits(wanted: str, said: str) -> bool:
    if wanted == said or said in _SLOTS.get(wanted, ()):
        return True
    return wanted not in FUNCTION_WORDS and wanted in base_forms(said)


@cache
def _wordings() -> list[tuple[list[str], str]]:
    """The longest first. An object in the middle may also come after, as in “drop off the parcel”."""
    wordings = {_OBJECT_INSIDE.sub("", each): each for each in defined_phrases()}
    wordings |= {each: each for each in defined_phrases()}
    return sorted(((each.split(), phrase) for each, phrase in wordings.items()), key=lambda each: -len(each[0]))
