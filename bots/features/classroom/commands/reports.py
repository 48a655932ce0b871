"""`/class report`, `page`, `revoke` and `csv`."""

import asyncio

from bots.base.locales import N_
from bots.base.messages import Choice, Choices, Kind, Outgoing
from bots.base.rich_text import bold, fill, lines, link, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed
from bots.chat.downloads import offer_file
from bots.features.classroom.commands.action import ANEW, ClassAction
from bots.features.classroom.commands.naming import pupils_taught, which_pupil
from bots.features.classroom.commands.roster import ROSTER
from bots.features.classroom.commands.scope import PERIODS, read_scope
from bots.features.classroom.members import lookup
from bots.features.classroom.members.lookup import Pupil
from bots.features.classroom.page.door import new_link
from bots.features.classroom.reports import chat_text, load_report
from bots.features.classroom.reports.periods import WEEK, YEAR, Period, read_period
from bots.features.classroom.reports.spreadsheet import spreadsheet
from scenarios.terms import bare
from storage.classroom import class_people, page_sessions
from storage.classroom.classes import Classroom
from storage.db.database import Queries

NEEDS_ADDRESS = N_("That needs a web address, and this bot has none. Ask whoever runs it to set PUBLIC_URL.")


async def show_report(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    today = classroom.day_at(chat.services.now())
    pupils = await pupils_taught(chat, classroom)
    is_name = _is_a_name(pupils, argument)
    period = None if is_name else await asyncio.to_thread(read_period, argument, today, classroom)
    if period is None:
        await _show_learner(chat, classroom, argument, pupils)
        return
    report = await load_report(chat.services, classroom, period)
    invite = fill(_("Nobody has joined yet. Learners join by sending: /join {code}"), code=classroom.code)
    overview = await asyncio.to_thread(chat_text.overview, report, chat.language)
    page = _("📱 For all of this on the web, send /class page") if chat.services.settings.public_url else None
    chat.tell(paragraphs(overview, None if report.rows else invite, page))
    if table := await asyncio.to_thread(chat_text.everyone, report, chat.language):
        more = fill(_("For one learner, send /class report and their name."))
        chat.tell(paragraphs(table, more), _more_reports(chat, classroom))


async def show_page(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if bare(argument) in (*ANEW, "revoke", "作废"):
        await revoke_links(chat, classroom, "")
    elif chat.services.settings.public_url:
        url, store = new_link(chat.services, classroom.id, chat.learner.id)
        chat.on_commit(store)
        how = _("📱 Open the class page within 15 minutes. The link signs one browser in as you, so don't forward it:")
        text = paragraphs(lines(how, link(url)), _("If someone else has got hold of a link, send /class revoke"))
        chat.reply(Outgoing(kind=Kind.NOTICE, body=text, is_secret=True))
    else:
        chat.tell(_(NEEDS_ADDRESS))


async def revoke_links(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext

    async def store(db: Queries) -> None:
        await page_sessions.end_all(db, [each.learner_id for each in await class_people.teachers(db, classroom.id)])

    question = _("Sign every teacher of {name} out of the class page, and stop their links? Each will need a new one.")
    yes = Choice(label=_("Yes, stop them"), command=REVOKE.command(classroom))
    if agreed(chat, fill(question, name=bold(classroom.name)), yes, Choice(label=_("No, keep it"), command=CANCEL)):
        chat.on_commit(store)
        done = fill(_("The old links to {name} no longer work."), name=bold(classroom.name))
        chat.tell(done, ((Choice(label=_("Get a new link"), command=PAGE.command(classroom)),),))


async def send_csv(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if not (scope := await read_scope(chat, classroom, argument)):
        return
    classroom, year = scope.classroom, Period.up_to(scope.classroom.day_at(chat.services.now()), YEAR)
    report = await load_report(chat.services, classroom, scope.period or year)
    document = await asyncio.to_thread(spreadsheet, report, chat.language)
    text = fill(
        _("The results of {name}, for Excel: a row for each learner and piece of work."), name=bold(classroom.name)
    )
    if not offer_file(chat, text, document):
        chat.tell(_(NEEDS_ADDRESS))


def _is_a_name(pupils: list[Pupil], typed: str) -> bool:
    """A learner called Sun comes before Sunday, which has other spellings. The report's own buttons never mean one."""
    names = (each.member.name for each in pupils)
    is_ours = bare(typed) in ("", "today", "yesterday")
    return not is_ours and any(bare(typed) in map(bare, (name, *filter(str.isalpha, name.split()))) for name in names)


async def _show_learner(chat: Conversation, classroom: Classroom, wanted: str, pupils: list[Pupil]) -> None:
    _ = chat.gettext
    if not await asyncio.to_thread(lambda: lookup.split(pupils, wanted)[0] or lookup.suggest(pupils, wanted)):
        unknown = _("Nobody in the class is called “{typed}”. After /class report, put a learner's name, or {periods}.")
        chat.tell(fill(unknown, typed=wanted[:40], periods=_(PERIODS)))
    elif found := await which_pupil(chat, classroom, "report", wanted, pupils):
        today = found.classroom.day_at(chat.services.now())
        period = await asyncio.to_thread(read_period, found.rest, today, found.classroom)
        report = await load_report(chat.services, found.classroom, period or Period.up_to(today, WEEK))
        for row in (row for row in report.rows if row.member.learner_id == found.member.learner_id):
            chat.tell(chat_text.one_learner(report, row, chat.language))


def _more_reports(chat: Conversation, classroom: Classroom) -> Choices:
    _ = chat.gettext
    return (
        (
            Choice(label=_("Today"), command=REPORT.command(classroom, "today")),
            Choice(label=_("Yesterday"), command=REPORT.command(classroom, "yesterday")),
            Choice(label=_("CSV for Excel"), command=CSV.command(classroom)),
        ),
    )


REPORT = ClassAction("report", show_report, N_("See who practised, and who needs help"), ("报告", "results"))
PAGE = ClassAction("page", show_page, N_("Open the class page: work, results and posters"), ("网页", "页面"))
CSV = ClassAction("csv", send_csv, N_("Get the results for Excel"), ("表格", "导出", "export"))
REVOKE = ClassAction("revoke", revoke_links, N_("Stop the links to the class page"), ("作废链接", "撤销链接"))
ACTIONS = (REPORT, PAGE, REVOKE, CSV, ROSTER)
