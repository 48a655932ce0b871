"""What the format allows, but would make a scene play badly."""

from collections.abc import Callable

from scenarios.causes import Cause
from scenarios.schema import Scene, Task
from tutor.text.words import has_chinese

ENOUGH_EXAMPLES = 5

_FEW_EXAMPLES = Cause(
    "Give at least five different `examples` in {steps}, or right answers may not be recognised.",
    "{steps} 的 `examples` 最好至少写五个不同的，否则正确的回答可能认不出来。",
)
_NOT_ENGLISH = Cause(
    "The `lines` or `examples` in {steps} have Chinese where English belongs. Put it under `zh`.",
    "{steps} 的 `lines` 或 `examples` 在该写英文的地方有中文，请把中文写在 `zh` 里。",
)


def doubts(scene: Scene) -> dict[Cause, list[str]]:
    """Each has a blank for the steps that it is about."""
    found = {_FEW_EXAMPLES: steps_where(scene, _has_few_examples), _NOT_ENGLISH: steps_where(scene, _is_not_english)}
    return {doubt: steps for doubt, steps in found.items() if steps}


def steps_where(scene: Scene, applies: Callable[[Task], bool]) -> list[str]:
    """The ids of the stages and events with a task that it applies to."""
    follow_ups = {stage.id: stage.follow_ups for stage in scene.stages}
    return [name for name, step in scene.steps.items() if any(map(applies, (step, *follow_ups.get(name, ()))))]


def _has_few_examples(task: Task) -> bool:
    return len({example.en.casefold() for example in task.examples}) < ENOUGH_EXAMPLES


def _is_not_english(task: Task) -> bool:
    return any(has_chinese(text.en) for text in (*task.lines.values(), *task.examples))
