"""Puts quotes around each text in a scene file, so that YAML reads its layout and none of its words.

YAML takes a comma, a `#` or a colon in a sentence for syntax, and a Chinese keyboard's `，：｛｝` for words. The schema
says where text is expected and which names may follow it, which is enough to tell the two apart. The result has the
same lines as the source, and no comments.
"""

import re
from itertools import groupby

from scenarios import causes
from scenarios.punctuation import Reading, read_commas
from scenarios.reader import ATOM, CLOSERS, COMMAS, GAP, NAME, NEXT_LINE, REST, SPACES, Plain, Reader, Slot, in_quotes
from scenarios.shapes import WORDS, Form, Shape
from scenarios.terms import fold

_LINE_END = re.compile(r"[^\S\n]*+(?:#.*)?$", re.MULTILINE)
_WIDE_COMMENT = re.compile(r" *+＃(?!\d).*")
_DIRECTIVE = re.compile(r"(?:---|\.\.\.)(?!\S).*|%.*")

_DASH = re.compile(r"-(?!\S) *")
_BULLET = re.compile(r"(?:[-－–—•·](?![\d-])|\*(?= )) *")
_LONG_NAME_MARK = re.compile(r"[?:] +")

_NAME_END = r" *+(?::(?!\S)|：|:(?=[\u3400-\u9fff\"“]))"
_NAME_IN_PLACE_OF_TEXT = re.compile(r"([a-z_]{1,40}) *+:(?!\S)")
_NAME_ON_A_LINE = re.compile(rf"([^\s#{{｛\[［【].{{0,600}}?){_NAME_END}")
_NAME_IN_BRACKETS = re.compile(rf"([^\s,{{}}\[\]][^\n,{{}}]{{0,600}}?){_NAME_END}")
_COLON = re.compile(" *+[:：]")

