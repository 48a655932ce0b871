"""Fits a learner's weak points and due words to a scene, and finds the optional parts of it that call for them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from scenarios.schema import Scene, Task
from scenarios.terms import ErrorType
from tutor.lesson.state import MAX_DUE_WORDS, MAX_WEAK_POINTS, Brief
from tutor.text.grammar_forms import forms_in
from tutor.text.usage import uses

_SHARE_OF_EXAMPLES = 1 / 3


def steer(scene: Scene, brief: Brief, weak_points: Sequence[ErrorType], due_words: Sequence[str]) -> Brief:
    """Both come most pressing first. A word that the scene has no use for waits for another. It blocks."""
    fitting = islice(_of_use(scene, due_words), MAX_DUE_WORDS)
    practised_first = sorted(weak_points, key=lambda kind: kind not in scene.grammar)
    brief = brief.but(weak_points=tuple(practised_first[:MAX_WEAK_POINTS]), due_words=tuple(fitting))
    return brief.but(detours=_detours(scene, brief))


def _of_use(scene: Scene, due_words: Sequence[str]) -> Iterator[str]:
    answers = (example.en for task in scene.tasks for example in task.examples)
    wording = " ".join((*scene.vocabulary.must, *scene.vocabulary.bonus, *answers)).lower()
    # Looking for the first letters rules out most of a backlog, far quicker than matching inflections.
    return (word for word in due_words if word.split()[0][:-1].lower() in wording and uses(wording, word))


def _detours(scene: Scene, brief: Brief) -> tuple[str, ...]:
    """Any follow-up that helps, but only one surprise, so that the scene stays short."""
    follow_ups = [
        f"{stage.id}/{index}"
        for stage in scene.stages
        for index, follow_up in enumerate(stage.follow_ups)
        if _calls_for(follow_up, brief)
    ]
    surprises = [event.id for event in scene.events if event.chance and _calls_for(event, brief)]
    return (*follow_ups, *surprises[:1])


def _calls_for(task: Task, brief: Brief) -> bool:
    answers = [example.en for example in task.examples]
    if any(uses(answer, word) for answer in answers for word in brief.due_words):
        return True
    needed = _SHARE_OF_EXAMPLES * len(answers)
    return any(sum(kind in _forms(answer) for answer in answers) >= needed for kind in brief.weak_points)


@lru_cache(maxsize=4096)
def _forms(answer: str) -> set[ErrorType]:
    return forms_in([answer])
