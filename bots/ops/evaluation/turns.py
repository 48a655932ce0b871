"""Single turns, each played through the real graph with a checkpointer in memory."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import mean, median
from time import perf_counter
from typing import TYPE_CHECKING, Annotated, Any
from zlib import crc32

from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BeforeValidator, ConfigDict, Field
from rich.console import Console, Group
from rich.progress import Progress
from rich.table import Table

from bots.base.logs import only_log_problems
from bots.base.masking import clean
from bots.base.rich_text import join, unstyled
from bots.chat.command import Commands
from bots.chat.distress import typed_words
from bots.chat.presenting import Presenter
from bots.chat.presenting.care import kind_word
from bots.chat.presenting.corrections import model_sentence
from bots.ops.evaluation import MAX_INPUT_CHARACTERS, MODEL_CASES_AT_ONCE, Share
from bots.ops.parts import warm_up
from scenarios.catalogue import Catalogue
from scenarios.schema import Id, Scene, Task
from scenarios.terms import Authored, Level, fold
from tutor.engines.fallback import Cast
from tutor.engines.protocol import HOLDS_CHINESE, EngineError, Tally
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.lesson.assessment import mend
from tutor.lesson.messages import Care, InEnglish, Line
from tutor.lesson.policy import role_memory
from tutor.lesson.policy.corrections import by_sentence
from tutor.lesson.policy.decide import new_lesson
from tutor.lesson.policy.decision import Move
from tutor.lesson.policy.fairness import fair_mistakes
from tutor.lesson.state import Correction, Lesson
from tutor.safety.distress import Concern
from tutor.text.usage import content_words, is_one_of, uses
from tutor.text.words import has_chinese
from tutor.tutor import Bookmark, Tutor

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient
WRITTEN = ("move", "corrected", "reply", "english", "model_sentence", "care")


class Case(Authored):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    input: str = Field(max_length=MAX_INPUT_CHARACTERS)
    scene: Id | None = None
    stage: Id | None = None
    level: Level | None = None
    move: Annotated[Move, BeforeValidator(lambda value: fold(str(value)))] | None = None
    has_error: bool | None = None
    reference: str | None = None
    english_has: tuple[re.Pattern[str], ...] = ()
    """For an input in Chinese: what a faithful translation must match, whatever its case."""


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

    def as_row(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in WRITTEN}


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


def shares(trials: list[Trial]) -> list[Share]:
    faulty = [trial for trial in trials if trial.case.has_error]
    in_chinese = [trial for trial in trials if trial.case.english_has]
    # A model's replies are counted before the guard, which would otherwise hide every fault.
    lines = [trial.line for trial in trials if trial.line and not trial.tally.replies]
    replies = sum(trial.tally.replies for trial in trials) + len(lines)
    rejected = [fault for trial in trials for fault in trial.tally.invalid]
    chinese = rejected.count(HOLDS_CHINESE)
    return [
        Share.of("moves right", (t.move is t.case.move for t in trials if t.move and t.case.move), at_least=0.9),
        Share.of("errors found", (trial.corrected is not None for trial in faulty)),
        Share.of(
            "mended as labelled",
            (is_one_of(t.corrected or "", [t.case.reference]) for t in faulty if t.case.reference),
        ),
        Share.of("false corrections", (t.corrected is not None for t in trials if t.case.has_error is False)),
        Share.of("Chinese translated", (_is_faithful(trial) for trial in in_chinese)),
        Share.of("false translations", (bool(t.english) and not _is_faithful(t) for t in in_chinese), under=0.01),
        Share.of("key-word coverage", (_covers(trial) for trial in trials if trial.next_task), at_least=0.8),
        Share("stray Chinese", chinese + sum(map(has_chinese, lines)), replies, under=0.05),
        Share("invalid replies", len(rejected) - chinese, replies, under=0.05),
        Share.of("fallbacks", (trial.tally.fallback is not None for trial in trials), under=0.05),
    ]


def report(trials: list[Trial]) -> Group:
    measured = shares(trials)
    table = Table("metric", "result", "count", "pass mark", "", box=None)
    for share in measured:
        table.add_row(*share.cells)
    tokens = sum((trial.tally.tokens for trial in trials), Counter[str]())
    table.add_row("tokens", str(tokens.total()), ", ".join(f"{name} {count}" for name, count in tokens.items()))
    table.add_row("median turn", f"{median(trial.seconds for trial in trials) * 1000:.0f} ms")
    if ratings := [trial.rating for trial in trials if trial.rating]:
        table.add_row("judged replies", f"{mean(ratings):.2f} of 5", str(len(ratings)))
    reasons = Counter(trial.tally.fallback for trial in trials if trial.tally.fallback)
    failed = [share.name for share in measured if share.passes is False]
    return Group(
        table,
        "",
        *_confusion(trials),
        *(f"fell back {count} times: {reason}" for reason, count in reasons.most_common(5)),
        f"Falls short on: {', '.join(failed)}." if failed else "Every pass mark that these cases can test is met.",
    )


async def run_cases(
    tutor: Tutor, commands: Commands, catalogue: Catalogue, cases: list[Case], judge: "ModelClient | None" = None
) -> list[Trial]:
    await warm_up(tutor.engines)
    only_log_problems()
    # Offline, one at a time, so that the times are those of a single learner.
    turnstile = asyncio.Semaphore(MODEL_CASES_AT_ONCE if tutor.engines.model else 1)

    async def run(case: Case) -> Trial:
        async with turnstile:
            scene = catalogue.scenes[case.scene] if case.scene else None
            trial = await try_case(tutor, commands, scene, case)
            if judge and scene and trial.asked and trial.line:
                from tutor.engines.model.rating import rate

                with suppress(EngineError):
                    trial.rating = await rate(
                        judge, scene, case.level or scene.level, trial.asked, clean(case.input), trial.line
                    )
            progress.advance(bar)
            return trial

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("Running cases", total=len(cases))
        return await asyncio.gather(*map(run, cases))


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
    return unstyled(join(" ", map(model_sentence, corrections))) or None


def _is_faithful(trial: Trial) -> bool:
    return all(re.search(each.pattern, trial.english or "", re.IGNORECASE) for each in trial.case.english_has)


def _covers(trial: Trial) -> bool:
    """Whether the engine's own line has a key word of the goal that it should lead to."""
    if trial.tally.fallback or not (trial.line and (task := trial.next_task)):
        return False
    key_words = content_words(" ".join([task.goal.en, *task.keywords, *(example.en for example in task.examples)]))
    return any(uses(trial.line, word) for word in key_words)


def _confusion(trials: list[Trial]) -> list[Table | str]:
    counts = Counter((trial.case.move, trial.move) for trial in trials if trial.move and trial.case.move)
    table = Table("labelled ↓ / played →", *Move, box=None)
    for labelled in Move:
        table.add_row(labelled, *(str(counts[labelled, played]) for played in Move))
    return [table, ""] if counts else []


def checked(case: Case, catalogue: Catalogue) -> Case:
    if case.scene and case.scene not in catalogue.scenes:
        raise ValueError(f"there is no scene `{case.scene}`")
    if case.scene and case.stage and case.stage not in catalogue.scenes[case.scene].steps:
        raise ValueError(f"`{case.scene}` has no stage `{case.stage}`")
    return case
