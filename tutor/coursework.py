"""What a teacher is told of one go at an assigned scene. It holds no answer, only a few words around each error."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from scenarios.schema import Scene
from scenarios.terms import ErrorType, Text, Value
from tutor.assessment import Failure, Mistake
from tutor.lesson import Correction, Credit, Lesson, Outcome, task_for
from tutor.policy.helping import FAILURES_BEFORE_COACHING

CONTEXT_WORDS = 2


class Trouble(StrEnum):
    STOPPED = "stopped"
    SKIPPED = "skipped"
    STUCK = "stuck"
    """They kept trying until the tutor moved on."""
    HELPED = "helped"


class Snag(Value):
    """A task that did not go smoothly."""

    goal: Text
    trouble: Trouble


class Example(Value):
    type: ErrorType
    said: str
    mended: str


class Work(Value):
    finished: bool = False
    alone: int = 0
    helped: int = 0
    skipped: int = 0
    turns: int = 0
    snags: tuple[Snag, ...] = ()
    errors: tuple[Example, ...] = ()
    disputed: tuple[Example, ...] = ()

    @property
    def met(self) -> int:
        return self.alone + self.helped

    def disputing(self, examples: Collection[Example]) -> "Work":
        moved = (each for each in self.errors if each in examples)
        errors = tuple(each for each in self.errors if each not in examples)
        return self.but(errors=errors, disputed=tuple(dict.fromkeys((*self.disputed, *moved))))


def work_done(scene: Scene, lesson: Lesson, *, reached_end: bool) -> Work:
    """A scene is finished when its end is reached with at least half of its goals met or honestly tried."""
    goals = [outcome for key, outcome in lesson.outcomes.items() if key in scene.steps]
    credits = [goal.credit for goal in goals]
    snags = [
        Snag(goal=task_for(scene, key).goal, trouble=_trouble(outcome))
        for key, outcome in lesson.outcomes.items()
        if outcome.credit is not Credit.ALONE
    ]
    stopped = [] if reached_end else [Snag(goal=lesson.task(scene).goal, trouble=Trouble.STOPPED)]
    return Work(
        finished=reached_end and 2 * sum(map(_was_tried, goals)) >= len(goals),
        alone=credits.count(Credit.ALONE),
        helped=credits.count(Credit.HELPED) + credits.count(Credit.COPIED),
        skipped=credits.count(Credit.SKIPPED),
        turns=lesson.turns,
        snags=(*snags, *stopped),
        errors=examples_of((*lesson.corrections, *lesson.disputed)),
    ).disputing(examples_of(lesson.disputed))


def examples_of(corrections: Iterable[Correction]) -> tuple[Example, ...]:
    return tuple(_example(each.said, mistake) for each in corrections for mistake in each.mistakes)


def _trouble(outcome: Outcome) -> Trouble:
    if outcome.credit is not Credit.SKIPPED:
        return Trouble.HELPED
    return Trouble.STUCK if _was_tried(outcome) else Trouble.SKIPPED


def _was_tried(outcome: Outcome) -> bool:
    """The tutor moves on from someone who keeps trying and failing, which is not the same as skipping."""
    moved_on = len(outcome.failures) > FAILURES_BEFORE_COACHING and outcome.failures[-1] is not Failure.OFF_TOPIC
    return outcome.credit is not Credit.SKIPPED or moved_on


def _example(sentence: str, mistake: Mistake) -> Example:
    before, after = sentence[: mistake.start], sentence[mistake.end :]
    lead = " ".join(before.split(" ")[-CONTEXT_WORDS - 1 :])
    tail = " ".join(after.split(" ")[: CONTEXT_WORDS + 1])
    opening, closing = "…" if lead != before else "", "…" if tail != after else ""
    said, mended = (" ".join(f"{lead}{words}{tail}".split()) for words in (mistake.wrong, mistake.right))
    return Example(type=mistake.type, said=f"{opening}{said}{closing}", mended=f"{opening}{mended}{closing}")
