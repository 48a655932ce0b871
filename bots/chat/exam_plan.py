"""Today's step towards a learner's exam, which `/exam`, `/play` and the daily reminder all follow."""

from dataclasses import dataclass
from datetime import date, datetime

from bots.base.locales import translator
from scenarios.schema import Exam
from scenarios.terms import Language
from storage.db.database import Queries
from storage.learner import exam_tries
from storage.learner.learners import Learner
from tutor.exams.formats import FORMATS, WHOLE
from tutor.exams.plan import parts_ahead


@dataclass(frozen=True)
class Plan:
    exam: Exam
    today: date
    parts: list[int]
    """One for each day before the exam, from today."""
    is_done_today: bool

    @property
    def command(self) -> str:
        return command_for(self.exam, self.parts[0])

    def countdown(self, language: Language) -> str:
        _ = translator(language)
        wording = _("📅 Days to {exam}: {count}. Today: {step} ({command})")
        title, step = FORMATS[self.exam].title.say(language), step_name(self.exam, self.parts[0], language)
        return wording.format(exam=title, count=len(self.parts), step=step, command=self.command)


def command_for(exam_or_paper: str, part: int) -> str:
    return f"/exam {exam_or_paper} {part or ''}".strip()


def step_name(exam: Exam, part: int, language: Language) -> str:
    _ = translator(language)
    return _("A whole mock") if part == WHOLE else FORMATS[exam].parts[part].title.say(language)


async def plan_of(db: Queries, learner: Learner, now: datetime) -> Plan | None:
    """None with no exam ahead."""
    sitting, today = learner.choices.sitting, now.astimezone(learner.zone).date()
    if sitting is None or sitting.day <= today:
        return None
    tries = await exam_tries.latest(db, learner.id, sitting.exam)
    parts = parts_ahead(sitting.exam, (sitting.day - today).days, {each.part: each.figures.done for each in tries})
    is_done = any(each.finished_at.astimezone(learner.zone).date() == today for each in tries)
    return Plan(sitting.exam, today, parts, is_done)


async def step_due(db: Queries, learner: Learner, now: datetime) -> Plan | None:
    plan = await plan_of(db, learner, now)
    return None if plan is None or plan.is_done_today else plan
