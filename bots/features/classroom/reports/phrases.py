"""The phrases that the report in the chat, the page and the CSV share."""

from bots.base.locales import N_, translator
from bots.chat.presenting.corrections import error_name
from bots.features.classroom.reports import Entry, Status
from bots.features.classroom.reports.findings import Concern, Stall
from scenarios.terms import Language, Text
from storage.classroom.class_people import Member
from tutor.lesson.coursework import Figures, Trouble

STATUS_NAMES = {
    Status.ON_TIME: N_("on time"),
    Status.LATE: N_("late"),
    Status.UNFINISHED: N_("unfinished"),
    Status.MISSED: N_("missed"),
    Status.OPEN: N_("not started yet"),
}
NEED_HELP = N_("May need help")
SOUNDS = N_("Commonest weak sounds")
COMMON_ERRORS = N_("Commonest errors")
DISPUTED = N_("Disputed corrections")
NOT_COUNTED = N_("The learner says that these were right, so they are not counted as errors.")
CHANGES = N_("Names and leavers")
STALLS = N_("Where people stall")
UNLISTED = N_("Joined, but not on the roster")
ALL_JOINED = N_("Everyone on the roster has joined.")
NOTHING_SENT = N_("No scene was sent to the class in this time.")
SPEAK_IT = N_("🎤 Answer with voice messages. Typed answers don't count for this work.")
MARK_RULE = N_(
    "An automatic mark is the mean of a piece's tasks, out of 100. A passage scores its share of words read. Any other "
    "task scores in full, or by the points covered, and half with help. Work that is not done when due has 0 until it "
    "is done. A teacher's own mark replaces it."
)

_TROUBLES = {
    Trouble.STOPPED: N_("{count} stopped here"),
    Trouble.STUCK: N_("{count} kept trying without success"),
    Trouble.SKIPPED: N_("{count} skipped it"),
    Trouble.DROPPED: N_("{count} took the story another way"),
    Trouble.HELPED: N_("{count} needed help"),
}


def say_list(items: list[str] | tuple[str, ...], language: Language) -> str:
    return ("、" if language == "zh" else ", ").join(items)


def say_duration(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def say_goal(goal: Text, language: Language) -> str:
    return goal.say(language).rstrip(".。")


def say_stop(goal: Text, language: Language) -> str:
    _ = translator(language)
    return _("stopped at “{goal}”").format(goal=say_goal(goal, language))


def say_figures(figures: Figures, language: Language) -> list[str]:
    _ = translator(language)
    said = [
        _("{read} of {words} words read").format(read=figures.words_read, words=figures.words) if figures.words else "",
        _("{pace} words a minute").format(pace=figures.pace) if figures.pace else "",
        _("{count} of {total} points").format(count=figures.points_covered, total=figures.points)
        if figures.points
        else "",
    ]
    return [each for each in said if each]


def say_mark(entry: Entry, language: Language) -> str:
    _ = translator(language)
    text = _("automatic mark {mark}") if entry.teachers_mark is None else _("teacher's mark {mark}")
    return "" if entry.mark is None else text.format(mark=entry.mark)


def say_notes(entry: Entry, class_id: int, language: Language) -> list[str]:
    """What a status would mislead without."""
    _ = translator(language)
    said = [
        _("typed, not spoken: {count}").format(count=entry.typed) if entry.typed else "",
        _("done before the correction") if entry.is_of_earlier_version else "",
        _("asked to try again") if entry.is_owed_again else "",
        _("in their earlier class") if entry.piece.class_id != class_id else "",
    ]
    return [each for each in said if each]


def say_learners(count: int, language: Language) -> str:
    _ = translator(language)
    return _("1 learner") if count == 1 else _("{count} learners").format(count=count)


def say_not_joined(count: int, language: Language) -> str:
    _ = translator(language)
    return _("Not joined yet ({count})").format(count=count)


def say_change(member: Member, language: Language) -> str:
    _ = translator(language)
    names = " → ".join([*member.former_names, member.name])
    if member.left_at:
        return _("{names} is no longer in the class").format(names=names)
    asking = _("{names} asks to be called {name}")
    return asking.format(names=names, name=member.asked_name) if member.asked_name else names


def say_stall(stall: Stall, language: Language) -> str:
    _ = translator(language)
    counts = [_(text).format(count=count) for trouble, text in _TROUBLES.items() if (count := stall.learners[trouble])]
    return say_list(counts, language)


def say_reasons(concern: Concern, language: Language) -> list[str]:
    _ = translator(language)
    reasons = []
    if concern.undone:
        reasons.append(_("{count} of {total} scenes not done").format(count=concern.undone[0], total=concern.undone[1]))
    if concern.opened_none:
        reasons.append(_("has opened none"))
    if concern.alone:
        reasons.append(_("met {count} of {total} goals alone").format(count=concern.alone[0], total=concern.alone[1]))
    if concern.stopped_at:
        reasons.append(say_stop(concern.stopped_at, language))
    if concern.error:
        reasons.append(f"{error_name(concern.error[0], language)} ×{concern.error[1]}")
    return reasons
