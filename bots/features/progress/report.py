"""The figures that `/progress` shows, and their wording."""

from dataclasses import dataclass

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.presenting.corrections import error_name
from scenarios.terms import ErrorType, Language, Level
from tutor.profile import SCENES_TO_MASTER, Profile
from tutor.profile.history import History


@dataclass(frozen=True)
class Report:
    history: History
    profile: Profile
    words_learned: int
    level: Level | None


def in_words(report: Report, language: Language) -> Rich:
    """It stands alone, as the picture may not arrive."""
    _ = translator(language)
    history, profile = report.history, report.profile
    stopped = [f"• {error_name(kind, language)}" for kind in profile.stopped]
    working = [f"• {_working_on(kind, profile, language)}" for kind in profile.weak_points]
    return paragraphs(
        lines(
            bold(" · ".join(filter(None, (_("📈 Your progress"), report.level)))),
            fill(
                _("Days in a row: {streak} · Days practised: {days}"), streak=history.streak, days=len(history.practice)
            ),
            fill(
                _("Scenes played: {scenes} · Words learned: {words}"), scenes=history.scenes, words=report.words_learned
            ),
            _error_rate(history, language),
        ),
        lines(bold(_("Mistakes that have stopped")), *stopped) if stopped else None,
        lines(bold(_("Working on")), *working) if working else None,
    )


def _working_on(kind: ErrorType, profile: Profile, language: Language) -> str:
    _ = translator(language)
    return _("{name} (right in {done} of the {needed} scenes it takes)").format(
        name=error_name(kind, language), done=profile.habits[kind].right_since, needed=SCENES_TO_MASTER
    )


def _error_rate(history: History, language: Language) -> Rich:
    _ = translator(language)
    first, last = map(round, history.trend)
    if len(history.periods) > 1:
        return fill(_("Errors per 100 words: {first} earlier, {last} lately"), first=first, last=last)
    return fill(_("Errors per 100 words: {rate}"), rate=last) if history.periods else ()
