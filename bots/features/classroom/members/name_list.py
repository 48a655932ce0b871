"""The pupils' names and student numbers in a class list, as a teacher pastes or types it."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import chain, pairwise, repeat, takewhile, zip_longest

from bots.base.locales import N_, Translate
from bots.base.rich_text import Rich, fill
from bots.features.classroom.members.name_fields import STAFF, Field, Kind, fields, unpadded
from storage.classroom.rosters import Line
from tutor.text.dictionary import simplified
from tutor.text.words import has_chinese, plain

MAX_NAMES = 500
MAX_NAME_LENGTH = 60
MAX_NUMBER_LENGTH = 24

_DELIMITERS = "\t|,;"
_NAME_HEADING = re.compile(
    r"(?:学生|学员|同学|孩子|幼儿|考生|student|pupil|learner|child)?s?"
    r"(?:(?P<other>英文名字?|英文姓名|拼音|姓名拼音|(?:english|preferred|nick)name|pinyin)+"
    r"|(?P<family>姓氏?|(?:last|family|sur)name)|(?P<given>名|(?:first|given|fore)name)"
    r"|(?P<whole>中文名字?|(?:中文)?姓名|名字|(?:full|chinese|students?)?names?|学生|学员|student|pupil)+)\d?"
)
_NUMBER_HEADING = re.compile(r"(?:(?:学生|学员|班内)?学号|学[生员]编?号|(?:student|pupil)s?(?:id|no|number)+|id)+\d?")
_CLASS_HEADING = re.compile(r"(?:所在|行政)?班级?(?:名称)?|班别|class")
_PARENTS = re.compile(r"家长|监护人|父亲|母亲|联系人|parent|guardian|contact", re.IGNORECASE)
_UNHEADED_NUMBER = re.compile(r"(?!1[3-9]\d{9}$)[A-Za-z]{0,3}\d{5,12}|0\d{2,3}")
"""Before a name, it is neither the row's number nor a phone's."""
_HEADING_AMONG_WORDS = re.compile(
    r"(?:(?:student|pupil|parent|guardian|father|mother|teacher|english|chinese|full|first|last|family|given)'?s? )+"
    r"(?:name|id|no|number|list|roster)|\S+",
    re.IGNORECASE,
)
_PERSONAL = (Kind.SEX, Kind.NUMBER, Kind.DATA)
_NAMELIKE = (Kind.NAME, Kind.MAYBE, Kind.WORD, Kind.PROSE)


class Cause(Enum):
    NO_NAMES = N_("I found no names in that. Put one name on each line.")
    RUN_TOGETHER = N_("Line {line}: I can't tell where each name ends in “{text}”. Put one name on each line.")
    NAME_OR_NOT = N_(
        "Line {line}: I can't tell whether “{text}” is a pupil. If so, put a number before it; if not, leave it out."
    )
    ONE_OR_TWO = N_(
        "Line {line}: I can't tell which of “{text}” are pupils. Paste the headings too, or only the pupils' names."
    )
    ROUNDED = N_(
        "Line {line}: the spreadsheet has rounded a student number to “{text}”. Format that column as text, and "
        "enter the numbers again."
    )
    TOO_MANY = N_("A roster can have {limit} names at most.")
    LONG_NAME = N_("“{text}…” is too long for a name. Put one name on each line.")
    LONG_NUMBER = N_("“{text}…” is too long for a student number, which can have {limit} characters.")
    OLD_FORMAT = N_(
        "That is an old .xls file, or has a password. In Excel or WPS, choose Save As, then .xlsx with no password."
    )
    UNREADABLE = N_("I can't open that file. In Excel or WPS, choose Save As, then .xlsx or CSV.")
    TOO_LARGE = N_("A roster's file can be {limit} KB at most. Copy the names and numbers into a new one.")
    UNPACKS_TOO_LARGE = N_("That file unpacks to over {limit} MB. Copy the names and numbers into a new one.")
    TOO_MANY_ROWS = N_("That file has over {limit} rows. Copy this class's into a new one.")
    TOO_MANY_SHEETS = N_("That file has over {limit} sheets or classes. Copy this class's into a new one.")


class NameListError(ValueError):
    def __init__(self, cause: Cause, line: int = 0, text: str = "", limit: int = 0) -> None:
        super().__init__(cause, line, text)
        self.cause, self.line, self.text, self.limit = cause, line, text, limit

    def explain(self, translate: Translate) -> Rich:
        return fill(translate(self.cause.value), line=self.line, text=self.text[:40], limit=self.limit)


@dataclass(frozen=True)
class _Header:
    delimiter: str | None
    """None where spaces part the columns, so that an empty cell leaves no trace."""
    pupils: tuple[dict[str, int], ...]
    """For each pupil on a row, the column of each part of their name."""
    width: int
    numbers: tuple[int, ...]
    """The columns of those pupils' student numbers."""
    group: int | None
    """The column of their class."""


