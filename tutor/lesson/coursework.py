"""What a teacher is told of one go at an assigned scene. It holds no answer, only a few words around each error."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator

from scenarios.schema import Scene, Stage, StageKind
from scenarios.terms import ErrorType, Text, Value
from tutor.lesson.assessment import Failure, Mistake, mend
from tutor.lesson.policy.hints import FAILURES_BEFORE_COACHING
from tutor.lesson.reading import WordMark
from tutor.lesson.state import Correction, Credit, Lesson, Outcome, task_for

CONTEXT_WORDS = 2


class Trouble(StrEnum):
    STOPPED = "stopped"
    SKIPPED = "skipped"
    STUCK = "stuck"
    """They kept trying until the tutor moved on."""
    HELPED = "helped"
    DROPPED = "dropped"


_text = lru_cache(maxsize=4096)(Text)


def _shared(goal: Any) -> Any:
    """A year's report reads each goal once for every pupil, and a text is slow to check."""
    return _text(**goal) if isinstance(goal, dict) else goal


class Snag(Value):
    """A task that did not go smoothly."""

    goal: Annotated[Text, BeforeValidator(_shared)]
    trouble: Trouble


class Example(Value):
    type: ErrorType
    said: str
    mended: str
    version: int = 1
    """From 2, `mended` has only words that are known to be right. The default is 1 because defaults are not stored."""


def _upgraded(stored: Any) -> Any:
    """The first version quoted the words around a mend even if they were wrong, so they are left out."""
    if not isinstance(stored, dict) or "version" in stored:
        return stored
    said, mended = (stored[side].strip("…").split() for side in ("said", "mended"))
    for edge in (-1, 0):
        while len(said) > 1 and len(mended) > 1 and said[edge] == mended[edge]:
            del said[edge], mended[edge]
    return stored | {"mended": f"…{' '.join(mended)}…", "version": 2}


class Figures(Value):
    """Of the passages that were read aloud, and the points that answers and talks had to cover."""

    words_read: int = 0
    words: int = 0
    """Those that can be judged."""
    words_said: int = 0
    seconds: float = 0
    points_covered: int = 0
    points: int = 0

    @property
    def share_read(self) -> float | None:
        return self.words_read / self.words if self.words else None

    @property
    def pace(self) -> int | None:
        """Words a minute."""
        return round(60 * self.words_said / self.seconds) if self.seconds else None


class Work(Value):
    finished: bool = False
    finished_aloud: bool = False
    """It would be finished even without its typed answers."""
    typed: int = 0
    figures: Figures = Figures()
    score: float | None = None
    """From 0 to 1, the mean of its goals' scores. None in work from before there were marks."""
    score_aloud: float | None = None
    """The same, with nothing for typed answers."""
    alone: int = 0
    helped: int = 0
    skipped: int = 0
    turns: int = 0
    snags: tuple[Snag, ...] = ()
    errors: tuple[Annotated[Example, BeforeValidator(_upgraded)], ...] = ()
    disputed: tuple[Example, ...] = ()

    @property
    def met(self) -> int:
        return self.alone + self.helped

    def disputing(self, examples: Collection[Example]) -> "Work":
        meant = {(each.type, each.said) for each in examples}
        moved = (each for each in self.errors if (each.type, each.said) in meant)
        errors = tuple(each for each in self.errors if (each.type, each.said) not in meant)
        return self.but(errors=errors, disputed=tuple(dict.fromkeys((*self.disputed, *moved))))


def work_done(scene: Scene, lesson: Lesson, *, reached_end: bool, spoken: Collection[str] = ()) -> Work:
    """A scene is finished when its end is reached with at least half of its goals met or honestly tried.

    `spoken` has the keys of the tasks that were answered by voice.
    """
    goals = {key: outcome for key, outcome in lesson.outcomes.items() if key in scene.steps}
    credits = [goal.credit for goal in goals.values()]
    tried = [key for key, goal in goals.items() if _was_tried(goal)]
    aloud = [key for key in tried if _was_aloud(goals[key], by_voice=key in spoken)]
    scores = {key: _score(scene, key, goal) for key, goal in goals.items() if goal.credit is not Credit.DROPPED}
    snags = [
        Snag(goal=task_for(scene, key).goal, trouble=_trouble(outcome))
        for key, outcome in lesson.outcomes.items()
        if outcome.credit not in (Credit.ALONE, Credit.TYPED)
    ]
    stopped = [] if reached_end else [Snag(goal=lesson.task(scene).goal, trouble=Trouble.STOPPED)]
    return Work(
        finished=reached_end and 2 * len(tried) >= len(goals),
        finished_aloud=reached_end and 2 * len(aloud) >= len(goals),
        typed=len(tried) - len(aloud),
        figures=_figures(scene, goals),
        score=sum(scores.values()) / max(len(scores), 1),
        score_aloud=sum(scores[key] for key in aloud) / max(len(scores), 1),
        alone=credits.count(Credit.ALONE),
        helped=sum(map(credits.count, (Credit.HELPED, Credit.COPIED))),
        skipped=credits.count(Credit.SKIPPED),
        turns=lesson.turns,
        snags=(*snags, *stopped),
        errors=examples_of((*lesson.corrections, *lesson.disputed)),
    ).disputing(examples_of(lesson.disputed))


