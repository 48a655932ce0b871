"""The class page, as HTML. It needs no script, and loads nothing from anywhere else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, partial

from babel.dates import format_date
from jinja2 import Environment, PackageLoader, StrictUndefined

from bots.base.locales import N_, translator
from bots.base.times import say_day
from bots.chat.presenting.corrections import error_name
from bots.features.authoring.scene_files import Outcome
from bots.features.classroom.reports import Effort, Report, Status, findings, phrases
from bots.features.classroom.reports.periods import MONTH, WEEK, YEAR
from bots.features.classroom.timetable import Planned
from scenarios.terms import Language

PERIODS = {1: N_("Today"), WEEK: N_("7 days"), MONTH: N_("30 days")}

_MARKS = {Status.ON_TIME: "✓", Status.LATE: "", Status.UNFINISHED: "…", Status.MISSED: "×", Status.OPEN: ""}
_WORDS = {
    "need_help": phrases.NEED_HELP,
    "common_errors": phrases.COMMON_ERRORS,
    "disputed": phrases.DISPUTED,
    "not_counted": phrases.NOT_COUNTED,
    "changes": phrases.CHANGES,
    "stalls": phrases.STALLS,
    "unlisted": phrases.UNLISTED,
    "all_joined": phrases.ALL_JOINED,
    "nothing_sent": phrases.NOTHING_SENT,
    "finished": N_("scenes finished"),
    "met_alone": N_("goals met alone"),
    "minutes": N_("minutes spoken"),
    "spoken": N_("Speaking time"),
    "days": N_("Day by day"),
    "everyone": N_("Everyone"),
    "tap_a_name": N_("Tap a name for details."),
    "nobody": N_("Nobody has joined yet. Learners join by sending: /join {code}"),
    "day": N_("Date"),
    "alone": N_("Goals alone"),
    "helped": N_("Goals with help"),
    "skipped": N_("Goals skipped"),
    "turns": N_("Turns"),
    "roster": N_("Roster"),
    "no_roster": N_("To see who hasn't joined, send /class roster in the chat and paste your list of names."),
    "posters": N_("Posters"),
    "forward": N_("Open a poster, then press and hold it to save or forward it. Each scene opens on its day."),
    "today": N_("Today"),
    "csv": N_("CSV for Excel"),
    "csv_year": N_("CSV of the whole year"),
    "downloads": N_("Download"),
    "in_wechat": N_("WeChat cannot save files. Choose “Open in browser” from its menu first."),
    "upload": N_("Upload a scene"),
    "upload_how": N_("A YAML or JSON file. You try it and approve it in the chat before any class sees it."),
    "send": N_("Upload"),
    "private": N_("Anyone with this link can see these results. Please don't forward it."),
}


@dataclass(frozen=True)
class View:
    language: Language
    days: int
    today: date


def render(report: Report, posters: Sequence[Planned], view: View, upload: Outcome | None = None) -> str:
    language, _ = view.language, translator(view.language)
    statuses = [entry.status for row in report.rows for entry in row.entries.values()]
    sayings: dict[str, Callable[..., object]] = {
        "change": phrases.say_change,
        "day": say_day,
        "error": error_name,
        "goal": phrases.say_goal,
        "learners": phrases.say_learners,
        "list": phrases.say_list,
        "not_joined": phrases.say_not_joined,
        "reasons": phrases.say_reasons,
        "stall": phrases.say_stall,
        "stop": phrases.say_stop,
    }
    page = _templates().get_template("page.html")
    return page.render(
        report=report,
        view=view,
        posters=posters,
        upload=upload,
        concerns=findings.concerns(report),
        errors=findings.common_errors(report),
        stalls=findings.stalls(report),
        finished=statuses.count(Status.ON_TIME) + statuses.count(Status.LATE),
        assigned=len(statuses),
        effort=sum((row.effort for row in report.rows), Effort()),
        marks=_MARKS | {Status.LATE: _(phrases.STATUS_NAMES[Status.LATE])[0].upper()},
        year=YEAR,
        periods={days: _(label) for days, label in PERIODS.items()},
        status_names={status: _(name) for status, name in phrases.STATUS_NAMES.items()},
        words={name: _(text) for name, text in _WORDS.items()},
        say={name: partial(saying, language=language) for name, saying in sayings.items()},
        weekday=partial(format_date, format="EEEEE", locale=language),
        duration=phrases.say_duration,
    )


def render_refusal() -> str:
    """In both languages, as a link that does not work says nothing of its reader."""
    text = N_("This link has expired or is no longer valid. For a new one, send /class page in the chat.")
    return _templates().get_template("refusal.html").render(texts=[text, translator("zh")(text)])


@cache
def _templates() -> Environment:
    loader = PackageLoader(__name__.rpartition(".")[0])
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
