"""A class's schedule in words, and what a change to the class would alter."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from bots.base.rich_text import Rich, bold, fill, lines
from bots.base.times import say_day, say_moment, say_weekdays, say_zone
from bots.chat.catalogue import class_catalogue
from bots.chat.conversation import Conversation
from bots.chat.preferences import LANGUAGE
from scenarios.catalogue import Catalogue
from storage.classroom.classes import Classroom

MAX_BREAKS_SHOWN = 8
MAX_PLAN_SHOWN = 15
MAX_NAMES_SHOWN = 60


class WithRoster(Classroom):
    """All that a teacher can change about a class, and take back."""

    roster: tuple[str, ...]


def read_back(chat: Conversation, classroom: Classroom) -> Rich:
    _, language = chat.gettext, chat.language
    if not (schedule := _schedule(chat, classroom)):
        return fill(_("⏰ No daily time is set yet. Send /class time to choose one."))
    if classroom.next_send_at is None:
        return lines(f"⏰ {schedule}", _("⏸ Paused. Send /class resume to carry on."))
    breaks, when = _breaks(chat, classroom), say_moment(classroom.next_send_at, classroom.timezone, language)
    skipping = fill(_("Skipping: {days}"), days=breaks) if breaks else None
    return lines(f"⏰ {schedule}", skipping, fill(_("Next invitation: {when}"), when=bold(when)))


def say_plan(chat: Conversation, classroom: Classroom, catalogue: Catalogue) -> str:
    titles = [catalogue.scenes[each].title.say(chat.language) for each in classroom.plan if each in catalogue.scenes]
    return _at_most(MAX_PLAN_SHOWN, titles, " → ")


def say_names(chat: Conversation, names: Iterable[str]) -> str:
    return _at_most(MAX_NAMES_SHOWN, list(names), "、" if chat.language == "zh" else ", ")


async def differences(chat: Conversation, old: WithRoster, new: WithRoster) -> Rich:
    """Empty if a teacher could tell none."""
    _, catalogue = chat.gettext, await class_catalogue(chat.services, old.id)
    was, becomes = _described(chat, old, catalogue), _described(chat, new, catalogue)
    altered = (
        fill(_("{what}: from “{old}” to “{new}”"), what=what, old=was[what], new=bold(becomes[what]))
        for what in was
        if was[what] != becomes[what]
    )
    return lines(*altered, _roster_differences(chat, old.roster, new.roster))


def _described(chat: Conversation, classroom: Classroom, catalogue: Catalogue) -> dict[str, str]:
    _ = chat.gettext
    return {
        _("The class's name"): classroom.name,
        _("The code for joining"): classroom.code,
        _("Language of the group's posts"): _(LANGUAGE.label(classroom.language)),
        _("The class's level"): classroom.level,
        _("The plan"): say_plan(chat, classroom, catalogue) or _("chosen by me"),
        _("The daily time"): _schedule(chat, classroom) or _("none"),
        _("Days skipped"): _breaks(chat, classroom) or _("none"),
        _("Invitations"): _("paused") if classroom.paused else _("running"),
    }


def _roster_differences(chat: Conversation, old: Sequence[str], new: Sequence[str]) -> Rich:
    _ = chat.gettext
    removed, added = Counter(old) - Counter(new), Counter(new) - Counter(old)
    if not (removed or added):
        return ()
    return lines(
        fill(_("Names on the roster: from {old} to {new}"), old=len(old), new=bold(str(len(new)))),
        fill(_("Taken off: {names}"), names=say_names(chat, removed.elements())) if removed else None,
        fill(_("Added: {names}"), names=say_names(chat, added.elements())) if added else None,
    )


def _schedule(chat: Conversation, classroom: Classroom) -> str:
    _ = chat.gettext
    if classroom.send_time is None or classroom.zone is None:
        return ""
    return _("{time}, {days} ({zone})").format(
        time=f"{classroom.send_time:%H:%M}",
        days=say_weekdays(classroom.weekdays, chat.language),
        zone=say_zone(classroom.zone, classroom.next_send_at or chat.services.now(), chat.language),
    )


def _breaks(chat: Conversation, classroom: Classroom) -> str:
    days = sorted(day for day in classroom.skipped if day >= classroom.day_at(chat.services.now()))
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda each: each[1].toordinal() - each[0])]
    said = [" – ".join(dict.fromkeys(say_day(day, chat.language) for day in (run[0], run[-1]))) for run in runs]
    return _at_most(MAX_BREAKS_SHOWN, said, "; ")


def _at_most(limit: int, items: list[str], separator: str) -> str:
    return separator.join(items[:limit] + [f"… (+{len(items) - limit})"] * (len(items) > limit))