@dataclass(frozen=True)
class _Row:
    line: int
    text: str
    fields: tuple[Field, ...]
    header: _Header | None

    @property
    def is_numbered(self) -> bool:
        first, *rest = self.fields
        return first.kind in (Kind.NUMBER, Kind.DATA) and any(each.kind in _NAMELIKE for each in rest)

    @property
    def names(self) -> list[Field]:
        return [each for each in self.fields if each.kind is Kind.NAME]


@dataclass(frozen=True)
class _Habits:
    """What most rows do, which settles what one row alone leaves open."""

    is_one_line: bool
    several_to_a_row: bool
    names_parents: bool
    repeated: frozenset[str]
    """What stands after many names is a remark or a class, whatever it looks like."""

    @classmethod
    def of(cls, rows: Sequence[_Row]) -> "_Habits":
        chinese = [[each.text for each in row.names if each.is_chinese] for row in rows]
        pairs = [names for names in chinese if len(names) > 1]
        counts = Counter(text for row in rows for text in {each.text for each in row.fields})
        leading = {row.names[0].text for row in rows if row.names}
        everywhere = {text for text, count in counts.items() if count == len(rows) > 2 and len(leading) > 1}
        if len(leading) == 1 and all(len(row.names) > 1 for row in rows) and len(rows) > 2:
            everywhere = leading
        return cls(
            is_one_line=len(rows) == 1,
            several_to_a_row=2 * len(pairs) >= len(rows),
            names_parents=len(pairs) > 1 and 2 * sum(a[0] == b[0] for a, b, *_ in pairs) > len(pairs),
            repeated=frozenset(everywhere | {text for text, count in counts.items() if count > 1} - leading),
        )


@dataclass(frozen=True)
class _Person:
    text: str
    start: int
    end: int
    """The row's fields that hold the name."""


def read_list(pasted: str) -> list[Line]:
    """The pupils in their order, namesakes included. Raises `NameListError` rather than guess, or return none."""
    if not (lines := [line for _group, line in _pupils(pasted)]):
        raise NameListError(Cause.NO_NAMES)
    return lines


def read_classes(pasted: str) -> dict[str, list[Line]]:
    """By what the column of classes says, if there is one."""
    classes: dict[str, list[Line]] = {}
    for group, line in _pupils(pasted):
        classes.setdefault(group, []).append(line)
    return classes


def has_heading(pasted: str) -> bool:
    return any(_header(text) for _line, text in _lines(pasted))


def check(lines: Sequence[Line]) -> None:
    """Raises `NameListError` if they are more than a roster can hold."""
    if len(lines) > MAX_NAMES:
        raise NameListError(Cause.TOO_MANY, limit=MAX_NAMES)
    for name, number in lines:
        if len(name) > MAX_NAME_LENGTH:
            raise NameListError(Cause.LONG_NAME, text=name)
        if len(number) > MAX_NUMBER_LENGTH:
            raise NameListError(Cause.LONG_NUMBER, text=number, limit=MAX_NUMBER_LENGTH)


def _pupils(pasted: str) -> Iterator[tuple[str, Line]]:
    """Each with their class, which a merged cell gives only once. A row that is repeated, number and all, is one."""
    rows = _below_the_title(list(_rows(pasted)))
    habits, group, seen = _Habits.of(rows), "", set()
    for row in rows:
        lines = _pupils_in(row, habits)
        if lines and row.header and row.header.delimiter:
            group = _cell(_cells(row.text, row.header.delimiter), row.header.group).strip() or group
        for line in lines:
            if not (line.number and (group, line) in seen):
                seen.add((group, line))
                yield group, line


