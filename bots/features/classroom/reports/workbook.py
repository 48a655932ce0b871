"""The marks as an Excel workbook. It holds values only, and each sheet prints on the width of an A4 page."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import cast
from unicodedata import east_asian_width

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from bots.base.locales import N_, translator
from bots.base.messages import Document
from bots.features.classroom.reports import Entry, Report, Row, Status
from bots.features.classroom.reports.phrases import MARK_RULE, STATUS_NAMES
from bots.features.classroom.reports.totals import say_rule, total_of
from scenarios.terms import Language
from storage.classroom.invitations import Invitation

PIECES_BESIDE_TOTALS = 7
PIECES_ON_A_PAGE = 16
"""With more than these, the type would be too small to read."""
PUPILS_ON_ONE_PAGE = 60

_HEADINGS = 3
"""The row that they are in, under the title and the period."""
_FONT, _ROW_HEIGHT = "Arial", 13.5
_PIECE_WIDTH, _WIDEST, _LONGEST_TITLE = 5, 28, 36
_HEADING_FILL, _LATE_FILL, _UNDONE_FILL = "DCEEEA", "FFF0C7", "FBDDD9"
_LINE = Side("thin", color="B8C4C2")
_BOX = Border(_LINE, _LINE, _LINE, _LINE)
_KEY = N_(
    "90* is the teacher's own mark. Italic on yellow: late. Red: not done. …: still open. Blank: not set for them."
)
_COMPLETION = N_("Completion is the work done, late or not, out of the work that is done or past its due time.")


@dataclass(frozen=True)
class _Value:
    content: str | float | date | None
    format: str = "General"
    fill: str | None = None
    is_bold: bool = False
    is_italic: bool = False


@dataclass(frozen=True)
class _Column:
    heading: str
    values: Sequence[_Value]
    is_piece: bool = False

    @property
    def width(self) -> float:
        """A heading may wrap, but not within a word."""
        texts = [*self.heading.split(), *(str(each.content) for each in self.values if _is_words(each))]
        return _PIECE_WIDTH if self.is_piece else min(max(5, *map(_width, texts)) + 2, _WIDEST)


@dataclass(frozen=True)
class _Pupil:
    number: str
    name: str
    row: Row | None
    """None for a name on the roster that has not joined."""


def workbook(report: Report, language: Language) -> Document:
    """The first sheet has everything. Where that is too wide to print, its pieces are repeated on sheets that fit."""
    _, book, pupils = translator(language), Workbook(), _pupils(report)
    del book[book.sheetnames[0]]
    names = [
        _Column(_("Student number"), [_Value(each.number) for each in pupils]),
        _Column(_("Name"), [_Value(each.name) for each in pupils]),
    ]
    totals = [*names, *_totals(report, pupils, language)]
    pieces = [_piece(piece, pupils, language) for piece in report.pieces]
    heading = (report.classroom.name, f"{report.period.first} – {report.period.last}")
    notes = [say_rule(report.classroom.total_rule, language), _(_COMPLETION), _(MARK_RULE), _(_KEY)]
    if carried := _carried(pupils, language):
        notes.append(_("Work done in an earlier class counts in the totals, and has a sheet of its own."))
    fits = len(pieces) <= PIECES_BESIDE_TOTALS
    _write(book.create_sheet(_("Marks")), heading, totals + pieces, notes, printed=None if fits else len(totals))
    for start in () if fits else range(0, len(pieces), PIECES_ON_A_PAGE):
        part = pieces[start : start + PIECES_ON_A_PAGE]
        title = _("Work {first}-{last}").format(first=start + 1, last=start + len(part))
        _write(book.create_sheet(title), heading, names + part, [_(_KEY)])
    if carried:
        _write(book.create_sheet(_("Earlier class")), heading, carried, [_(_KEY)])
    book.save(content := io.BytesIO())
    return Document(filename=f"marks-{report.classroom.id}-{report.period.last}.xlsx", content=content.getvalue())


def _pupils(report: Report) -> list[_Pupil]:
    """By student number, as a school's own lists are, so that a column can be copied into one."""
    joined = [_Pupil(row.number, row.name, row) for row in report.rows]
    absent = [_Pupil(line.number, line.name, None) for line in report.not_joined]
    return sorted(joined + absent, key=lambda each: (not each.number, len(each.number), each.number))


def _totals(report: Report, pupils: list[_Pupil], language: Language) -> list[_Column]:
    _ = translator(language)
    totals = [total_of(each.row, report.classroom.total_rule) if each.row else None for each in pupils]
    scores = [_Value(each.score, "0.0", is_bold=True) if each else _Value(_("not joined")) for each in totals]
    minutes = [round(each.spoken_seconds / 60, 1) if each else None for each in totals]
    return [
        _Column(_("Total"), scores),
        _Column(_("Pieces done"), [_Value(each.done if each else None) for each in totals]),
        _Column(_("Pieces due"), [_Value(each.due if each else None) for each in totals]),
        _Column(_("Completion"), [_Value(each.completion if each else None, "0%") for each in totals]),
        _Column(_("Minutes spoken"), [_Value(each, "0.0") for each in minutes]),
    ]


