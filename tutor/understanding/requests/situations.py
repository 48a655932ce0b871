"""Which scenes some words name. It goes by words, so a long catalogue costs little.

Everything here blocks.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from scenarios.listing import Listing
from tutor.lesson.requests import listed
from tutor.text.dictionary import segment
from tutor.text.lexicon import group, root
from tutor.text.words import CHINESE
from tutor.understanding import wording
from tutor.understanding.mentions import found_in
from tutor.understanding.requests.wording import tidy

MOST_OFFERED = 3

_CLAUSE_BREAK = re.compile(r"[,.!?;。、~]+|\bbut\b|但是|而是|(?=\binstead of\b|\bnot\b|(?<![是])不是)")
_REFUSES = re.compile(
    r"^(?:\w+ )?(?:no|not|enough) (?!no\b|i\b|we\b|let|can\b|sure|good at|know)"
    r"|\b(?:don'?t|not|no) (?:want|like|need)\b|instead of|(?:bored|tired) (?:of|with)"
    r"|(?<!是)不是|不要|不用|不需要|不想|不练|别练|不喜欢"
)
_FRAME = group(
    """i i'd id we you me my a an the one some any and or no not now then next first ok okay yes yeah so just also too
    thanks thank please pls plz want wanna need would like rather let let's lets can could shall do try play start open
    give show have is are there it this that with to for of in at on about how what switch change instead meant said
    scene scenario role roleplay dialogue lesson situation practise practice english hi hello hey sorry actually
    maybe bored tired enough"""
)
_OF_THE_TUTOR = group(
    """talk chat question class course help message feedback review day time teacher english hello name answer word test
    聊天 问题 上课 帮助 复习 老师 英语 你好 名字 回答 单词 不对"""
)
"""In a title, these are no name for its scene: people use them to ask for other things."""


@dataclass(frozen=True)
class Names:
    own: frozenset[str]
    near: frozenset[str]
    """Words that only point towards the scene."""
    title: frozenset[str]
    """These tell apart scenes that share a name."""


def scenes_named(text: str, scenes: Sequence[Listing]) -> list[Listing]:
    """Not those that it turns down, as in “no gym, the hotel”."""
    return _named(_clauses(text)[0], scenes)


def is_named(text: str, scene: Listing) -> bool:
    """By a name of its own, not by a word that only points towards it."""
    return bool(_found(_clauses(text)[0], _names(scene).own))


def names_a_situation(text: str) -> bool:
    """One that people ask to practise, whether or not a scene is about it."""
    return _is_known(_clauses(text)[0])


def _is_known(clauses: Sequence[str]) -> bool:
    """A word that is only in some title, as “friend” is, does not start its scene just by being said."""
    return any(_found(clauses, own) for own, _ in _situations())


def _clauses(text: str) -> tuple[list[str], list[str]]:
    """Those that turn nothing down, and those that do."""
    spaced = re.sub(rf"(?<=[\u3400-\u9fff]) (?={CHINESE.pattern})", ",", tidy(text))
    clauses = [each.strip() for each in _CLAUSE_BREAK.split(re.sub(r"\b(do|am|is) not\b", r"\1n't", spaced))]
    refused = [each for each in clauses if _REFUSES.search(each)]
    return [each for each in clauses if each and each not in refused], refused


def _named(clauses: Sequence[str], scenes: Sequence[Listing]) -> list[Listing]:
    """A scene gives way to one that has all its words and more, as the airport does in “hotel check in”."""
    said = _found(clauses, frozenset[str]().union(*(names.own | names.near for names in map(_names, scenes))))
    hit = [each for each in scenes if said & _names(each).own] or [each for each in scenes if said & _names(each).near]
    found = [_found(clauses, names.own | names.near | names.title) for names in map(_names, hit)]
    kept = [each for each, own in zip(hit, found, strict=True) if not any(own < other for other in found)]
    return kept[:MOST_OFFERED]


def _found(clauses: Sequence[str], names: frozenset[str]) -> set[str]:
    return set(found_in(clauses, names))


def _names(scene: Listing) -> Names:
    return _names_of(scene.title.en, scene.title.say("zh"), scene.scene_id.replace("_", " "))


@lru_cache(1000)
def _names_of(english: str, chinese: str, scene_id: str) -> Names:
    titles = [tidy(english), tidy(chinese)]
    in_english = {word.removesuffix("'s") for word in wording.content_words(titles[0])} - _FRAME
    in_chinese = {word for run in CHINESE.findall(titles[1]) for word in segment(run) if len(word) > 1}
    title = frozenset(map(root, in_english)) | in_chinese
    lines = [(own, near) for own, near in _situations() if _found([*titles, scene_id], own)]
    nouns = {word for word in in_english if not (word.endswith("ing") and titles[0].startswith(f"{word} "))}
    own = {name for own, _ in lines for name in own} or nouns | in_chinese
    own = {name for name in own if root(name) not in _OF_THE_TUTOR}
    return Names(frozenset({*own, *filter(None, titles)}), frozenset(each for _, near in lines for each in near), title)


@cache
def _situations() -> list[tuple[frozenset[str], frozenset[str]]]:
    lines = (files(__package__) / "situations.txt").read_text(encoding="utf-8").splitlines()
    needs = dict(line.split(": ") for line in lines if line.startswith("@"))
    halves = (line.partition(" ; ")[::2] for line in lines if line[0] not in "#@")

    def widened(near: str) -> frozenset[str]:
        return frozenset(word for each in listed(near) if each for word in listed(needs.get(each, each)))

    return [(frozenset(listed(own)), widened(near)) for own, near in halves]
