"""What the format allows, but would make a scene play badly."""

from collections.abc import Callable

from scenarios.causes import Cause
from scenarios.schema import Scene, Stage, StageKind, Task
from tutor.text.usage import used_in
from tutor.text.words import has_chinese

ENOUGH_EXAMPLES = 5
ENOUGH_FOR_A_DRILL = 3

_FEW_EXAMPLES = Cause(
    "Give at least five different `examples` in {steps}, or right answers may not be recognised.",
    "{steps} 的 `examples` 最好至少写五个不同的，否则正确的回答可能认不出来。",
)
_FEW_WAYS = Cause(
    "Give at least three different `examples` in {steps}, or right answers may not be recognised.",
    "{steps} 的 `examples` 最好至少写三个不同的，否则正确的回答可能认不出来。",
)
_LACKS_A_FACT = Cause(
    "The first example in {steps} lacks the `facts` of a point, so an answer like it would be refused.",
    "{steps} 的第一个 `examples` 没有说到某个要点的 `facts`，这样的回答会被判错。",
)
_NOT_ENGLISH = Cause(
    "The `lines`, `passage` or `examples` in {steps} have Chinese where English belongs. Put it under `zh`.",
    "{steps} 的 `lines`、`passage` 或 `examples` 在该写英文的地方有中文，请把中文写在 `zh` 里。",
)


def doubts(scene: Scene) -> dict[Cause, list[str]]:
    """Each has a blank for the steps that it is about."""
    few = steps_where(scene, _has_few_examples)
    found = {
        _FEW_EXAMPLES: [step for step in few if scene.kind_of(step) in (StageKind.ROLE_PLAY, StageKind.OPEN)],
        _FEW_WAYS: steps_where(scene, _has_few_ways),
        _LACKS_A_FACT: steps_where(scene, _lacks_a_fact),
        _NOT_ENGLISH: steps_where(scene, _is_not_english),
    }
    return {doubt: steps for doubt, steps in found.items() if steps}


def steps_where(scene: Scene, applies: Callable[[Task], bool]) -> list[str]:
    """The ids of the stages and events with a task that it applies to."""
    follow_ups = {stage.id: stage.follow_ups for stage in scene.stages}
    return [name for name, step in scene.steps.items() if any(map(applies, (step, *follow_ups.get(name, ()))))]


def _has_few_examples(task: Task) -> bool:
    return len({example.en.casefold() for example in task.examples}) < ENOUGH_EXAMPLES


def _has_few_ways(task: Task) -> bool:
    """Where there are points, those decide."""
    is_compared = isinstance(task, Stage) and task.kind in (StageKind.ASK, StageKind.ANSWER) and not task.points
    return is_compared and len(task.examples) < ENOUGH_FOR_A_DRILL


def _lacks_a_fact(task: Task) -> bool:
    points = task.points if isinstance(task, Stage) and task.kind is StageKind.ANSWER else ()
    return any(point.facts and not used_in(task.model_answer.en, point.facts) for point in points)


def _is_not_english(task: Task) -> bool:
    passage = task.passage if isinstance(task, Stage) else ()
    return any(has_chinese(text.en) for text in (*task.lines.values(), *passage, *task.examples))