def _piece(piece: Invitation, pupils: list[_Pupil], language: Language) -> _Column:
    marks = [_mark(each.row.entries.get(piece.id) if each.row else None) for each in pupils]
    title = piece.title.say(language)
    while _width(title) > _LONGEST_TITLE:
        title = f"{title[:-2]}…"
    return _Column(f"{piece.day:%m-%d} {title}", marks, is_piece=True)


def _mark(entry: Entry | None) -> _Value:
    if entry is None:
        return _Value(None)
    if entry.mark is None:
        return _Value("…")
    is_late, is_teachers = entry.status is Status.LATE, entry.teachers_mark is not None
    fill = _LATE_FILL if is_late else None if entry.is_done or entry.is_open else _UNDONE_FILL
    return _Value(entry.mark, '0"*"' if is_teachers else "0", fill, is_bold=is_teachers, is_italic=is_late)


def _carried(pupils: list[_Pupil], language: Language) -> list[_Column]:
    _ = translator(language)
    found = [(pupil, entry) for pupil in pupils if pupil.row for entry in pupil.row.carried]
    columns = [
        _Column(_("Student number"), [_Value(pupil.number) for pupil, _entry in found]),
        _Column(_("Name"), [_Value(pupil.name) for pupil, _entry in found]),
        _Column(_("Date"), [_Value(entry.piece.day, "yyyy-mm-dd") for _pupil, entry in found]),
        _Column(_("Scene"), [_Value(entry.piece.title.say(language)) for _pupil, entry in found]),
        _Column(_("Status"), [_Value(_(STATUS_NAMES[entry.status])) for _pupil, entry in found]),
        _Column(_("Mark"), [_mark(entry) for _pupil, entry in found]),
    ]
    return columns if found else []


def _write(
    sheet: Worksheet, heading: tuple[str, str], columns: list[_Column], notes: list[str], printed: int | None = None
) -> None:
    """Only the first `printed` columns go on paper, if that is given."""
    _put(sheet, 1, 1, heading[0]).font = Font(_FONT, size=15, bold=True)
    _put(sheet, 2, 1, heading[1]).font = Font(_FONT, size=10)
    for at, column in enumerate(columns, 1):
        _write_column(sheet, at, column)
    sheet.row_dimensions[_HEADINGS].height = 96 if any(each.is_piece for each in columns[:printed]) else 30
    shown, below = columns[:printed], _HEADINGS + len(columns[0].values) + 2
    for row in range(_HEADINGS + 1, below):
        sheet.row_dimensions[row].height = _ROW_HEIGHT
    for row, note in enumerate(notes, below):
        cell = _put(sheet, row, 1, note)
        cell.font, cell.alignment = Font(_FONT, size=9), Alignment(wrap_text=True, vertical="top")
        sheet.merge_cells(start_row=row, end_row=row, start_column=1, end_column=len(shown))
        # A merged cell does not grow by itself.
        sheet.row_dimensions[row].height = _ROW_HEIGHT * (1 + _width(note) // sum(each.width for each in shown))
    sheet.freeze_panes = f"C{_HEADINGS + 1}"
    sheet.sheet_view.showGridLines = False
    sheet.print_area = f"A1:{get_column_letter(len(shown))}{below + len(notes) - 1}"
    sheet.print_title_rows = f"1:{_HEADINGS}"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.paperSize, sheet.page_setup.fitToWidth = 9, 1  # 9 is A4
    sheet.page_setup.fitToHeight = int(len(columns[0].values) <= PUPILS_ON_ONE_PAGE)  # 0 is as many as it takes
    sheet.page_margins = PageMargins(left=0.4, right=0.4, top=0.4, bottom=0.4)
    sheet.print_options.horizontalCentered = True


def _write_column(sheet: Worksheet, at: int, column: _Column) -> None:
    sheet.column_dimensions[get_column_letter(at)].width = column.width
    heading = _Value(column.heading, fill=_HEADING_FILL, is_bold=not column.is_piece)
    for row, value in enumerate((heading, *column.values), _HEADINGS):
        cell = _put(sheet, row, at, value.content, value.format)
        cell.border = _BOX
        cell.font = Font(
            _FONT, size=8 if column.is_piece and value is heading else 10, b=value.is_bold, i=value.is_italic
        )
        if value is heading:
            cell.alignment = Alignment("center", "center", textRotation=90 * column.is_piece, wrap_text=True)
        else:
            cell.alignment = Alignment("center", "center", shrink_to_fit=True)
        if value.fill:
            cell.fill = PatternFill("solid", value.fill)


def _put(sheet: Worksheet, row: int, column: int, content: str | float | date | None, form: str = "General") -> Cell:
    """Text stays text, even once it is edited: `007` keeps its zeros, and `=1+1` is never run."""
    cell = cast(Cell, sheet.cell(row, column))
    if isinstance(content, str) and content:
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", content)
        cell.data_type, cell.number_format = "s", "@" if len(content) < 256 else "General"  # Excel shows more as ###
    else:
        cell.value, cell.number_format = None if content == "" else content, form
    return cell


def _is_words(value: _Value) -> bool:
    return isinstance(value.content, str | date)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
