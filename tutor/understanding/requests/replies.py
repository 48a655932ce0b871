"""What people say back to the tutor's lists and questions: a place on a list, a level, or that it is mistaken."""

import re
from functools import cache
from importlib.resources import files

from babel import Locale

from scenarios.terms import Level
from tutor.lesson.requests import listed
from tutor.understanding.mentions import found_in
from tutor.understanding.requests.situations import wanted_in
from tutor.understanding.requests.wording import tidy

LAST = -1

_PLACES = {
    name: number
    for names in (
        "one two three four five six seven eight nine ten",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
        "一 二 三 四 五 六 七 八 九 十",
    )
    for number, name in enumerate(names.split(), 1)
} | {"last": LAST, "最后一": LAST}
_BREAK = re.compile(r"[,!;。、~…]|(?<!\bno)\.(?!\d)|(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])")
_PLACE = re.compile(
    r"(?P<before>(?:(?:ok|okay|so|then|just|maybe|i|i'll|i'd|let's|think|guess|want|like|take|choose|pick|try|do|go|with"
    r"|for|give me|the|number|option) |no\. ?|#|[我那就是先要选来练玩第]|应该是|可能是|大概|试试)*) ?"
    rf"(?P<place>\d\d?|{'|'.join(_PLACES)})(?:st|nd|rd|th)?"
    r"(?P<after>(?: (?:one|option|please|pls|then|maybe|thanks|i think|i guess)|[个号项种吧啦啊呀]|好了|就行)*)"
)
_LONE_DIGIT = re.compile(r"(?<![a-z\d])\d(?!\w)")
_OBJECTS = re.compile(
    r"\b(?:not (?:th(?:at|is)(?: one)?|it)(?= ?[,.!]|$)|not what i|wrong (?:one|scene)|i meant|(?:change|put) it back"
    r"|i (?:didn'?t|did not|never) (?:ask|mean|choose|pick))"
    r"|不是[这那我]|不要[这那]个|[选点搞弄]错|理解错|我[可又]?没(?:有|说)?[让要叫选]|[改换变文]回[来去]"
)
_ORDERS_A_LEVEL = re.compile(
    r"(?:(?:(?:no|ok|please|pls|just|can you|could you) )*(?:set|change|switch|put|make|move)\b.* "
    r"|[^别不没么啥]*[改调设换降升][^别不没么啥]*)(?P<level>[ab][12]|c1)(?: please| pls| level|[吧啊呀])*"
)

_LACKING = "es pt fr de it ru uk pl tr ar fa hi bn ur id vi th ja ko"
_OTHER_SCRIPT = re.compile(r"[\u0400-\u06ff\u0900-\u0e7f\u3040-\u30ff\uac00-\ud7af]")
"""Cyrillic to Arabic, Devanagari to Thai, kana and Hangul."""
_LEAST_OF_A_SCRIPT = 3
"""Fewer of its letters may be a smiley."""


def place_in(text: str) -> tuple[int, list[str]] | None:
    """With the other clauses, as in 不太会，选第一个吧. A second number or a question leaves it open."""
    clauses = [clause for each in _BREAK.split(tidy(text)) if (clause := each.strip())]
    picks = [found for each in clauses if (found := _PLACE.fullmatch(each))]
    if len(picks) != 1 or re.search("[?？吗]", text):
        return None
    pick, rest = picks[0], [each for each in clauses if each != picks[0][0]]
    if pick["place"].isdecimal():
        return None if any(map(_LONE_DIGIT.search, rest)) else (int(pick["place"]), rest)
    is_a_mere_word = rest and not pick["after"] and pick["before"] in ("", "第")  # “First, a question”
    is_any = pick["place"] in ("one", "一") and pick[0] != pick["place"] and not re.search("number|option|第", pick[0])
    return None if is_a_mere_word or is_any else (_PLACES[pick["place"]], rest)


def is_objection(text: str) -> bool:
    """To what the tutor has just done."""
    return _OBJECTS.search(tidy(text)) is not None


def level_told(text: str, *, is_asked: bool) -> Level | None:
    """The longest phrase decides, so “not fluent” is not “fluent”. Blocks."""
    levels = _levels(is_asked=is_asked)
    denials = [each for each in levels if {"no", "not"} & {*each.split()}]
    found = [*found_in(wanted_in(text), levels), *found_in([tidy(text)], denials)]
    return levels[max(found, key=len)] if found else None


def level_ordered(text: str) -> Level | None:
    """As in “set it to A2”, and not in “I hope to reach B2”. Blocks."""
    orders = [found for clause in wanted_in(text) if (found := _ORDERS_A_LEVEL.fullmatch(clause))]
    return Level(orders[-1]["level"].upper()) if orders else None


def is_in_another_script(text: str) -> bool:
    return len(_OTHER_SCRIPT.findall(text)) >= _LEAST_OF_A_SCRIPT


def names_another_language(text: str) -> bool:
    """One that the tutor lacks. “Japanese food” is none. The first call blocks."""
    return _other_languages().search(tidy(text).translate(str.maketrans("ñêç", "nec"))) is not None


@cache
def _levels(*, is_asked: bool) -> dict[str, Level]:
    lines = (files(__package__) / "levels.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(": ") for line in lines if line[0] != "#")
    usable = ((Level(level), said.replace(";", "|") if is_asked else said.partition(";")[0]) for level, said in rows)
    return {each: level for level, said in usable for each in listed(said)}


@cache
def _other_languages() -> re.Pattern[str]:
    own, english, chinese = (
        "|".join(tidy(Locale(asker or code).languages[code]) for code in _LACKING.split()) for asker in ("", "en", "zh")
    )
    own = own.translate(str.maketrans("ñêç", "nec")).replace("|indonesia|", "|bahasa|")
    spoken = rf"(?:^|[,.!?] ?|\b(?:speak|in|use|to|have|understand) )(?:{english})"
    return re.compile(rf"{own}|{chinese}|{spoken}(?= ?[,.!?]|$| (?:please|pls|version|language|only))")
