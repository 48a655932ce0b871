"""The report as chat messages."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, join, lines, paragraphs
from bots.base.times import say_day
from bots.chat.presenting.corrections import error_name
from bots.features.classroom.members.roster import Comparison
from bots.features.classroom.reports import Effort, Entry, Report, Row, Status, findings, phrases
from scenarios.terms import Language
from storage.classroom.invitations import Invitation
from tutor.lesson.coursework import Example

MAX_PIECES = 10
MAX_LEARNERS = 60
MAX_CONCERNS = 6
MAX_FINDINGS = 3
MAX_EXAMPLES = 2
MAX_DISPUTED = 6

_MARKS = {Status.ON_TIME: "✅", Status.LATE: "🕓", Status.UNFINISHED: "🔸", Status.MISSED: "❌", Status.OPEN: "⬜"}
_NOT_SET = "➖"


def overview(report: Report, language: Language) -> Rich:
    _ = translator(language)
    days = [f"{_named(piece, language)} · {_counted(report.statuses(piece))}" for piece in report.pieces[-MAX_PIECES:]]
    legend = "  ".join(f"{mark} {_(phrases.STATUS_NAMES[status])}" for status, mark in _MARKS.items())
    if any(len(row.entries) < len(report.pieces) for row in report.rows):
        legend += f"  {_NOT_SET} " + _("not set for them")
    changes = [f"• {phrases.say_change(each, language)}" for each in report.changed]
    return paragraphs(
        _heading(report, phrases.say_learners(len(report.rows), language), language),
        lines(*days, legend) if days else _(phrases.NOTHING_SENT),
        _section(
            _("Withdrawn, and not counted"), [_named(each, language) for each in report.withdrawn[-MAX_FINDINGS:]]
        ),
        _section(_(phrases.NEED_HELP), _concerns(report, language)),
        _section(_(phrases.COMMON_ERRORS), _errors(report, language)),
        _section(_(phrases.SOUNDS), _sounds(report, language)),
        _disputed(report.rows, language),
        _section(_(phrases.STALLS), _stalls(report, language)),
        _section(_(phrases.CHANGES), _at_most(MAX_LEARNERS, changes, language)),
        against_roster(report.against_roster, language) if report.against_roster else None,
    )


def everyone(report: Report, language: Language) -> Rich:
    _ = translator(language)
    if not (report.pieces and report.rows):
        return ()
    rows = [f"{row.name} {_marks(report, row)}{_figures(row.effort)}" for row in report.rows]
    key = _("Each learner: 🎯 goals alone/with help/skipped, 💬 turns, 🎤 speaking time")
    return lines(bold(key), *_at_most(MAX_LEARNERS, rows, language))


def one_learner(report: Report, row: Row, language: Language) -> Rich:
    _ = translator(language)
    days = [_entry(report, entry, language) for entry in [*row.carried, *row.entries.values()][-MAX_PIECES:]]
    errors = [
        lines(f"• {error_name(kind, language)} ×{len(examples)}", *_examples(reversed(examples)))
        for kind, examples in list(row.errors.items())[:MAX_FINDINGS]
    ]
    return paragraphs(
        _heading(report, row.name, language),
        paragraphs(*days) or _(phrases.NOTHING_SENT),
        _section(_(phrases.COMMON_ERRORS), errors),
        _disputed([row], language),
    )


def against_roster(comparison: Comparison, language: Language) -> Rich:
    _ = translator(language)

    def names(title: str, listed: Sequence[str]) -> Rich:
        shown = phrases.say_list(_at_most(MAX_LEARNERS, listed, language), language)
        return lines(bold(title), shown) if listed else ()

    absent = names(phrases.say_not_joined(len(comparison.absent), language), comparison.absent)
    return paragraphs(absent or _(phrases.ALL_JOINED), names(_(phrases.UNLISTED), comparison.unlisted))


def _heading(report: Report, about: str, language: Language) -> Rich:
    return lines(
        fill("📊 {name} · {about}", name=bold(report.classroom.name), about=about), report.period.say(language)
    )


def _section(title: str, items: Sequence[Rich | str]) -> Rich:
    return lines(bold(title), *items) if items else ()


def _at_most(limit: int, items: Sequence[str], language: Language) -> list[str]:
    _ = translator(language)
    return [*items[:limit], _("…and {count} besides.").format(count=len(items) - limit)] if items[limit:] else [*items]


def _counted(statuses: Counter[Status]) -> str:
    return " ".join(f"{mark}{statuses[status]}" for status, mark in _MARKS.items() if statuses[status]) or _NOT_SET


def _marks(report: Report, row: Row) -> str:
    if len(report.pieces) > MAX_PIECES:
        return _counted(row.statuses)
    entries = (row.entries.get(piece.id) for piece in report.pieces)
    return "".join(_MARKS[entry.status] if entry else _NOT_SET for entry in entries)


def _figures(effort: Effort) -> str:
    spoken = f" 🎤{phrases.say_duration(effort.spoken_seconds)}" if effort.spoken_seconds else ""
    played = f" 🎯{effort.alone}/{effort.helped}/{effort.skipped} 💬{effort.turns}{spoken}"
    return played if effort != Effort() else ""


def _named(piece: Invitation, language: Language) -> str:
    return f"{say_day(piece.day, language)} · {piece.title.say(language)}"


def _entry(report: Report, entry: Entry, language: Language) -> Rich:
    _ = translator(language)
    effort, status = entry.effort, _(phrases.STATUS_NAMES[entry.status])
    stop = phrases.say_stop(entry.stopped_at, language) if entry.stopped_at else None
    figures = _("Goals: {alone} alone, {helped} with help, {skipped} skipped. Turns: {turns}. Speaking: {time}.")
    return lines(
        _named(entry.piece, language),
        join(
            " · ", [f"{_MARKS[entry.status]} {status}", stop, *phrases.say_notes(entry, report.classroom.id, language)]
        ),
        join(" · ", [phrases.say_mark(entry, language), *phrases.say_figures(entry.figures, language)]),
        figures.format(**vars(effort), time=phrases.say_duration(effort.spoken_seconds))
        if effort != Effort()
        else None,
    )


def _concerns(report: Report, language: Language) -> list[str]:
    found = [" · ".join([f"• {each.name}", *phrases.say_reasons(each, language)]) for each in findings.concerns(report)]
    return _at_most(MAX_CONCERNS, found, language)


def _errors(report: Report, language: Language) -> list[Rich]:
    return [
        lines(
            f"• {error_name(error.type, language)} · {phrases.say_learners(error.learners, language)}",
            *_examples(error.examples),
        )
        for error in findings.common_errors(report)[:MAX_FINDINGS]
    ]


def _sounds(report: Report, language: Language) -> list[str]:
    return [
        f"• {lesson.name.say(language)} · {phrases.say_learners(count, language)} · {lesson.command}"
        for lesson, count in report.sounds[:MAX_FINDINGS]
    ]


def _disputed(rows: Iterable[Row], language: Language) -> Rich:
    _ = translator(language)
    found = [f"• {row.name} · {each.said} → {each.mended}" for row in rows for each in row.disputed]
    shown = [_(phrases.NOT_COUNTED), *_at_most(MAX_DISPUTED, found, language)]
    return _section(_(phrases.DISPUTED), shown if found else [])


def _examples(examples: Iterable[Example]) -> list[str]:
    return [f"   {each.said} → {each.mended}" for each in dict.fromkeys(examples)][:MAX_EXAMPLES]


def _stalls(report: Report, language: Language) -> list[Rich]:
    return [
        lines(
            f"• {stall.title.say(language)} · {phrases.say_goal(stall.goal, language)}",
            f"   {phrases.say_stall(stall, language)}",
        )
        for stall in findings.stalls(report)[:MAX_FINDINGS]
    ]