_PROPERTIES = re.compile(r"(?:(?:&[\w-]++|!!\w++)(?!\S) *)*+", re.ASCII)
_ALIAS = re.compile(r"\*[\w-]++(?= *+(?:[,\]}#]|$))", re.ASCII | re.MULTILINE)
_BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}(?=[^\S\n]*+(?:$|#))", re.MULTILINE)

_OPENERS = "{｛[［【"
_OPENS_FIELDS = re.compile(r"[{｛]\s*+(?:#|[\"'“]?\w+[\"'”]? *[:：]|(?i:en|zh)\b)|\[\s*?$", re.MULTILINE)
_AFTER_A_VALUE = re.compile(rf"{_LINE_END.pattern}| *+[,，] *+(?:$|[\"“])", re.MULTILINE)
_AFTER_AN_ITEM = re.compile(rf"[^\S\n]*+(?:[{COMMAS}}}｝\]］】#]|$|\w+ *[:：])", re.MULTILINE)


def quote_texts(source: str, shape: Shape) -> str:
    """Raises `UnreadableError` where the author may have meant either of two things."""
    return _Quoter(source, shape).run()


class _Quoter(Reader):
    def __init__(self, source: str, shape: Shape) -> None:
        super().__init__(source)
        self.written: list[tuple[int, str]] = []
        """Each piece of the result, with the place in the source that it stands for."""
        self.slots = [Slot(shape, shape, -1)]

    def run(self) -> str:
        while self.at < len(self.source):
            self._line()
            self.take(_LINE_END)
            self._copy(REST)  # whatever is left is a fault, which YAML will name
            self.at += 1
        parts, row = [], 0
        for position, text in sorted(self.written, key=lambda each: each[0]):
            parts += ["\n" * (self.row(position) - row), text]
            row = self.row(position) + text.count("\n")
        return "".join(parts) + "\n"

    def _write(self, text: str, position: int) -> None:
        self.written.append((position, text))

    def _copy(self, pattern: re.Pattern[str]) -> bool:
        if match := self.take(pattern):
            self._write(match[0], match.start())
        return match is not None

    def _write_plain(self, plain: Plain, slot: Slot) -> None:
        is_blank = plain.text in ("~", "null") or not plain.text
        self._write("~" * bool(plain.text or slot.closer) if is_blank else in_quotes(plain.text), plain.start)

    def _line(self) -> None:
        if self.sees(_LINE_END) or self.take(_WIDE_COMMENT) or self._copy(_DIRECTIVE):
            return
        start = self.at
        self._copy(SPACES)
        if "\t" in self.source[start : self.at]:
            raise self.fault(causes.TAB, start)
        column = self.at - start
        self._leave(column)
        while width := self._dash(column):
            column += width
        self._copy(_PROPERTIES)
        among = self.slots[-1].shape
        if (name := self._name(among, _NAME_IN_PLACE_OF_TEXT if among.is_prose else _NAME_ON_A_LINE)) is not None:
            self.slots.append(Slot(among.inside(name), among, column))
        self._value(self.slots[-1])

    def _leave(self, column: int) -> None:
        while (last := self.slots[-1]).column >= column:
            if last.column == column and last.shape.form is Form.LIST and self.sees(_BULLET):
                return  # a list may stand at its name's own column
            self.slots.pop()

    def _dash(self, column: int) -> int:
        """How wide the mark before an item is, if there is one."""
        among = self.slots[-1].shape
        if mark := self.take(_DASH) or (among.form is Form.LIST and self.take(_BULLET)):
            written, shape = "-" + (mark[0][1:] or " "), among.inside()
        elif mark := among.form is Form.PAIRS and self.take(_LONG_NAME_MARK):
            written, shape = mark[0], WORDS if "?" in mark[0] else among.inside()
        else:
            return 0
        self.take(SPACES)
        self._write(written, mark.start())
        self.slots.append(Slot(shape, among, column))
        return len(written)

    def _name(self, among: Shape, unknown: re.Pattern[str]) -> str | None:
        """A field's name is known by the schema however it is typed; any other has to match `unknown`."""
        start = self.at
        if written := self.quoted(_COLON, len(self.source)):
            name = written[1:-1]
            if unknown is _NAME_IN_PLACE_OF_TEXT and fold(name) not in among.fields:
                self.at = start
                return None
            self.take(_COLON)
        elif match := self.take(NAME if self.is_at_field(among, start) else unknown):
            name, written = match[1], in_quotes(" ".join(match[1].split()))
        else:
            return None
        self._write(f"{written}: ", start)
        return name

    def _value(self, slot: Slot) -> None:
        self.take(SPACES)
        self._copy(_PROPERTIES)
        if self._copy(_BLOCK_HEADER):
            self.take(_LINE_END)
            while (below := self.sees(NEXT_LINE)) and len(below[1]) > slot.column:
                self._copy(NEXT_LINE)
        elif plain := self._unless_plain(slot):
            self._write_plain(plain, slot)

    def _unless_plain(self, slot: Slot) -> Plain | None:
        """Writes a value. Text without quotes is handed back instead, as in a list it may be only a piece."""
        start = self.at
        if self._copy(_ALIAS):
            return None
        if self.is_at(_OPENERS) and not (slot.shape.is_prose and self._is_bracketed_text(slot)):
            self._collection(slot)
        elif quoted := self.quoted(_AFTER_AN_ITEM if slot.closer else _AFTER_A_VALUE, slot.column):
            self._write(quoted, start)
        else:
            return self.plain(slot)
        return None

    def _is_bracketed_text(self, slot: Slot) -> bool:
        """As in “[Your name] is fine” and “【提示】”."""
        if self.sees(_OPENS_FIELDS):
            return False
        whole, ending = self.sees(ATOM), _AFTER_AN_ITEM if slot.closer else _LINE_END
        if whole is None or self.is_at("【［"):
            return True
        return len(whole[0]) > 1 and not ending.match(self.source, whole.end())

    def _collection(self, slot: Slot) -> None:
        opened, among = self.at, slot.shape
        opener, closer = ("{", "}") if self.is_at("{｛") else ("[", "]")
        self._write(opener, opened)
        self.at += 1
        item, pieces = Slot(among.inside(), among, slot.column, closer), []
        while self.take(GAP) and not self.is_at(CLOSERS[closer]):
            if closer == "}" and self.at < len(self.source):
                item = Slot(among.inside(self._name_in_brackets(item)), among, slot.column, closer)
            self._copy(_PROPERTIES)
            pieces.append(plain := self._unless_plain(item))
            if plain is None:
                self._write(",", self.at - 1)
            self._pass_comma(item, opened)
        self._write_pieces(pieces, item)
        self._write(closer, self.at)
        self.at += 1

    def _name_in_brackets(self, slot: Slot) -> str:
        start = self.at
        if (name := self._name(slot.among, _NAME_IN_BRACKETS)) is None:
            text = re.split("[,}｝\n]", self.source[start : start + 40])[0]
            raise self.fault(causes.NO_NAME.about(text=text), start)
        self.take(GAP)
        return name

    def _pass_comma(self, slot: Slot, opened: int) -> None:
        """Before a field's name, the comma may have been forgotten."""
        self.take(SPACES)
        self.take(_LINE_END)
        self.take(GAP)
        is_indented = self.at - self.line_starts[self.row(self.at)] > slot.column
        if self.is_at(COMMAS):
            self.at += 1
        elif not self.is_at(CLOSERS[slot.closer]) and not (is_indented and self.is_at_field(slot.among, self.at)):
            raise self.fault(causes.UNCLOSED.about(opener=self.source[opened], closer=slot.closer), opened)

    def _write_pieces(self, pieces: list[Plain | None], slot: Slot) -> None:
        holds_sentences = slot.closer == "]" and slot.shape.form is Form.TEXT
        for has_text, group in groupby(pieces, key=lambda piece: bool(piece and piece.text)):
            plains = [piece for piece in group if piece]
            for plain in self._sentences(plains) if has_text and holds_sentences else plains:
                self._write_plain(plain, slot)
                self._write(",", plain.start)

    def _sentences(self, pieces: list[Plain]) -> list[Plain]:
        found = pieces[:1]
        for piece, reading in zip(pieces[1:], read_commas([each.text for each in pieces]), strict=True):
            last = found[-1]
            between = self.source[last.end : piece.start]
            joined = Plain(last.start, piece.end, f"{last.text}{between}{piece.text}".replace("\n", " "))
            if reading is Reading.UNCLEAR and "\n" not in between:
                raise self.fault(causes.UNCLEAR_COMMA.about(text=joined.text), piece.start)
            if reading is Reading.TEXT and "#" not in between:
                found[-1] = joined
            else:
                found.append(piece)
        return found
