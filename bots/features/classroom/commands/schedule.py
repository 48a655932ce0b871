"""The teacher's say over when invitations go: the time, pauses and days off."""

import asyncio
from itertools import islice

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.base.times import UnclearError, When, parse_when, say_day
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import agreed_to, change, read_back, set_if_meant
from bots.features.classroom.members import class_command
from bots.features.classroom.school_year import UNANNOUNCED, Break, read_break
from bots.features.classroom.timetable import pending
from scenarios.terms import bare
from storage.classroom import invitations
from storage.classroom.classes import Classroom

_TIME_WORDS = ("时间", "时区", "星期", "schedule", "zone", "timezone", "days", "weekdays")


async def set_time(chat: Conversation, classroom: Classroom, argument: str) -> None:
    try:
        when = parse_when(argument)
    except UnclearError as error:
        ask_for_time(chat, classroom, error.say(chat.language))
        return
    if when == When():
        ask_for_time(chat, classroom, _headed(chat, classroom) if classroom.next_send_at else None)
        return
    given = {"send_time": when.at, "weekdays": when.weekdays, "zone": when.zone}
    changes = {name: value for name, value in given.items() if value is not None}
    if not (changed := await set_if_meant(chat, classroom, f"time {argument}", **changes)):
        return
    if changed.send_time is None:
        ask_for_time(chat, changed)
    elif changed.zone is None:
        chat.tell(chat.gettext("Which time zone is that? Name a big city near you, such as Shanghai or London."))
        expect_for(chat, classroom, "time")
    elif classroom.send_time is None or classroom.zone is None:
        _finish_set_up(chat, changed)
    else:
        chat.tell(paragraphs(_headed(chat, changed), _own_choice(chat, changed)))


def ask_for_time(chat: Conversation, classroom: Classroom, lead: Rich | str | None = None) -> None:
    _ = chat.gettext
    question = _("When shall I send the daily scene? Give a time, days and a city, such as “8:00 mon-fri Shanghai”.")
    chat.tell(paragraphs(lead, question), ((Choice(label=_("Not now"), command=class_command(classroom, "")),),))
    expect_for(chat, classroom, "time")


async def pause(chat: Conversation, classroom: Classroom, argument: str) -> None:
    if argument:
        await skip(chat, classroom, argument)
    else:
        paused = await change(chat, classroom, paused=True)
        chat.tell(paragraphs(_headed(chat, paused), await _going_anyway(chat, paused)))


async def resume(chat: Conversation, classroom: Classroom, argument: str) -> None:
    chat.tell(_headed(chat, await change(chat, classroom, paused=False)))


async def skip(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if not argument:
        coming = [say_day(slot[0], chat.language) for slot in islice(pending(classroom), 2)]
        choices = tuple((Choice(label=day, command=class_command(classroom, f"skip {day}")),) for day in coming)
        chat.tell(_("Which days shall I skip? For example: tomorrow, Oct 1-7, Christmas, or public holidays."), choices)
        expect_for(chat, classroom, "skip")
    elif off := await _break(chat, classroom, argument, "skip"):
        changes = {"skipped": classroom.skipped | off.days, "make_up_days": classroom.make_up_days | off.make_up_days}
        if changed := await set_if_meant(chat, classroom, f"skip {argument}", **changes):
            chat.tell(paragraphs(_headed(chat, changed), _unannounced(chat, off), await _going_anyway(chat, changed)))


async def unskip(chat: Conversation, classroom: Classroom, argument: str) -> None:
    if bare(argument) in ("", "all", "全部"):
        if await agreed_to(chat, classroom, "unskip", skipped=frozenset(), make_up_days=frozenset()):
            chat.tell(_headed(chat, await change(chat, classroom, skipped=frozenset(), make_up_days=frozenset())))
    elif off := await _break(chat, classroom, argument, "unskip"):
        changes = {"skipped": classroom.skipped - off.days, "make_up_days": classroom.make_up_days - off.make_up_days}
        chat.tell(_headed(chat, await change(chat, classroom, **changes)))


def _unannounced(chat: Conversation, off: Break) -> Rich | None:
    text = chat.gettext(UNANNOUNCED)
    return fill(text, years=", ".join(map(str, sorted(off.unannounced)))) if off.unannounced else None


async def _going_anyway(chat: Conversation, classroom: Classroom) -> Rich | None:
    waiting = await invitations.waiting(chat.services.database.pool, classroom.id)
    days = [classroom.day_at(each.terms.send_at) for each in waiting if each.terms.send_at]
    count = sum(classroom.paused or day in classroom.skipped for day in days)
    text = chat.gettext("Work that you set for those days still goes out ({count}). To change it, send /class work.")
    return fill(text, count=count) if count else None


def _own_choice(chat: Conversation, classroom: Classroom) -> str | None:
    text = chat.gettext(
        "On any of these days that you set no work, I'll send the class a scene of my own choice. "
        "To turn that off, send /class pause. Then work goes out only if you give it a time or send it yourself."
    )
    return None if classroom.paused else text


def _finish_set_up(chat: Conversation, classroom: Classroom) -> None:
    _ = chat.gettext
    text = paragraphs(
        lines(fill(_("✅ {name} is ready."), name=bold(classroom.name)), read_back(chat, classroom)),
        _own_choice(chat, classroom),
        _("One last step: link your group and I'll post there. Or forward each day's poster yourself."),
    )
    steps = {
        "group": _("🔗 Link a group"),
        "poster": _("🖼 Poster"),
        "plan": _("📚 Choose scenes"),
        "send": _("📣 Send one now"),
    }
    chat.tell(
        text, tuple((Choice(label=label, command=class_command(classroom, name)),) for name, label in steps.items())
    )


async def _break(chat: Conversation, classroom: Classroom, typed: str, action: str) -> Break | None:
    """None, having asked again, if its days are unclear."""
    try:
        return await asyncio.to_thread(read_break, typed, classroom, classroom.day_at(chat.services.now()))
    except UnclearError as error:
        not_now = Choice(label=chat.gettext("Not now"), command=class_command(classroom, ""))
        chat.tell(error.say(chat.language), ((not_now,),))
        expect_for(chat, classroom, action)
        return None


def _headed(chat: Conversation, classroom: Classroom) -> Rich:
    return lines(bold(classroom.name), read_back(chat, classroom))


# Verbatim, since a run of dates can look like a phone number.
ACTIONS = (
    ClassAction("time", set_time, N_("Time, weekdays and time zone"), _TIME_WORDS, Reads.VERBATIM, takes_value=True),
    ClassAction("skip", skip, N_("Skip dates, such as a holiday"), ("跳过", "放假"), Reads.VERBATIM, takes_value=True),
    ClassAction("unskip", unskip, N_("Take skipped dates back"), ("取消跳过",), Reads.VERBATIM, takes_value=True),
    ClassAction("pause", pause, N_("Pause the invitations"), ("暂停",), Reads.VERBATIM),
    ClassAction("resume", resume, N_("Start them again"), ("恢复", "继续")),
)
