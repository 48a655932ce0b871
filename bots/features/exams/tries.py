"""When a paper ends: its figures are kept, and its report is sent with a way to try again."""

import asyncio
from functools import partial

from bots.base.messages import AdviceWanted, Choice, Choices, Kind, Outgoing
from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished
from bots.chat.exam_plan import command_for, step_name
from bots.features.exams.report import Report
from scenarios.schema import Exam
from storage.learner import exam_tries
from storage.learner.exam_tries import Try
from tutor.exams import marks
from tutor.exams.evidence import Figures, figures_of, wording_of
from tutor.exams.formats import FORMATS, WHOLE, paper_and_part
from tutor.lesson.state import Credit


async def report(chat: Conversation, finished: SceneFinished) -> None:
    _, scene, lesson = chat.gettext, finished.scene, finished.lesson
    if (exam := scene.exam) is None:
        return
    paper, part = paper_and_part(scene)
    if all(each.credit is Credit.SKIPPED for each in lesson.outcomes.values()) and not any(
        each.text for each in lesson.monologues.values()
    ):
        again = Choice(label=_("🔁 Try again"), command=command_for(paper, part))
        chat.tell(_("There are no answers to report on."), () if finished.makes_way else ((again,),))
        return
    figures = await asyncio.to_thread(_figures, exam, finished, part)
    earlier = await exam_tries.latest(chat.services.database.pool, chat.learner.id, exam)
    alike = [each.figures for each in earlier if each.part == part and (part == WHOLE or each.paper == paper)]
    before = alike[-1] if alike and finished.summary.completed else None
    language = chat.learner.preferences.report_language
    wording = await asyncio.to_thread(wording_of, scene, lesson)
    chat.reply(
        Outgoing(
            kind=Kind.SUMMARY,
            body=Report(exam, finished, figures, wording, before, language).text(),
            choices=() if finished.makes_way else _next_steps(chat, exam, paper, part, figures),
            by_model=finished.by_model or finished.summary.opinion is not None,
            scene=scene.scene_id,
            advice_wanted=AdviceWanted(seed=lesson.seed, language=language),
        )
    )
    now = chat.services.now()
    tries = [Try(paper=paper, part=at, finished_at=now, figures=figures[at]) for at in _finished_parts(finished, part)]
    chat.on_commit(partial(exam_tries.add, learner_id=chat.learner.id, exam=exam, tries=tries))


def _figures(exam: Exam, finished: SceneFinished, part: int) -> dict[int, Figures]:
    """By part, and for the whole. The estimates go with what was set."""
    scene, lesson = finished.scene, finished.lesson
    figures = {at: figures_of(scene, lesson, at) for at in (WHOLE, *dict.fromkeys(each.part for each in scene.stages))}
    found = marks.estimates(exam, lesson, figures[WHOLE], finished.summary.opinion)
    return figures | {at: figures[at].but(estimates=found) for at in (WHOLE, part)}


def _finished_parts(finished: SceneFinished, part: int) -> list[int]:
    """Only those can be compared with another try."""
    stages, outcomes = finished.scene.stages, finished.lesson.outcomes
    unfinished = {stage.part for stage in stages if stage.id not in outcomes}
    parts = [at for at in dict.fromkeys(stage.part for stage in stages) if at not in unfinished and part in (WHOLE, at)]
    return [*parts, WHOLE] if part == WHOLE and not unfinished else parts


def _next_steps(chat: Conversation, exam: Exam, paper: str, part: int, figures: dict[int, Figures]) -> Choices:
    """After a mock, the part that is offered again is the one that was done least fully."""
    _, known = chat.gettext, [at for at in figures if at in FORMATS[exam].parts]
    weakest = part or min(known, key=lambda at: figures[at].done, default=WHOLE)
    again = _("🔁 Try again: {part}").format(part=step_name(exam, weakest, chat.language))
    return (
        (Choice(label=again, command=command_for(paper, weakest)),),
        (Choice(label=_("📝 New questions"), command=command_for(exam, part)),),
    )
