"""Runs one case through the real graph, with a checkpointer in memory."""

from dataclasses import dataclass, field
from time import perf_counter
from zlib import crc32

from langgraph.checkpoint.memory import InMemorySaver

from bots.evaluation.cases import Case
from bots.pipeline.masking import clean
from bots.presenting.care import kind_word
from bots.presenting.presenter import Presenter
from bots.rich_text import unstyled
from scenarios.schema import Scene, Task
from tutor.actions import Begin, Preferences, Say
from tutor.assessment import mend
from tutor.engines.cast import Cast
from tutor.engines.protocol import Tally
from tutor.messages import Care, Line
from tutor.policy import memory
from tutor.policy.decide import Move, new_lesson
from tutor.policy.fairness import fair_mistakes
from tutor.safety.distress import Concern
from tutor.tutor import Bookmark, Tutor


@dataclass
class Trial:
    case: Case
    tally: Tally = field(default_factory=Tally)
    corrected: str | None = None
    move: Move | None = None
    asked: str | None = None
    line: str | None = None
    """The role's reply, if it spoke."""
    reply: str | None = None
    """The role's reply, or else the tutor's help."""
    next_task: Task | None = None
    seconds: float = 0.0
    rating: int | None = None


async def try_case(tutor: Tutor, scene: Scene | None, case: Case) -> Trial:
    trial, said, started = Trial(case), Say(text=clean(case.input)), perf_counter()
    if scene:
        await _play(tutor, scene, said, trial)
    else:
        cast = Cast(tutor.engines, trial.tally)
        found = await cast.ask(lambda engine: engine.proofread(said.text, trial.tally))
        mistakes = fair_mistakes(said, found.mistakes)
        trial.corrected = mend(said.text, mistakes) if mistakes else None
    trial.seconds = perf_counter() - started
    return trial


async def _play(tutor: Tutor, scene: Scene, said: Say, trial: Trial) -> None:
    level = trial.case.level or scene.level
    lesson = new_lesson(scene, Begin(level=level, seed=crc32(said.text.encode()), stage=trial.case.stage))
    asked = lesson.task(scene).line(level)
    lesson = memory.spoken(lesson, asked, by_model=False)
    result = await tutor.play(Bookmark(InMemorySaver(), "case"), scene, lesson, said, Preferences())
    trial.tally, trial.move, trial.asked = result.tally, result.move, asked.en
    for correction in result.lesson.corrections:
        trial.corrected = (trial.corrected or said.text).replace(correction.said, correction.mended)
    trial.line = next((message.text for message in result.messages if isinstance(message, Line)), None)
    if trial.line:
        trial.reply = trial.line
    elif isinstance(last := result.messages[-1], Care):
        trial.reply = unstyled(kind_word(Concern.DESPAIR, result.explain_in, None, in_scene=True))
    else:
        trial.reply = Presenter(scene, result.lesson, "en", result.explain_in, False).present(last).text
    trial.next_task = result.lesson.task(scene) if trial.line and not result.summary else None
