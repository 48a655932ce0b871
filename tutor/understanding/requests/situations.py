"""Which scenes some words name. It goes by words, so a long catalogue costs little.

Everything here blocks.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from threading import Lock

from cachetools import LRUCache, cached

from scenarios.listing import Listing
from tutor.lesson.requests import listed
from tutor.text.dictionary import segment
from tutor.text.lexicon import group, root
from tutor.text.words import CHINESE, words
from tutor.understanding import wording
from tutor.understanding.mentions import Phrases, found_in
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
_FRAME_IN_CHINESE = frozenset("我你要想就那这个吧啊呀呢的了先再来试玩练习选换成去一下好请还是办做演场景对嗯")
_CHOOSES = re.compile(
    r"\b(?:let'?s|try|want|need|prefer|meant?|choose|pick|take|go with|do the|(?:how|what) about|the .+ one)\b"
    r"|[那这]个|[选试玩练要换]"
)
_OF_THE_TUTOR = group(
    """talk chat question class course help message feedback review day time teacher english hello name answer word test
    take get make ask choose wrong 聊天 问题 上课 帮助 复习 老师 英语 你好 名字 回答 单词 不对"""
)
"""In a title, these are no name for its scene: people use them to ask for other things."""


@dataclass(frozen=True)
class Names:
    titles: frozenset[str]
    own: frozenset[str]
    title: frozenset[str]
    """The words of its title, which tell apart scenes that share a name."""


class _Index:
    def __init__(self, scenes: Sequence[Listing]) -> None:
        self.scenes, self.names = list(scenes), [_names(each) for each in scenes]
        self.places: dict[str, list[int]] = defaultdict(list)
        for at, names in enumerate(self.names):
            for name in names.own | names.title:
                self.places[name].append(at)
        self.phrases = Phrases(self.places)
        self.titles = Phrases(title for names in self.names for title in names.titles)


def scenes_named(text: str, scenes: Sequence[Listing], offered: Sequence[str] = ()) -> list[Listing]:
    """Not those that it turns down, as in “no gym, the hotel”. Any word of its title names one that was `offered`."""
    index, (wanted, refused) = _index(scenes), _clauses(text)
    titles = index.titles.found_in([_tidy(text)]) - index.titles.found_in(refused)
    said = index.phrases.found_in(wanted) | titles
    names = {at: index.names[at] for at in sorted({at for name in said for at in index.places[name]})}
    theirs = [at for at in names if index.scenes[at].scene_id in offered]
    own = [at for at in names if said & names[at].own]
    by_a_word = [at for at in theirs if said & names[at].title - _OF_THE_TUTOR]
    hit = own if own and (titles or not by_a_word or _is_known(wanted)) else by_a_word
    kept = _best({at: names[at] for at in hit}, said)
    is_one_subject = len({frozenset(said & names[at].own) for at in kept}) == 1
    kept = (is_one_subject and [at for at in kept if at in theirs]) or kept
    return [index.scenes[at] for at in kept[:MOST_OFFERED]]


def is_titled(text: str, scene: Listing) -> bool:
    """By its whole title, or by two words of it in one clause."""
    names, wanted = _names(scene), _clauses(text)[0]
    return bool(_found([_tidy(text)], names.titles)) or any(len(_found([each], names.title)) > 1 for each in wanted)


def is_turned_down(text: str, scene: Listing) -> bool:
    names = _names(scene)
    return bool(_found(_clauses(text)[1], names.own | names.title - _OF_THE_TUTOR))


def is_only_named(text: str, scene: Listing) -> bool:
    """Some clause says nothing but its name, as “airport first” and 那就练打招呼 do."""
    for clause, found in _naming(text, scene):
        known = _FRAME | {form for name in found for word in words(name) for form in (word, root(word))}
        english = [word for word in wording.content_words(clause) if known.isdisjoint((word, root(word)))]
        chinese = set("".join(CHINESE.findall(clause))) - _FRAME_IN_CHINESE - set("".join(found))
        if not (chinese or any(map(str.isascii, english))):
            return True
    return False


def is_chosen(text: str, scene: Listing) -> bool:
    """Where a choice is awaited, and not merely spoken of."""
    return is_only_named(text, scene) or any(_CHOOSES.search(clause) for clause, _ in _naming(text, scene))


def names_a_situation(text: str) -> bool:
    """One that people ask to practise, whether or not a scene is about it."""
    return _is_known(_clauses(text)[0])


def wanted_in(text: str) -> list[str]:
    """Its clauses that turn nothing down."""
    return _clauses(text)[0]


def _is_known(clauses: Sequence[str]) -> bool:
    """A word that is only in some title, as “friend” is, does not start its scene just by being said."""
    return bool(_known_names().found_in(clauses))


def _naming(text: str, scene: Listing) -> list[tuple[str, set[str]]]:
    """Each clause that names it, with the names."""
    names = _names(scene)
    found = ((clause, _found([clause], names.own | names.title)) for clause in _clauses(text)[0])
    return [(clause, said) for clause, said in found if said]


def _tidy(text: str) -> str:
    """The library has both a neighbour and a neighbor."""
    return re.sub(r"(?<=[a-z]{3})our(?=s?\b)", "or", tidy(text))


def _clauses(text: str) -> tuple[list[str], list[str]]:
    """Those that turn nothing down, and those that do."""
    spaced = re.sub(rf"(?<=[\u3400-\u9fff]) (?={CHINESE.pattern})", ",", _tidy(text))
    clauses = [each.strip() for each in _CLAUSE_BREAK.split(re.sub(r"\b(do|am|is) not\b", r"\1n't", spaced))]
    refused = [each for each in clauses if _REFUSES.search(each)]
    return [each for each in clauses if each and each not in refused], refused


def _best(hit: dict[int, Names], said: set[str]) -> list[int]:
    """A scene gives way to one that has all its words and more, as the airport does in “hotel check in”.

    So it does to one that has the same words in its title, and to one whose whole title holds its name.
    """
    found = {at: said & (names.own | names.title) for at, names in hit.items()}

    def gives_way(at: int, to: int) -> bool:
        if said & hit[to].titles and not said & hit[at].titles:
            return not found[at].isdisjoint(found[to])
        return found[at] < found[to] or (found[at] == found[to] and said & hit[at].title < said & hit[to].title)

    return [at for at in hit if not any(gives_way(at, other) for other in hit)]


@cached(LRUCache(16), key=lambda scenes: tuple(map(id, scenes)), lock=Lock())
def _index(scenes: Sequence[Listing]) -> _Index:
    """It holds its listings, so their ids stay theirs."""
    return _Index(scenes)


def _found(clauses: Sequence[str], names: frozenset[str]) -> set[str]:
    return set(found_in(clauses, names))


def _names(scene: Listing) -> Names:
    return _names_of(scene.title.en, scene.title.say("zh"), scene.scene_id.replace("_", " "))


@lru_cache(1000)
def _names_of(english: str, chinese: str, scene_id: str) -> Names:
    titles = [_tidy(english), _tidy(chinese)]
    in_english = {word.removesuffix("'s") for word in wording.content_words(titles[0])} - _FRAME
    in_chinese = {word for run in CHINESE.findall(titles[1]) for word in segment(run) if len(word) > 1}
    title = frozenset(map(root, in_english)) | in_chinese
    lines = [own for own in _situations() if _found([*titles, scene_id], own)]
    nouns = {word for word in in_english if not (word.endswith("ing") and titles[0].startswith(f"{word} "))}
    own = {name for own in lines for name in own} or nouns | in_chinese
    own = {name for name in own if root(name) not in _OF_THE_TUTOR}
    whole = frozenset(filter(None, titles))
    return Names(whole, whole | own, title)


@cache
def _known_names() -> Phrases:
    return Phrases(name for own in _situations() for name in own)


@cache
def _situations() -> list[frozenset[str]]:
    lines = (files(__package__) / "situations.txt").read_text(encoding="utf-8").splitlines()
    return [frozenset(listed(line)) for line in lines if line[0] != "#"]
