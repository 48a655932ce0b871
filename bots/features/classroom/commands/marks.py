"""`/class marks`, which gives the workbook, and `/class total`, which sets the rule for its totals."""

import asyncio
import re

from pydantic import ValidationError

from bots.base.locales import N_
from bots.base.messages import Choice, Document
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.base.times import NUMBER, UnclearError, number, tidy
from bots.chat.conversation import Conversation
from bots.chat.downloads import offer_file
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import HOW_TO_UNDO, set_if_meant
from bots.features.classroom.commands.reports import NEEDS_ADDRESS, show_report
from bots.features.classroom.commands.scope import scope_in
from bots.features.classroom.reports import Report, load_report
from bots.features.classroom.reports.periods import Period, term_of
from bots.features.classroom.reports.totals import say_rule
from scenarios.terms import Language, bare
from storage.classroom.classes import Classroom, TotalRule

_HOW = N_("To change it, send any of these, or “default”:\ncompletion 40%, late 80%, drop 2, out of 30")
_UNREAD = N_("I can't read “{typed}” as a rule for the total.")
_OUT_OF_RANGE = N_("Percentages go from 0 to 100 and must add up to 100. Drop at most 50 marks, and total 1 to 1000.")
_DEFAULT = ("default", "reset", "默认", "恢复默认")
_PART = re.compile(
    r"(?:(?P<completion>completion|完成[率度])|(?P<late>(?<![a-z])late(?![a-z])|[迟补晚]交)|(?P<dropped>drop|去掉|去除)"
    r"|(?P<out_of>out of|满分)|(?P<mean>mean|average|marks|平均分?))"
    rf"(?P<between>[^\d,;。、]*?)(?P<number>\d+(?:\.\d+)?|{NUMBER}(?=[折个次]|分?(?:\W|$)))\s*(?P<unit>折|% ?off)?"
)
_NUMBER_FIRST = re.compile(
    r"(?:^|(?<=[,;、])|(?<= and))\s*(\d+ ?%) ?(?:for )?(completion|mean|average|marks|完成率|平均分)"
)
_TAKEN_OFF = re.compile(r"扣|减|lose|minus|penalty|cost|deduct|-|off")
_NO_PENALTY = re.compile(r"(?<=交)不扣分?|(?<=late) (?:work )?loses nothing")


async def send_marks(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Given a pupil's name in place of days, it is their report."""
    _ = chat.gettext
    if not (scope := await scope_in(chat, classroom, argument)):
        await show_report(chat, classroom, argument)
        return
    classroom, today = scope.classroom, scope.classroom.day_at(chat.services.now())
    term = term_of(classroom, today)
    report = await load_report(chat.services, classroom, scope.period or Period(term.first, min(term.last, today)))
    heading = _("📊 The marks of {name}, {days}. Pieces of work: {count}.")
    text = lines(
        fill(heading, name=bold(classroom.name), days=report.period.say(chat.language), count=len(report.pieces)),
        say_rule(classroom.total_rule, chat.language),
    )
    rule = Choice(label=_("Change the rule"), command=TOTAL.command(classroom))
    if not offer_file(chat, text, await asyncio.to_thread(_workbook, report, chat.language), ((rule,),)):
        chat.tell(_(NEEDS_ADDRESS))


async def set_total(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _, name = chat.gettext, bold(classroom.name)
    try:
        rule = read_rule(argument, classroom.total_rule) if argument else None
    except UnclearError as error:
        chat.tell(f"⚠️ {error.say(chat.language)}")
        rule = None
    if rule is None:
        chat.tell(paragraphs(lines(name, say_rule(classroom.total_rule, chat.language)), _(_HOW)))
        expect_for(chat, classroom, TOTAL.name)
    elif await set_if_meant(chat, classroom, f"{TOTAL.name} {argument}", total_rule=rule):
        marks = Choice(label=_("Get the marks"), command=MARKS.command(classroom))
        chat.tell(lines(fill("✅ {name}", name=name), say_rule(rule, chat.language), _(HOW_TO_UNDO)), ((marks,),))


def read_rule(typed: str, base: TotalRule) -> TotalRule:
    """What is not mentioned stays as it is. Raises UnclearError, also for a number that is not accounted for."""
    if bare(typed) in _DEFAULT:
        return TotalRule()
    text = _NO_PENALTY.sub(" 100", _NUMBER_FIRST.sub(r"\2 \1", tidy(typed)))
    parts = [_read_part(each, typed) for each in _PART.finditer(text)]
    if not parts or re.search(r"\d", _PART.sub("", text)):
        raise UnclearError(_UNREAD, typed)
    if len(dict(parts)) < len(set(parts)):
        raise UnclearError(_OUT_OF_RANGE, typed)
    try:
        return TotalRule(**dict(base) | dict(parts))
    except ValidationError:
        raise UnclearError(_OUT_OF_RANGE, typed) from None


def _read_part(part: re.Match[str], typed: str) -> tuple[str, int]:
    if "." in part["number"] or len(part["number"]) > 4:
        raise UnclearError(_UNREAD, typed)
    value = number(part["number"])
    if part["mean"]:
        return "completion", 100 - value
    if part["late"] and part["unit"] == "折":  # 八折 is 80%, and 八五折 85%
        return "late", value * 10 if value <= 10 else value
    if part["late"] and "%" not in part.string[part.end("number") :][:2] and _TAKEN_OFF.search(part[0]):
        raise UnclearError(_UNREAD, typed)  # so many marks off is not a share
    if part["late"] and _TAKEN_OFF.search(part[0]):
        return "late", 100 - value
    return next(name for name in TotalRule.model_fields if part[name]), value


def _workbook(report: Report, language: Language) -> Document:
    from bots.features.classroom.reports.workbook import workbook

    return workbook(report, language)


MARKS = ClassAction(
    "marks",
    send_marks,
    N_("Get the marks as an Excel workbook"),
    ("成绩", "成绩单", "成绩表", "grades", "xlsx", "excel"),
)
TOTAL = ClassAction(
    "total", set_total, N_("Set how marks make a total"), ("总评", "总评规则", "计分规则", "totals"), takes_value=True
)
ACTIONS = (MARKS, TOTAL)