def _rows(pasted: str) -> Iterator[_Row]:
    header, above = None, ""
    for line, text in _lines(pasted):
        if found := _header(text):
            header = _header(_stacked(above, text)) or found
        elif cut := _without_label(_with_group_labels(fields(text))):
            yield _Row(line, text, tuple(cut), header)
        above = text


def _stacked(above: str, text: str) -> str:
    """A header of two rows as one, where 姓名 under a merged 家长信息 is no pupil's."""
    delimiter = _delimiter(text)
    if not (delimiter and delimiter in above and _PARENTS.search(above)):
        return text
    cells, spanning = [], ""
    for upper, lower in zip_longest(_cells(above, delimiter), _cells(text, delimiter), fillvalue=""):
        spanning = upper or spanning
        cells.append(spanning if _PARENTS.search(spanning) else lower or upper)
    return "\t".join(cells)


def _lines(pasted: str) -> Iterator[tuple[int, str]]:
    """A spreadsheet puts quotes around a cell that has line breaks. They do not end its row."""
    text = "".join(each for each in plain(pasted) if unicodedata.category(each) != "Cf")
    text = "\n".join(text.splitlines())
    line = 1
    for row in re.findall(r'((?:(?<=[\t,;])"[^"\t]*"(?![^\t,;\n])|.)*)\n?', text):
        yield line, row.replace("\n", " ")
        line += 1 + row.count("\n")


def _cells(text: str, delimiter: str | None) -> list[str]:
    if delimiter is None:
        return _HEADING_AMONG_WORDS.findall(unpadded(text))
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])


def _cell(cells: list[str], at: int | None) -> str:
    return cells[at] if at is not None and at < len(cells) else ""


def _delimiter(text: str) -> str | None:
    return next((each for each in _DELIMITERS if each in text), None)


def _header(text: str) -> _Header | None:
    delimiter = _delimiter(text)
    unbracketed = (simplified(re.sub(r"\(.*\)", "", cell)).lower() for cell in _cells(text, delimiter))
    cells = ["".join(filter(str.isalnum, cell)) for cell in unbracketed]
    pupils: list[dict[str, int]] = []
    for column, cell in enumerate(cells):
        if (heading := _NAME_HEADING.fullmatch(cell)) and (part := heading.lastgroup):
            if not pupils or part in pupils[-1]:
                pupils.append({})
            pupils[-1][part] = column
    numbers = tuple(at for at, cell in enumerate(cells) if _NUMBER_HEADING.fullmatch(cell))
    group = next((at for at, cell in enumerate(cells) if _CLASS_HEADING.fullmatch(cell)), None)
    is_labelled_data = re.search(r":\s*\w" if delimiter and numbers else r":\s*\w|\d{4}|^\W*\d", text)
    return _Header(delimiter, tuple(pupils), len(cells), numbers, group) if pupils and not is_labelled_data else None


def _with_group_labels(row: list[Field]) -> list[Field]:
    """What stands before a colon and names is their group, unless it is a name itself: “组员：”, “Blue Team:”."""

    def is_label(field: Field, rest: list[Field]) -> bool:
        names = [each.text for each in rest if each.kind is Kind.NAME]
        if not names or ":" not in rest[0].gap or field.kind not in _NAMELIKE:
            return False
        if field.is_chinese:
            return field.kind is not Kind.NAME and (len(names) > 1 or rest[0].is_chinese)
        return len(names) > 1 and field.text.split()[-1] not in " ".join(names).split()  # else they are its parents

    return [replace(each, kind=Kind.GROUP) if is_label(each, row[at + 1 :]) else each for at, each in enumerate(row)]


def _without_label(row: list[Field]) -> list[Field]:
    """“班主任：王芳” names no pupil, nor does the end of “张三 家长：张伟”."""
    for at, (label, after) in enumerate(pairwise(row)):
        is_label = label.kind not in (Kind.NAME, Kind.NUMBER) and (":" in after.gap or at == 0)
        if is_label and STAFF.search(label.text):
            return row[:at]
    return row


