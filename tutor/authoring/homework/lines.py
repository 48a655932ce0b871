"""Text from Word, a PDF or a phone as plain lines, without the marks of the page that it came from."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tutor.text.sounds import phones
from tutor.text.words import has_chinese, plain

HAN = "\u3400-\u9fff\uf900-\ufaff"
NO_SHORT_FORM = r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMt)(?<!\bMrs)"
"""Before a full stop, if that is to end a sentence."""

_CHARACTERS = str.maketrans(
    dict.fromkeys("“”„「」", '"')
    | dict.fromkeys("`´′", "'")
    | dict.fromkeys("‐‑", "-")
    | dict(zip("【】〔〕", "[]()", strict=True))
    | {chr(ord("①") + at): f" {at + 1}. " for at in range(20)}
    | dict.fromkeys("¹²³⁴⁵⁶⁷⁸⁹⁰", "")  # footnotes
)
_UNSEEN = ("Cc", "Cf", "Co", "Cs", "So")
_MENDS = {
    r"(?<=[A-Za-z\d\"']) ?。": ". ",
    r"(?<=[A-Za-z])、": ", ",
    r"(?<=[A-Za-z]) ?' ?(?=(?:s|t|m|re|ve|ll|d)\b)": "'",
    r"(?<=[A-Za-z\d]) +(?=[,;:!?]|\.(?![.\d]))": "",
    r"(?<=[A-Za-z][,;:!?])(?=[A-Za-z]|\d)|(?<=\d[,;:!?])(?=[A-Za-z])|(?<=[a-z\d]{2}\.)(?=[A-Z])": " ",
    r" ?(?:—+|--+|–(?!\d)) ?": " — ",
    rf"(?<=[{HAN}]) +(?=[{HAN}])": "",
}
_LINK = re.compile(r"(?:https?://|www\.)[!-~]*[\w/]", re.ASCII)
_BULLET = re.compile(r"^[•·*#>◦‣∙]+ ?|^- (?!\d+ -$)")
_NUMBER = re.compile(r"(?:^|(?<=[ ?!。]))(?:[(\[]|Q)?(\d{1,3})(?:( ?[.、:](?!\d)|[)\]]\.?)| |(?=[A-Z][a-z ])) ?(?=\D)")
_WANTS_A_NUMBER = re.compile(r"(?:\b(?:am|is|are|was|at|[Cc]lass|[Gg]rade)|'[ms]) $")
_PAGE = re.compile(
    r"[-— ]*(?:(?:page|p\.?) ?)?\d{1,3}(?: ?(?:/|of) ?\d{1,3})?[-— ]*|第 ?\d+ ?页.{0,10}|[-—_=~. ]+", re.IGNORECASE
)
_HEADING = re.compile(
    r"(?:\d{1,3} )?(?:Unit|UNIT|Module|MODULE|Lesson|LESSON|Section|SECTION|Chapter|Part|PART) ?"
    r"(?:\d+|[A-D]|[IVX]+|One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten)\b(?!,| [a-z])"
)
_INSTRUCTION = re.compile(
    r"[1-4][a-f] [A-Z].*"
    r"|(?:Listen|Read|Role-play)\b[^.]* (?:repeat|aloud|conversation|questions|passage)\b[^.]{0,20}[.:]?"
    r"|(?:New [Ww]ords|Words and [Ee]xpressions|Vocabulary)(?: in Each Unit)?:?|Words:"
)
_BROKEN_WORD = re.compile(r"\b([A-Za-z]+)-\s+(?!(?:and|or|to) )([A-Za-z]+)")
_BROKEN_LIGATURE = re.compile(r"\b([A-Za-z]*f[il]) ([a-z]+)")
_QUOTATION = re.compile(r'([.,:!?])?("[^"]*")([A-Za-z])?')
_ENDED = re.compile(rf"""{NO_SHORT_FORM}[.!?。]["')]*$""")
_LONGEST_HEADING = 70


@dataclass(frozen=True)
class Line:
    text: str
    number: int | None = None
    is_set_apart: bool = False
    """It has a number or a bullet."""


@dataclass
class Offcuts:
    """What a reader took out of a paste, or had to guess, for the teacher to check."""

    left_out: list[str] = field(default_factory=list)
    guessed: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    had_notation: bool = False


def read_lines(pasted: str, cuts: Offcuts) -> list[Line]:
    cuts.left_out += _LINK.findall(pasted)
    text = re.sub(r"\xad(?=\u200b?\s)", "-", _LINK.sub("", pasted))
    tidied = [each for line in plain(text.translate(_CHARACTERS)).splitlines() if (each := _tidy(line))]
    return list(_numbered(list(_without_furniture(tidied, cuts))))


def is_ended(text: str) -> bool:
    return _ENDED.search(text) is not None


def unbroken(text: str, cuts: Offcuts) -> str:
    """With the words joined that a line's end or a PDF's ligature has parted, and spaces around quotations."""

    def rejoined(found: re.Match[str]) -> str:
        whole, hyphened = found[1] + found[2], f"{found[1]}-{found[2]}"
        if hyphened in text or found[2][0].isupper() > found[1].isupper():
            return hyphened
        if not phones(whole):
            cuts.guessed.append(hyphened if phones(hyphened) else whole)
        return whole if phones(whole) or not phones(hyphened) else hyphened

    text = _QUOTATION.sub(lambda found: " ".join(filter(None, found.groups())), text)
    text = _BROKEN_LIGATURE.sub(lambda found: found[1] + found[2] if phones(found[1] + found[2]) else found[0], text)
    return _BROKEN_WORD.sub(rejoined, text)


def _tidy(line: str) -> str:
    spaced = " ".join(line.split())
    text = "".join(each for each in spaced if each == "°" or unicodedata.category(each) not in _UNSEEN)
    for pattern, mended in _MENDS.items():
        text = re.sub(pattern, mended, text)
    return " ".join(text.split())


def _without_furniture(lines: list[str], cuts: Offcuts) -> Iterator[str]:
    for line in lines:
        if _HEADING.match(line) and len(line) <= _LONGEST_HEADING and not re.search(r"[a-z][.?!] [A-Z]", line):
            cuts.headings.append(line)
        elif _PAGE.fullmatch(line) or _INSTRUCTION.fullmatch(line):
            cuts.left_out += [line] * any(map(str.isalnum, line))
        else:
            yield line


def _numbered(lines: list[str]) -> Iterator[Line]:
    """A number is a list's only among its neighbours: a line may well begin “12. Then”, after “He was”."""
    leading = {int(found[1]) for line in lines if (found := _NUMBER.match(line))}
    for before, line in pairwise([".", *lines]):
        found, bare = _NUMBER.match(line), _BULLET.sub("", line)
        number = int(found[1]) if found else 0
        may_stand_alone = found and found[2] and (number == 1 or is_ended(before) or has_chinese(before[-1]))
        if found and (may_stand_alone or not leading.isdisjoint({number - 1, number + 1})):
            yield from _items(Line(_BULLET.sub("", line[found.end() :]), number, is_set_apart=True), number)
        elif bare:
            yield Line(bare, is_set_apart=bare != line)


def _items(line: Line, number: int) -> Iterator[Line]:
    """A list may run on in one line."""
    start = 0
    for found in _NUMBER.finditer(line.text):
        if found[2] and int(found[1]) == number + 1 and not _WANTS_A_NUMBER.search(line.text, 0, found.start()):
            yield replace(line, text=line.text[start : found.start()].strip(), number=number)
            start, number = found.end(), number + 1
    yield replace(line, text=line.text[start:], number=number)