def examples_of(corrections: Iterable[Correction]) -> tuple[Example, ...]:
    return tuple(_example(each, mistake) for each in corrections for mistake in each.mistakes)


def _score(scene: Scene, key: str, outcome: Outcome) -> float:
    """A passage has its share of words read. Any other goal has 1, or its share of points, halved if it took help."""
    if outcome.reading:
        return 0 if outcome.reading.typed else outcome.reading.share
    task, is_met = task_for(scene, key), outcome.credit in (Credit.ALONE, Credit.HELPED, Credit.COPIED)
    points = task.points if isinstance(task, Stage) else ()
    share = len(outcome.points) / len(points) if points and outcome.points else float(is_met)
    return share / 2 if outcome.credit in (Credit.HELPED, Credit.COPIED) else share


def _was_aloud(outcome: Outcome, *, by_voice: bool) -> bool:
    return not outcome.reading.typed if outcome.reading else by_voice


def _figures(scene: Scene, goals: dict[str, Outcome]) -> Figures:
    """A passage that was skipped or typed has no words read."""
    stages = [(stage, goals[stage.id]) for stage in scene.stages if stage.id in goals]
    readings = [goal.reading for _, goal in stages if goal.reading and not goal.reading.typed]
    unread = [stage for stage, goal in stages if stage.kind is StageKind.READ and goal.reading not in readings]
    paced = [each for each in readings if each.pace]
    return Figures(
        words_read=sum(each.count(WordMark.READ) for each in readings),
        words=sum(each.judged for each in readings) + sum(len(each.passage_text.split()) for each in unread),
        words_said=sum(each.said for each in paced),
        seconds=sum(each.seconds for each in paced),
        points_covered=sum(len(goal.points) for _, goal in stages),
        points=sum(len(stage.points) for stage, _ in stages),
    )


def _trouble(outcome: Outcome) -> Trouble:
    if outcome.credit is Credit.DROPPED:
        return Trouble.DROPPED
    if outcome.credit not in (Credit.SKIPPED, Credit.MISSED):
        return Trouble.HELPED
    return Trouble.STUCK if _was_tried(outcome) else Trouble.SKIPPED


def _was_tried(outcome: Outcome) -> bool:
    """The tutor moves on from someone who keeps trying and failing, which is not the same as skipping."""
    moved_on = len(outcome.failures) > FAILURES_BEFORE_COACHING and outcome.failures[-1] is not Failure.OFF_TOPIC
    return moved_on if outcome.credit is Credit.SKIPPED else outcome.credit is not Credit.DROPPED


def _example(correction: Correction, mistake: Mistake) -> Example:
    """The words around a mistake are quoted as mended only if they are known to be right."""
    sentence, mistakes = correction.said, correction.mistakes
    said = _excerpt(sentence[: mistake.start], mistake.wrong, sentence[mistake.end :])
    before = mend(sentence[: mistake.start], (each for each in mistakes if each.start < mistake.start))
    after = mend(sentence, (each for each in mistakes if each.start > mistake.start))[mistake.end :]
    mended = _excerpt(before, mistake.right, after) if correction.is_whole else f"…{mistake.right}…"
    return Example(type=mistake.type, said=said, mended=mended, version=2)


def _excerpt(before: str, words: str, after: str) -> str:
    lead = " ".join(before.split(" ")[-CONTEXT_WORDS - 1 :])
    tail = " ".join(after.split(" ")[: CONTEXT_WORDS + 1])
    return "…" * (lead != before) + " ".join(f"{lead}{words}{tail}".split()) + "…" * (tail != after)
