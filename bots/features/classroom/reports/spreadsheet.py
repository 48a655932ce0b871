"""The report as a CSV file for Excel: a row for each learner and piece of work."""

import csv
import io
import re

from bots.base.locales import N_, translator
from bots.base.messages import Document
from bots.chat.presenting.corrections import error_name
from bots.features.classroom.reports import Entry, Report, Row
from bots.features.classroom.reports.phrases import DISPUTED, STATUS_NAMES, say_goal, say_list, say_notes
from scenarios.terms import Language

_COLUMNS = (
    N_("Learner"),
    N_("Date"),
    N_("Scene"),
    N_("Status"),
    N_("Goals alone"),
    N_("Goals with help"),
    N_("Goals skipped"),
    N_("Turns"),
    N_("Speaking seconds"),
    N_("Finished at"),
    N_("Stopped at"),
    N_("Errors"),
    DISPUTED,
    N_("Words read"),
    N_("Words to read"),
    N_("Words a minute"),
    N_("Points covered"),
    N_("Points to cover"),
    N_("Mark"),
    N_("Marked by the teacher"),
    N_("Notes"),
)
# Also after a separator, since an Excel that is set to semicolons begins a new cell there.
_FORMULA = re.compile(r"(?:^|(?<=[;,\t\r\n]))(?=[\s\"]*[=+\-@＝＋－＠])")
_NUMBER_LIKE = re.compile(r"\d[\d\s./:eE-]*")


def spreadsheet(report: Report, language: Language) -> Document:
    _ = translator(language)
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(map(_, _COLUMNS))
    for row in report.rows:
        writer.writerows(_cells(report, row, entry, language) for entry in (*row.carried, *row.entries.values()))
    # Without the byte order mark Excel reads the file in the system's code page, which garbles Chinese.
    name = f"class-{report.classroom.id}-{report.period.last}.csv"
    return Document(filename=name, content=table.getvalue().encode("utf-8-sig"))


def as_text(cell: str) -> str:
    """So that a spreadsheet neither runs it nor, like a student number, rounds it."""
    return f"'{cell}" if _NUMBER_LIKE.fullmatch(cell) else _FORMULA.sub("'", cell)


def _cells(report: Report, row: Row, entry: Entry, language: Language) -> list[object]:
    _, figures = translator(language), entry.figures
    effort, kinds = entry.effort, dict.fromkeys(error.type for error in entry.errors)
    return [
        as_text(row.name),
        entry.piece.day,
        as_text(entry.piece.title.say(language)),
        _(STATUS_NAMES[entry.status]),
        *(effort.alone, effort.helped, effort.skipped, effort.turns, effort.spoken_seconds),
        f"{entry.finished_at.astimezone(report.classroom.timezone):%Y-%m-%d %H:%M}" if entry.finished_at else "",
        as_text(say_goal(entry.stopped_at, language)) if entry.stopped_at else "",
        say_list([error_name(kind, language) for kind in kinds], language),
        as_text(" | ".join(f"{each.said} → {each.mended}" for each in entry.disputed)),
        *((figures.words_read, figures.words, figures.pace) if figures.words else ("", "", "")),
        *((figures.points_covered, figures.points) if figures.points else ("", "")),
        "" if entry.mark is None else entry.mark,
        "" if entry.teachers_mark is None else "✓",
        say_list(say_notes(entry, report.classroom.id, language), language),
    ]
