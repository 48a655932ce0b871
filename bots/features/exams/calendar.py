"""The day of a learner's real exam, and the plan that leads up to it."""

from datetime import date, timedelta

from babel.dates import format_skeleton

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import bold, fill, italic, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.exam_plan import command_for, plan_of, step_name
from scenarios.schema import Exam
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
        return format_skeleton("MMMEd", plan.today + timedelta(days=days_ahead), locale=language)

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
