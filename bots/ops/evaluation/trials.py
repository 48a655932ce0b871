"""Runs one case through the real graph, with a checkpointer in memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from time import perf_counter
from zlib import crc32

from langgraph.checkpoint.memory import InMemorySaver

from bots.base.masking import clean
from bots.base.rich_text import join, unstyled
from bots.chat.command import Commands
from bots.chat.distress import typed_words
from bots.chat.presenting import Presenter
from bots.chat.presenting import corrections as notes
from bots.chat.presenting.care import kind_word
from bots.ops.evaluation.cases import Case
from scenarios.schema import Scene, Task
from tutor.engines.fallback import Cast
from tutor.engines.protocol import Tally
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.lesson.assessment import mend
from tutor.lesson.messages import Care, InEnglish, Line
from tutor.lesson.policy import role_memory
from tutor.lesson.policy.corrections import by_sentence
from tutor.lesson.policy.decide import Move, new_lesson
from tutor.lesson.policy.fairness import fair_mistakes
from tutor.lesson.state import Correction, Lesson
from tutor.safety.distress import Concern
from tutor.text.words import has_chinese
from tutor.tutor import Bookmark, Tutor


@dataclass
class Trial:
    case: Case
    tally: Tally = field(default_factory=Tally)
    corrected: str | None = None
    model_sentence: str | None = None
    """The whole sentences that a note or the summary shows as correct."""
    english: str | None = None
    """What the learner is told that their Chinese means."""
    care: bool = False
    """Whether the helpline was given."""
    move: Move | None = None
    asked: str | None = None
    line: str | None = None
    """The role's reply, if it spoke."""
    reply: str | None = None
    """The role's reply, or else the tutor's help."""
    next_task: Task | None = None
    seconds: float = 0.0
    rating: int | None = None


async def try_case(tutor: Tutor, commands: Commands, scene: Scene | None, case: Case) -> Trial:
    trial, said, started = Trial(case), Say(text=clean(case.input)), perf_counter()
    lesson = _lesson_at(scene, case, said) if scene else None
    if concern := await typed_words(said.text, commands).concern(lesson.task(scene) if scene and lesson else None):
        _comfort(trial, concern)
    elif scene and lesson:
        await _play(tutor, scene, lesson, said, trial)
    else:
        await _proofread(tutor, said, trial)
    trial.seconds = perf_counter() - started
    return trial


def _lesson_at(scene: Scene, case: Case, said: Say) -> Lesson:
    """The scene at the case's stage, with the role's line just spoken."""
    level = case.level or scene.level
    lesson = new_lesson(scene, Begin(level=level, seed=crc32(said.text.encode()), stage=case.stage))
    return role_memory.spoken(lesson, lesson.task(scene).line(level), by_model=False)


def _comfort(trial: Trial, concern: Concern) -> None:
    in_scene = trial.case.scene is not None
    trial.care, trial.move = True, Move.STAY if in_scene else None
    trial.reply = unstyled(kind_word(concern, "zh" if has_chinese(trial.case.input) else "en", None, in_scene=in_scene))


async def _proofread(tutor: Tutor, said: Say, trial: Trial) -> None:
    found = await Cast(tutor.engines, trial.tally).ask(lambda engine: engine.proofread(said.text, trial.tally))
    mistakes = fair_mistakes(said, found.mistakes)
    trial.corrected = mend(said.text, mistakes) if mistakes else None
    trial.model_sentence = _shown_whole(by_sentence(said.text, found.but(mistakes=mistakes)))


async def _play(tutor: Tutor, scene: Scene, lesson: Lesson, said: Say, trial: Trial) -> None:
    result = await tutor.play(Bookmark(InMemorySaver(), "case"), scene, lesson, said, Preferences())
    trial.tally, trial.move, trial.asked = result.tally, result.move, lesson.task(scene).line(lesson.level).en
    for correction in result.lesson.corrections:
        trial.corrected = (trial.corrected or said.text).replace(correction.said, correction.mended)
    trial.model_sentence = _shown_whole(result.lesson.corrections)
    trial.english = next((message.english for message in result.messages if isinstance(message, InEnglish)), None)
    trial.line = next((message.text for message in result.messages if isinstance(message, Line)), None)
    if trial.line:
        trial.reply = trial.line
    elif isinstance(last := result.messages[-1], Care):
        _comfort(trial, Concern.DESPAIR)
    else:
        trial.reply = Presenter(scene, result.lesson, "en", result.explain_in, False).present(last).text
    trial.next_task = result.lesson.task(scene) if trial.line and not result.summary else None


def _shown_whole(corrections: Iterable[Correction]) -> str | None:
    """As notes, summaries and cards word them."""
    return unstyled(join(" ", map(notes.model_sentence, corrections))) or None