def _below_the_title(rows: list[_Row]) -> list[_Row]:
    """A title or a notice stands above the header, or above the first of the numbered rows."""
    numbered = sum(row.is_numbered for row in rows)
    if any(row.header for row in rows):
        top = list(takewhile(lambda row: row.header is None, rows))
    elif numbered > 1 and 2 * numbered >= len(rows):
        top = list(takewhile(lambda row: not row.is_numbered, rows))
    else:
        top = list(takewhile(lambda row: not row.names and row.fields[0].kind is not Kind.MAYBE, rows))
        top = [row for row in top if any(each.kind in (Kind.REMARK, Kind.GROUP) for each in row.fields)]
    return [row for row in rows if row not in top or _is_only_chinese_names(row)]


def _is_only_chinese_names(row: _Row) -> bool:
    return all(each.kind in _PERSONAL or (each.kind is Kind.NAME and each.is_chinese) for each in row.fields)


def _pupils_in(row: _Row, habits: _Habits) -> list[Line]:
    header = row.header
    if header and header.delimiter and header.delimiter in row.text:
        cells = _cells(row.text, header.delimiter)
        parts = [{part: cells[at] for part, at in pupil.items() if at < len(cells)} for pupil in header.pupils]
        numbers = chain((_number(_cell(cells, at), row) for at in header.numbers), repeat(""))
        lines = [line for line in map(_line_of, parts, numbers) if line.name]
        # Sending a message trims it, so a header whose first cell is empty has slipped to the left.
        if lines or len(cells) == header.width:
            return lines
    people = _people(row, habits)
    if header and header.width > 1:
        people = people[: len(header.pupils)]
    elif len(people) > 1 and not habits.is_one_line:
        people = _pupils_among(people, row, habits)
    if doubtful := next((each for each in people if _runs_together(each, habits)), None):
        raise NameListError(Cause.RUN_TOGETHER, row.line, doubtful.text)
    return [Line(person.text, _number_beside(person, row)) for person in people] or list(map(Line, _lone_name(row)))


def _line_of(cells: dict[str, str], number: str) -> Line:
    """Beside a student number, even what reads as a remark is a name: 王的卢, Miss Okoro."""
    as_written = " ".join(cells.get("whole", "").split()) if number.isascii() and number else ""
    return Line(_from_cells(cells) or (as_written if any(map(str.isalpha, as_written)) else ""), number)


def _number(cell: str, row: _Row) -> str:
    """Without the marks that make a spreadsheet keep it as text."""
    number = "".join(cell.split()).strip("='\"").removesuffix(".0")
    if re.fullmatch(r"\d[.,]\d+E\+?\d+", number, re.IGNORECASE):
        raise NameListError(Cause.ROUNDED, row.line, number)
    return number if any(map(str.isdigit, number)) else ""


def _number_beside(person: _Person, row: _Row) -> str:
    """Where there are no cells to count: a heading next to the name's says which side it is on."""
    header, texts = row.header, ["", *(each.text if each.kind in _PERSONAL else "" for each in row.fields), ""]
    before, after = texts[person.start], texts[person.end + 1]
    if not (header and header.numbers):
        return before if not header and _UNHEADED_NUMBER.fullmatch(before) else ""
    columns, at = header.pupils[0].values(), header.numbers[0]
    beside = before if at == min(columns) - 1 else after if at == max(columns) + 1 else ""
    return "" if re.fullmatch(r"1[3-9]\d{9}", beside) else _number(beside, row)


def _from_cells(cells: dict[str, str]) -> str:
    """Under a heading, anything but a number or a remark is a name."""
    parts = {part: [each.text for each in fields(cell) if each.kind in _NAMELIKE] for part, cell in cells.items()}
    halves = cells.get("family", "").strip() + cells.get("given", "").strip()
    if "whole" not in cells and (joined := fields(halves)) and joined[0].is_chinese:
        parts = {"whole": [halves], "other": parts.get("other", [])}
    return " ".join(text for part in parts.values() for text in _without_remark(part))


