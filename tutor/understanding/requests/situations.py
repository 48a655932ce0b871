"""Which scenes a message names, and whether it asks for them. It goes by words, so a long catalogue costs little.

Everything here blocks.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from scenarios.listing import Listing
from tutor.lesson.plain_intents import asked_phrase
from tutor.lesson.requests import Place, Wish, listed
from tutor.text.dictionary import segment
from tutor.text.lexicon import group, root
from tutor.text.words import CHINESE, any_of, has_chinese, words
from tutor.understanding import wording
from tutor.understanding.mentions import found_in
from tutor.understanding.requests import LIKELY
from tutor.understanding.requests.vectors import tidy

MOST_OFFERED = 3
_LEAD_TO_A_SCENE = {"scene", "scenes", "play", "talk", "talk practise", "hello", "thanks", "ok"}
_ALSO_PRACTICE = {"say", "hint"}
"""Their phrasings share “practise” and “teach me” with a plain request for a scene."""

_CLAUSE_BREAK = re.compile(r"[,.!?;。、~]+|\bbut\b|但是|而是|(?=\binstead of\b|\bnot\b|(?<![是])不是)")
_REFUSES = re.compile(
    r"^(?:\w+ )?(?:no|not|enough) (?!no\b|i\b|we\b|let|can\b|sure|good at|know)"
    r"|\b(?:don'?t|not|no) (?:want|like|need)\b|instead of|(?:bored|tired) (?:of|with)"
    r"|(?<!是)不是|不要|不用|不需要|不想|不练|别练|不喜欢"
)
_WANTS = any_of(
    r"\b(?:want|wanna|need|(?:would|i'?d) (?:like|rather|prefer)|let'?s|(?:can|could|shall|may) (?:we|i|you)|please|pls"
    r"|plz|(?:give|show|teach|help) me|(?:is|are) there|(?:do you|you) have|how about|what about|switch|instead"
    r"|i meant)\b",
    r"^(?:practi[sc]e|start|play|try|do(?! you)|open|change|next|any|got)\b",
    r"想|要|有没有|有.*吗|来一?[个点]|换|能不能|可以|给我|[帮教陪]我|开始|吧|^练|练练|练一?下",
)
_WILL_NEED = re.compile(
    r"\b(?:tomorrow|next (?:week|month|year)|soon|going to|prepare|know how|good at)\b"
    r"|明天|后天|下个?(?:周|月|星期)|马上|准备|不会"
)
_SEEKS = re.compile(
    r"\b(?:i (?:want|wanna|need)|i'?d like|(?:do you|you) have|anything (?:on|about|for))\b|想|我要|有没有|有.*的吗"
)
_A_SCENE = re.compile(r"\b(?:scenes?|scenarios?|role[ -]?play|dialogue|lesson|situation)\b|场景|情景|对话|角色扮演")
_TO_PRACTISE = re.compile(
    r"\b(?:practi[sc]\w+|rehearse|act out|act as|pretend|simulate)\b|(?<![教训熟])练|模拟|扮演|你演"
)
_TO_LEARN = re.compile(r"\b(?:english|learn|teach)\b|英[语文]|口语|[想要]学|教我")
_TO_SWITCH = re.compile(
    r"\b(?:(?:can|could|shall) we|let'?s) (?:do|try|play)\b|\b(?:can|could) i do\b|\bswitch to\b|切换|换到"
)
_POINTS = re.compile(r"\bone$|[那这]个|选")
_ANOTHER = re.compile(r"\b(?:something|anything) (?:else|different)|\b(?:an)?other\b|别的|其他|换一?个")
_IS_ABOUT_IT = re.compile(
    r"\b(?:(?:talk|chat|tell you) about|(?:want|like|hope|going) to be an?|become|mean|meaning|spell"
    r"|pronounce|difference|word)\b|聊|意思|区别|怎么[读拼]|单词|想当"
)
_FRAME = group(
    """i i'd id we you me my a an the one some any and or no not now then next first ok okay yes yeah so just also too
    thanks thank please pls plz want wanna need would like rather let let's lets can could shall do try play start open
    give show have is are there it this that with to for of in at on about how what switch change instead meant said
    scene scenario role roleplay dialogue lesson situation practise practice english hi hello hey sorry actually
    maybe bored tired enough"""
)
_FRAME_IN_CHINESE = re.compile(
    r"场景|情景|对话|练习|英[语文]|有没有|关于|可以|开始|一下|之类|切换|谢谢|你好|[我你们想要练来换成到个一的是在吧吗呢啊呀了和或那这就先再请给有能不好]"
)
"""What is left of a message without its names and these says more than which scene is wanted."""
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


@dataclass(frozen=True)
class Wanted:
    scenes: tuple[Listing, ...]
    """The likeliest first. If there is none, they plainly want any other, or else one that is lacking."""
    is_plain: bool = True
    """False if it is only a guess that they want to practise it."""
    says_more: bool = False
    """It is a request to practise, with details that no ready scene has."""


def scenes_named(text: str, scenes: Sequence[Listing]) -> list[Listing]:
    """Not those that it turns down, as in “no gym, the hotel”."""
    return _named(_clauses(text)[0], scenes)


def names_a_situation(text: str) -> bool:
    """One that people ask to practise, whether or not a scene is about it."""
    return _is_known(_clauses(text)[0])


def may_ask_for_a_scene(text: str, place: Place) -> bool:
    """Cheap, and true of every message in which `wanted_in` finds something."""
    said = tidy(text)
    return place is Place.OUTSIDE or any(each.search(said) for each in (_WANTS, _A_SCENE, _REFUSES))


def may_be_a_wish(text: str) -> bool:
    """It wants or needs something, which may be a scene that it does not name."""
    said = tidy(text)
    return any(each.search(said) for each in (_SEEKS, _WILL_NEED, _A_SCENE)) and not _IS_ABOUT_IT.search(said)


def wanted_in(text: str, scenes: Sequence[Listing], place: Place, current: Listing | None = None) -> Wanted | None:
    """The more a message could be an answer, the plainer the sign must be: “I need a taxi” is one in many scenes."""
    affirmed, refused = _clauses(text)
    said = " . ".join(affirmed)
    if asked_phrase(text) or _IS_ABOUT_IT.search(said):
        return None
    named = _named(affirmed, [each for each in scenes if not current or each.scene_id != current.scene_id])
    leaves = current is not None and bool(_found(refused, _names(current).own)) and _is_bare(refused, [current])
    if not named:
        if leaves and _ANOTHER.search(said):
            return Wanted(())
        return Wanted((), is_plain=False, says_more=True) if _is_lacking(affirmed, current) else None
    wants, is_bare = any(map(_WANTS.search, affirmed)), _is_bare(affirmed, named)
    by_name = any(_found(affirmed, _names(each).own) for each in named)
    practising = [each for each in affirmed if _TO_PRACTISE.search(each) and (is_bare or _WANTS.search(each))]
    if practising or ((wants or is_bare) and _A_SCENE.search(said)):
        return Wanted(tuple(named), says_more=not is_bare)
    if place is Place.SCENE:
        is_plain = is_bare and by_name and (leaves or bool(_TO_SWITCH.search(said)))
    elif place is Place.TALK:
        is_plain = by_name and wants and (is_bare or bool(_TO_LEARN.search(said)))
    else:
        is_plain = is_bare and (wants or (by_name and _is_known(affirmed)))
        needs = wants or _WILL_NEED.search(said)
        if not is_plain and needs and (by_name or _TO_LEARN.search(said)):
            return Wanted(tuple(named), is_plain=False)
    return Wanted(tuple(named)) if is_plain else None


def picked_from(text: str, offered: Sequence[Listing]) -> Listing | None:
    """The one scene of a list that the next message asks for, by any word of its title."""
    affirmed = _clauses(text)[0]
    named = [each for each in offered if _found(affirmed, (_names(each).own | _names(each).title) - _OF_THE_TUTOR)]
    if len(named) != 1 or asked_phrase(text) or _IS_ABOUT_IT.search(tidy(text)):
        return None
    naming = [each for each in affirmed if _found([each], _names(named[0]).own | _names(named[0]).title)]
    is_chosen = any(_WANTS.search(each) or _POINTS.search(each) for each in naming) or _is_bare(affirmed, named)
    return named[0] if is_chosen else None


def outweighs(rival: Wish | None, wanted: Wanted) -> bool:
    """Another likely request, such as to make a scene or to send one to a class, is the better reading."""
    if rival is None or rival.call in _LEAD_TO_A_SCENE:
        return False
    return not wanted.is_plain or (rival.score >= LIKELY and rival.call not in _ALSO_PRACTICE)


def _is_known(clauses: Sequence[str]) -> bool:
    """A word that is only in some title, as “friend” is, does not start its scene just by being said."""
    return any(_found(clauses, own) for own, _ in _situations())


def _is_lacking(clauses: Sequence[str], current: Listing | None) -> bool:
    """They ask to practise a situation that is known, and that no scene is about."""
    asking = [each for each in clauses if _WANTS.search(each) and (_TO_PRACTISE.search(each) or _A_SCENE.search(each))]
    in_play = _names(current).own if current else frozenset()
    return any(_found(asking, own - in_play) for own, _ in _situations())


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


def _is_bare(clauses: Sequence[str], scenes: Sequence[Listing]) -> bool:
    found = {name for names in map(_names, scenes) for name in _found(clauses, names.own | names.near | names.title)}
    rest = " ".join(clauses)
    for name in sorted(filter(has_chinese, found), key=len, reverse=True):
        rest = rest.replace(name, " ")
    accounted = {root(word) for name in found for word in words(name)} | _FRAME | {"don't", "dont"}
    is_english_left = any(accounted.isdisjoint((word, root(word))) for word in words(rest))
    return not (is_english_left or has_chinese(_FRAME_IN_CHINESE.sub("", rest)))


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
    halves = (line.split(" ; ") for line in lines if line[0] not in "#@")
    return [
        (frozenset(listed(own)), frozenset(word for each in listed(near) for word in listed(needs.get(each, each))))
        for own, near in halves
    ]
