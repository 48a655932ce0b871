"""The day of a learner's real exam, and the plan that leads up to it."""

from datetime import date, timedelta

from babel.dates import format_skeleton

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, italic, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.exam_plan import command_for, plan_of, step_name
from scenarios.schema import Exam
from scenarios.terms import Language
from storage.learner.learners import Sitting
from tutor.exams.formats import FORMATS, WHOLE

HOW_TO_SET = N_("For a plan up to your exam, give me its day, like this: /exam cet4 June 14")
_DAYS_SHOWN = 7


async def set_day(chat: Conversation, exam: Exam, day: date) -> None:
    _ = chat.gettext
    chat.learner = chat.learner.choosing(sitting=Sitting(exam=exam, day=day))
    if not await show(chat):
        warm_up = Choice(label=step_name(exam, 1, chat.language), command=command_for(exam, 1))
        chat.tell(_("🍀 Good luck today! A short warm-up is all that you need now."), ((warm_up,),))


def ask_day(chat: Conversation, exam: Exam, possible: list[date]) -> None:
    _, command = chat.gettext, command_for(exam, WHOLE)
    days = [Choice(label=_in_words(day, chat.language), command=f"{command} {day}") for day in possible[:_DAYS_SHOWN]]
    choices = (*days, Choice(label=_("▶️ Just start a mock"), command=command))
    chat.tell(
        _("Which day is your exam? Tell me, and I'll plan the days until then."), tuple((each,) for each in choices)
    )
    if chat.open is None:
        chat.expect("exam", exam)


def _in_words(day: date, language: Language) -> str:
    return format_skeleton("MMMEd", day, locale=language)


def drop(chat: Conversation) -> None:
    _ = chat.gettext
    chat.learner = chat.learner.choosing(sitting=None)
    chat.tell(lines(_("You have no exam date now."), _(HOW_TO_SET)))


async def show(chat: Conversation) -> bool:
    """False if there is no exam ahead."""
    _, language = chat.gettext, chat.language
    if (plan := await plan_of(chat.services.database.pool, chat.learner, chat.services.now())) is None:
        return False

    def on(days_ahead: int) -> str:
        return _in_words(plan.today + timedelta(days=days_ahead), language)

    left, title = len(plan.parts), bold(FORMATS[plan.exam].title.say(language))
    days = [f"▫️ {on(at)} · {step_name(plan.exam, part, language)}" for at, part in enumerate(plan.parts[:_DAYS_SHOWN])]
    days[0] = f"✅ {on(0)}" if plan.is_done_today else days[0]
    later = _("After that, one part a day, every other day your weakest. Whole mocks still to come: {count}.")
    body = paragraphs(
        fill(_("📅 {exam} is on {day}. Days left: {count}."), exam=title, day=on(left), count=left),
        lines(*days, fill(later, count=plan.parts[_DAYS_SHOWN:].count(WHOLE)) if left > _DAYS_SHOWN else None),
        italic(_("/play and your daily reminder (/remind) follow this plan. To drop it, send /exam off.")),
    )
    part = plan.parts[0]
    chat.tell(body, ((Choice(label=f"▶️ {step_name(plan.exam, part, language)}", command=plan.command),),))
    return True