def _without_remark(texts: list[str]) -> list[str]:
    return texts[:1] + [text for text in texts[1:] if not has_chinese(text)]


def _people(row: _Row, habits: _Habits) -> list[_Person]:
    people: list[_Person] = []
    for at, field in enumerate(row.fields):
        before = people[-1] if people and people[-1].end == at else None
        if before and _is_same_person(row, at, habits):
            people[-1] = _Person(f"{before.text} {field.text}", before.start, at + 1)
        elif _is_a_pupil(row, at, habits, is_first=not people):
            people.append(_Person(field.text, at, at + 1))
    return people


def _is_same_person(row: _Row, at: int, habits: _Habits) -> bool:
    """As in “张三 Tom”, “Tom 张三” and “Lee, Ann”."""
    before, field = row.fields[at - 1 : at + 1]
    if field.kind is not Kind.NAME or re.search("[、;]", field.gap):
        return False
    is_listed = "," in field.gap and (habits.is_one_line or len(row.names) > 2)
    if before.is_chinese != field.is_chinese:
        return not is_listed and field.is_chinese != row.names[0].is_chinese
    is_half = not field.is_chinese and " " not in before.text and len(row.names) == 2
    return is_half and not is_listed and "(" not in field.gap and "-" not in field.gap


def _is_a_pupil(row: _Row, at: int, habits: _Habits, *, is_first: bool) -> bool:
    field, before = row.fields[at], row.fields[at - 1] if at else None
    if field.text in habits.repeated and len(row.names) > (field.kind is Kind.NAME):
        return False
    if not is_first and re.search(r"[(\[【:]|^ ?-+ ?$", field.gap) and before and before.kind not in _PERSONAL:
        return before.kind in (Kind.GROUP, Kind.REMARK) and ":" in field.gap and field.kind is Kind.NAME
    if field.kind is Kind.NAME:
        is_one_word = not field.is_chinese and " " not in field.text
        return is_first or not is_one_word or habits.is_one_line or len(row.names) > 2 or "、" in field.gap
    is_run = habits.is_one_line or habits.several_to_a_row or "、" in row.text.partition(row.fields[0].text)[2][1:]
    follows_data = before is not None and before.kind in (Kind.SEX, Kind.DATA)
    if field.kind is Kind.MAYBE:
        return (is_run and not follows_data) or (is_first and not row.names)
    return field.kind is Kind.WORD and "、" in field.gap + "".join(each.gap for each in row.fields[at + 1 : at + 2])


def _pupils_among(people: list[_Person], row: _Row, habits: _Habits) -> list[_Person]:
    """Pupils side by side each have a number, a sex or a phone if one has. Any other name is a parent's."""
    if habits.names_parents:
        return people[:1]
    kinds = [None, *(each.kind if each.kind in _PERSONAL else None for each in row.fields), None]
    before, after = {kinds[each.start] for each in people}, {kinds[each.end + 1] for each in people}
    if before == after == {None} or (before in ({Kind.NUMBER}, {Kind.DATA}) and kinds[people[0].start] is not None):
        return people
    if len(after) == 1 and None not in after:
        return people
    if any(kinds[people[0].end + 1 : people[1].start + 1]):
        return people[:1]
    raise NameListError(Cause.ONE_OR_TWO, row.line, " ".join(each.text for each in people))


def _runs_together(person: _Person, habits: _Habits) -> bool:
    return habits.is_one_line and person.text.isascii() and len(re.findall(r"\b[A-Z]", person.text)) > 3


def _lone_name(row: _Row) -> list[str]:
    """A row with nothing that looks like a name is a title or a total, unless its place says otherwise."""
    field = next((each for each in row.fields if each.kind not in (Kind.NUMBER, Kind.DATA, Kind.GROUP)), None)
    if field is None or field.kind not in _NAMELIKE:
        return []
    if field.kind is Kind.PROSE:
        raise NameListError(Cause.RUN_TOGETHER, row.line, field.text)
    if row.is_numbered or row.header:
        return [field.text]
    raise NameListError(Cause.NAME_OR_NOT, row.line, field.text)
