"""A class list in an Excel workbook or a CSV file. Each sheet becomes the text that pasting it would give."""

import re
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from charset_normalizer import from_bytes

from bots.base.messages import MAX_UPLOAD_BYTES
from bots.features.classroom.members.name_list import Cause, NameListError, has_heading, read_classes
from storage.classroom.rosters import Line

SUFFIXES = (".xlsx", ".xlsm", ".csv", ".tsv", ".xls", ".et", ".ods", ".numbers")
"""Of the files that are meant as a class list, including those that we can only advise on."""
MAX_BYTES = MAX_UPLOAD_BYTES
MAX_UNPACKED_BYTES = 10 * 1024 * 1024
MAX_ROWS = 5000
"""Over all sheets."""
MAX_SHEETS = 50
COLUMNS_READ = 60

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["utf_8", "gb18030", "big5", "utf_16", "cp1252"]
_EXACT_DIGITS = 15


def read_file(content: bytes) -> dict[str, list[Line]]:
    """A list for each sheet or class in it, by that name. Raises `NameListError`."""
    if len(content) > MAX_BYTES:
        raise too_large()
    sheets = _sheets(content) if content.startswith(_ZIP) else {"": _text(content)}
    if sum(len(re.findall(r"\w.*", text)) for text in sheets.values()) > MAX_ROWS:
        raise NameListError(Cause.TOO_MANY_ROWS, limit=MAX_ROWS)
    headed = {title: text for title, text in sheets.items() if has_heading(text)}
    lists = {
        " ".join(filter(None, (title if len(headed or sheets) > 1 else "", group))): lines
        for title, text in (headed or sheets).items()
        for group, lines in read_classes(text).items()
    }
    if not lists:
        raise NameListError(Cause.NO_NAMES)
    if len(lists) > MAX_SHEETS:
        raise NameListError(Cause.TOO_MANY_SHEETS, limit=MAX_SHEETS)
    return lists


def too_large() -> NameListError:
    return NameListError(Cause.TOO_LARGE, limit=MAX_BYTES // 1024)


def _text(content: bytes) -> str:
    """Schools' systems also give the name .xls to a web page."""
    text = str(from_bytes(content, cp_isolation=_ENCODINGS).best() or "")
    if content.startswith(_OLD_OFFICE) or text.lstrip().startswith("<"):
        raise NameListError(Cause.OLD_FORMAT)
    if content and not text:
        raise NameListError(Cause.UNREADABLE)
    return text


def _sheets(content: bytes) -> dict[str, str]:
    from openpyxl import load_workbook

    try:
        # No member of a zip is unpacked beyond the size that it declares.
        if sum(each.file_size for each in ZipFile(BytesIO(content)).infolist()) > MAX_UNPACKED_BYTES:
            raise NameListError(Cause.UNPACKS_TOO_LARGE, limit=MAX_UNPACKED_BYTES // 1024**2)
        with closing(load_workbook(BytesIO(content), read_only=True, data_only=True)) as book:
            shown = [each for each in book.worksheets if each.sheet_state == "visible"]
            if len(shown) > MAX_SHEETS:
                raise NameListError(Cause.TOO_MANY_SHEETS, limit=MAX_SHEETS)
            return {each.title: text for each in shown if (text := _as_pasted(each)).strip()}
    except NameListError:
        raise
    except Exception as error:  # a damaged file raises whatever its zip or XML reader does
        raise NameListError(Cause.UNREADABLE) from error


def _as_pasted(sheet: Any) -> str:
    rows = [[_shown(cell) for cell in row] for row in sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=COLUMNS_READ)]
    if any(map(any, rows[MAX_ROWS:])):
        raise NameListError(Cause.TOO_MANY_ROWS, limit=MAX_ROWS)
    used = [at for at, column in enumerate(zip(*rows, strict=True)) if any(column)]
    return "\n".join("\t".join(row[at] for at in used) for row in rows)


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it, where 7 in the format 000 is 007. A date is of no use to a roster."""
    value = cell.value
    if value is None or cell.is_date or cell.data_type == "e":
        return ""
    if not isinstance(value, int | float) or value != int(value):
        return " ".join(str(value).replace('"', " ").split())
    if abs(value) >= 10**_EXACT_DIGITS:
        return f"{value:E}"
    picture = re.fullmatch(r'(?:"([^"]*)")?(0+)(?:_.|\\? )*(?:;.*)?', cell.number_format)
    return (picture[1] or "") + str(int(value)).zfill(len(picture[2])) if picture else str(int(value))
