"""Moves through a scene file, and finds where each text in it ends."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace

from scenarios import causes
from scenarios.causes import Cause, UnreadableError
from scenarios.punctuation import CHINESE, Reading, read_hash
from scenarios.shapes import Form, Shape
from scenarios.terms import LONGEST_TEXT, fold

COMMAS = ",，、;；"
CLOSERS = {"}": "}｝", "]": "]］】", "": ""}

SPACES = re.compile(r"[^\S\n]*+")
GAP = re.compile(r"(?:\s|#(?!\d).*)*+")
REST = re.compile(".*")
NAME = re.compile(r"(\w{1,40})[^\S\n]*+[:：]")
NEXT_LINE = re.compile(r"(?:\n[^\S\n]*+(?=\n))*+\n([^\S\n]*+)(.+)")
# Nothing inside brackets or quotes, nor the comma of 1,000, can end a text.
ATOM = re.compile(
    r'\([^()\n]*+\)|（[^（）\n]*+）|\[[^][\n]*+\]|\{[^{}\n]*+\}|【[^【】\n]*+】|｛[^｛｝\n]*+｝|“[^“”\n]*+”|(?<!\w)"[^"\n]*+"'
    r"|\d{1,2}(?:,\d{3})+(?!\d)|\d{3}(?:,000)+|[A-Za-z0-9]+|[^\S\n]+|."
)

_QUOTED = (
    re.compile(r'"(?:[^"\\]|\\.)*+"', re.DOTALL),
    re.compile(r"'(?:[^']|''|(?<=\w)'(?=\w))*+'"),
    re.compile(r'["“”＂][^"“”＂\n]*+["“”＂]'),
    re.compile(r"[‘’](?:[^‘’\n]|(?<=\w)’(?=\w))*+[‘’]"),
)
_LAYOUT = re.compile(r"-(?!\S)|\w{1,40} *+:(?!\S)|(?i:en|zh) *+[:：]")
_LANGUAGE = re.compile(r"(?i:(en|zh))(?![\w'’-])")
_LANGUAGE_WITHIN = re.compile(r"(?<![A-Za-z])(?i:en|zh) *+[:：]")
_LIKE_A_NAME = re.compile(r"\w+ *:(?!\S)")
_END_OR_QUOTED_NAME = re.compile(r"[}｝]|[\"']\w+[\"'] *:")
_WORD_TO_TEACH = re.compile(rf"[\"'“]?[A-Za-z0-9][^{COMMAS}:：{{}}\n]{{0,80}}+[:：]")
_ANOTHER_PAIR = re.compile(rf"[A-Za-z\"']|[^{COMMAS}{{}}\n]+: ")
_STOP_WITHIN = re.compile(rf"[{COMMAS}.!?。！？] *+")


@dataclass(frozen=True)
class Slot:
    """Where a value stands."""

    shape: Shape
    among: Shape
    column: int
    """Of the name or the dash that it comes under."""
    closer: str = ""
    """Of the brackets around it."""


@dataclass(frozen=True)
class Plain:
    """Text without quotes."""

    start: int
    end: int
    text: str


def in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


class Reader:
    def __init__(self, source: str) -> None:
        self.source, self.at = source, 0
        self.line_starts = [0, *(each.end() for each in re.finditer("\n", source))]

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.source, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := self.sees(pattern):
            self.at = match.end()
        return match

    def is_at(self, characters: str) -> bool:
        return self.at < len(self.source) and self.source[self.at] in characters

    def is_at_field(self, among: Shape, position: int) -> bool:
        name = NAME.match(self.source, position)
        return name is not None and fold(name[1]) in among.fields

    def row(self, position: int) -> int:
        return bisect_right(self.line_starts, position) - 1

    def fault(self, cause: Cause, position: int) -> UnreadableError:
        return UnreadableError(cause, self.row(position) + 1)

    def quoted(self, followed_by: re.Pattern[str], column: int) -> str | None:
        """A text in quotes of any kind, as YAML wants it. In `"Hi," she said.` the quotes are part of the text."""
        for kind, pattern in enumerate(_QUOTED):
            match = self.sees(pattern)
            if not match or not followed_by.match(self.source, match.end()):
                continue
            if any(len(row[1]) <= column and _LAYOUT.match(row[2]) for row in NEXT_LINE.finditer(match[0])):
                continue  # a quote left open has run on to the next one
            self.at, inner = match.end(), match[0][1:-1]
            return match[0] if kind == 0 else in_quotes(inner.replace("''", "'") if kind == 1 else inner)
        return None

    def plain(self, slot: Slot) -> Plain:
        if slot.shape.form is Form.LIST and not self.is_at("#"):  # a lone item, as a `passage` may be
            slot = replace(slot, shape=slot.shape.inside())
        start = end = self.at
        while self._goes_on(slot, start):
            if (atom := self.take(ATOM)) and not atom[0].isspace():
                end = self.at
            if end - start > causes.LONGEST_RAW_TEXT:
                raise self.fault(causes.FAR_TOO_LONG, start)
        self.at, text = end, " ".join(self.source[start:end].split("\n"))
        if slot.shape.is_prose:
            self._check(text, slot, start)
        return Plain(start, end, text)

    def _goes_on(self, slot: Slot, start: int) -> bool:
        if self.is_at("\n") and not self._wraps(slot, start):
            return False
        if self.at == len(self.source) or self.is_at(CLOSERS[slot.closer]):
            return False
        if self.is_at("#") and (self.at == start or self.source[self.at - 1].isspace()):
            return self._is_hash_in_text(slot, start)
        if slot.closer and self.is_at(COMMAS):
            return not self._is_separator(slot, start)
        is_after_word = self.at > start and not self.source[self.at - 1].isalnum()
        return not (slot.closer and is_after_word and self.sees(_LANGUAGE) and self.is_at_field(slot.among, self.at))

    def _wraps(self, slot: Slot, start: int) -> bool:
        """Moves to the next line if the text carries on there."""
        below = self.sees(NEXT_LINE)
        if self.at == start or not below or len(below[1]) <= slot.column or re.match(r"#(?!\d)", below[2]):
            return False
        if slot.closer and self.is_at_field(slot.among, below.start(2)):
            return False
        if _LAYOUT.match(below[2]) and (slot.among.form is Form.LIST or not below[2].startswith("-")):
            raise self.fault(causes.TOO_FAR_IN, below.start(2))
        self.at = below.start(2)
        return True

    def _is_hash_in_text(self, slot: Slot, start: int) -> bool:
        before, (after, line_break, below) = self.source[start : self.at], self._ahead(self.at + 1).partition("\n")
        next_line = NEXT_LINE.match(line_break + below)
        heads_a_block = not before and next_line and len(next_line[1]) > slot.column
        if not slot.shape.is_prose or heads_a_block:
            return False
        reading = read_hash(before, after)
        if reading is Reading.UNCLEAR:
            raise self.fault(causes.UNCLEAR_HASH.about(text=f"#{after[:20]}"), self.at)
        return reading is Reading.TEXT

    def _ahead(self, position: int) -> str:
        return self.source[position : position + LONGEST_TEXT]

    def _is_separator(self, slot: Slot, start: int) -> bool:
        if not slot.shape.is_prose:
            return True
        is_narrow, is_in_chinese = self.is_at(","), CHINESE.search(self.source, start, self.at) is not None
        if slot.closer == "]":
            return is_narrow or not (self.is_at(";") or (is_in_chinese and slot.shape.form is Form.TEXT))
        rest = GAP.sub("", self._ahead(self.at + 1), count=1)
        if name := NAME.match(rest) or _LANGUAGE.match(rest):
            is_slip = (
                _LIKE_A_NAME.match(rest) if is_narrow else CHINESE.search(rest, 0, name.end() + 2) and not is_in_chinese
            )
            if fold(name[1]) in slot.among.fields or is_slip:
                return True
        if slot.among.form is Form.PAIRS and (_WORD_TO_TEACH.match(rest) or (is_narrow and _ANOTHER_PAIR.match(rest))):
            return True
        # The end, a name in quotes, or a text whose name was forgotten, as in `{en: Hello, 你好}`.
        return is_narrow and bool(_END_OR_QUOTED_NAME.match(rest) or (CHINESE.match(rest) and not is_in_chinese))

    def _check(self, text: str, slot: Slot, start: int) -> None:
        """What looks like a text may be a slip of the layout."""
        if text.startswith(('"', "“")) and len(re.findall('["“”]', text)) == 1:
            raise self.fault(causes.UNCLOSED.about(opener=text[0], closer='"'), start)
        names = [name[0] for name in _LANGUAGE_WITHIN.finditer(text)]
        for stop in _STOP_WITHIN.finditer(text):
            # “Thanks. Next: the bill” is a sentence, but no sentence goes on with `next:` or `B1:`.
            if (name := NAME.match(text, stop.end())) and fold(name[1]) in slot.among.fields:
                names += [name[0]] * (name[1].islower() or name[1].isupper())
            elif slot.among.form is Form.PAIRS and (name := _WORD_TO_TEACH.match(text, stop.end())):
                names.append(name[0])
        if names:
            raise self.fault(causes.NAME_IN_TEXT.about(name=names[0]), start)
