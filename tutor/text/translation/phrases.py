"""Translation by a list of words and sentence frames. It knows little, but what it gives is what was said."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from tutor.text.dictionary import simplified
from tutor.text.figures import in_words
from tutor.text.words import plain

LONGEST_CLAUSE = 24

Forms = dict[str, str]
"""A piece of English by the name of its form, where "" is the plain one."""

_CLAUSE = re.compile(r"((?:\w|(?<=[a-z\d]) | (?=[a-z\d])|(?<=\d)[.,:](?=\d)|[-+$£€¥%/])+)(\W*)")
_PARTICLES = "啊呀啦哦哈"
_NOUN = re.compile(r"(?:(?P<portion>\()?(?P<article>an?)\)? )?(?P<singular>[^/]*)(?:/(?P<plural>.+))?")
_DIGITS = "一二三四五六七八九"
_NUMERAL = re.compile(
    rf"(?:([{_DIGITS}两])([百千]))|(?:([{_DIGITS}])?(十))?([{_DIGITS}])?|两|[1-9][0-9]{{0,3}}", re.ASCII
)
_COUNTS = {"several": range(2, 10_000), "hour": range(2, 13)}
"""Not from one, which takes no plural, and with which 一点 is "a little"."""


class _Part(NamedTuple):
    """Of a frame: a slot, or else some ways of writing a word."""

    slot: str
    form: str
    words: tuple[str, ...]


class _Frame(NamedTuple):
    parts: tuple[_Part, ...]
    english: str


def translate(chinese: str) -> str | None:
    """None unless every clause is known. A lone word or phrase is given as one."""
    found = clauses(chinese)
    if len(found) == 1 and not found[0].asks:
        return sentence(found[0]) or phrase(found[0].text)
    said = [sentence(clause) for clause in found]
    return " ".join(filter(None, said)) if said and all(said) else None


class Clause(NamedTuple):
    text: str
    asks: bool


def clauses(chinese: str) -> list[Clause]:
    found = _CLAUSE.findall(simplified(plain(chinese)).lower())
    return [Clause(bare, "?" in end) for text, end in found if (bare := text.replace(" ", "").rstrip(_PARTICLES))]


def sentence(clause: Clause) -> str | None:
    english = _Parse(clause.text).whole("sentence")
    if english is None or (clause.asks and not english.endswith("?")):
        return None
    return re.sub(r"(?:^|(?<=[.?] ))[a-z]", lambda first: first[0].upper(), english)


def phrase(chinese: str) -> str | None:
    parse = _Parse(chinese)
    return parse.whole("phrase") or parse.whole("noun")


class _Parse:
    def __init__(self, text: str) -> None:
        self._text = text.lower()
        self._found: dict[tuple[str, int, int], Forms] = {}

    def whole(self, slot: str) -> str | None:
        return self._filling(slot, 0, len(self._text)).get("") if len(self._text) <= LONGEST_CLAUSE else None

    def _filling(self, slot: str, start: int, end: int) -> Forms:
        if (slot, start, end) not in self._found:
            written = self._text[start:end]
            forms = _words()[slot].get(written) or _count(slot, written) or self._framed(slot, start, end)
            self._found[slot, start, end] = forms
        return self._found[slot, start, end]

    def _framed(self, slot: str, start: int, end: int) -> Forms:
        for frame in _frames()[slot]:
            for fillings in self._fits(frame.parts, start, end):
                english = frame.english.format(*(forms[form] for forms, form in fillings))
                is_plural = bool(fillings) and "plural" in fillings[-1][0]
                return {"": english, "plural" if is_plural else "singular": english}
        return {}

    def _fits(self, parts: Sequence[_Part], start: int, end: int) -> Iterator[list[tuple[Forms, str]]]:
        """Each way in which these parts cover the stretch exactly, as what fills their slots."""
        if not parts:
            yield from [[]] * (start == end)
            return
        part, rest = parts[0], parts[1:]
        for word in part.words:
            if self._text.startswith(word, start, end):
                yield from self._fits(rest, start + len(word), end)
        # The rest is tried first, so that a frame which begins with its own kind of slot has less left to fill.
        for stop in range(start + 1, end + 1) if part.slot else ():
            for others in self._fits(rest, stop, end):
                if part.form in (forms := self._filling(part.slot, start, stop)):
                    yield [(forms, part.form), *others]


def _count(slot: str, written: str) -> Forms:
    """Only numerals that are written out in full: 两三 is "two or three", and 一百五 is 150."""
    found = _NUMERAL.fullmatch(written) if slot in _COUNTS else None
    if found is None:
        return {}
    many, scale, tens, ten, ones = found.groups()

    def value(digit: str | None) -> int:
        return _DIGITS.index(digit.replace("两", "二")) + 1 if digit else 0

    if scale:
        number = value(many) * (100 if scale == "百" else 1000)
    elif ten or ones:
        number = (10 * (value(tens) or 1) if ten else 0) + value(ones)
    else:
        number = int(written.replace("两", "2"))
    return {"": in_words(f"{number:,}")} if number in _COUNTS[slot] else {}


def _noun(english: str) -> Forms:
    found = _NOUN.fullmatch(english)
    assert found
    article, singular, plural = found["article"], found["singular"], found["plural"]
    if not singular:
        return dict.fromkeys(("", "a", "kind", "plural"), plural)
    forms = dict.fromkeys(("", "a", "kind", "singular"), singular)
    if article:
        many = plural or f"{singular}s"
        forms |= {"a": f"{article} {singular}", "one": f"{article} {singular}", "many": many}
        forms["kind"] = singular if found["portion"] else many
    return forms


def listed_senses(word: str) -> list[str]:
    ways = (phrase(word), _Parse(word).whole("also"))
    return [sense for way in ways if way for sense in way.split(" / ")]


@cache
def listed_words() -> frozenset[str]:
    return frozenset({*_words()["phrase"], *_words()["noun"]})


@cache
def _words() -> defaultdict[str, dict[str, Forms]]:
    words: defaultdict[str, dict[str, Forms]] = defaultdict(dict)
    for slots, line in _lines("words.txt"):
        for chinese, english in (entry.split(" = ") for entry in line.split("; ")):
            forms = _noun(english) if slots[0] in ("noun", "span") else {"": english}
            # A learner may have the English noun already: 我要两杯latte.
            ways = [*chinese.split("|"), *([forms[""].lower().replace(" ", "")] if "goods" in slots else [])]
            for slot, way in product(slots, ways):
                words[slot].setdefault(way, forms)
    return words


@cache
def _frames() -> defaultdict[str, list[_Frame]]:
    frames: defaultdict[str, list[_Frame]] = defaultdict(list)
    for slots, line in _lines("frames.txt"):
        chinese, english = line.split(" = ")
        for slot in slots:
            frames[slot].append(_Frame(tuple(map(_part, chinese.split())), english))
    return frames


def _part(written: str) -> _Part:
    if written.startswith("{"):
        slot, _, form = written.strip("{}").partition(".")
        return _Part(slot, form, ())
    return _Part("", "", tuple(written.replace("?", "|").split("|")))


def _lines(name: str) -> Iterator[tuple[list[str], str]]:
    slots: list[str] = []
    for line in (files("tutor.text.translation") / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            slots = line.strip("[]").split()
        elif line and not line.startswith("#"):
            yield slots, line
