"""One message in its place in a lesson, cut into the parts that may each do something different."""

from collections.abc import Iterable

from scenarios.schema import Scene, Stage, Task
from scenarios.terms import Text
from tutor.lesson.assessment import Assessment
from tutor.lesson.state import Lesson
from tutor.text.encoder import Vectors, nearest, shared_encoder
from tutor.text.words import sentences
from tutor.understanding import wording
from tutor.understanding.judge import Judge

_MOST_PARTS = 7
_MOST_CHARACTERS = 600


class Utterance:
    def __init__(self, text: str, scene: Scene, lesson: Lesson, judge: Judge) -> None:
        self.scene, self.lesson, self.task, self._judge = scene, lesson, lesson.task(scene), judge
        self.text = wording.tidy(text[:_MOST_CHARACTERS])
        parts = dict.fromkeys([self.text, *sentences(self.text), *wording.clauses(self.text)])
        self.parts = {part: encoded(part) for part in list(parts)[:_MOST_PARTS]}
        """The whole, its sentences and its clauses."""

    def read(self, task: Task, text: str) -> Assessment:
        """What the judge makes of some of it, as an answer to this task or an earlier stage."""
        step = task if isinstance(task, Stage) else self.scene.steps[self.lesson.step]
        return self._judge.read(self.scene, step, task, text, intent=None, done=self.scene.steps)


def nearness(task: Task, said: Vectors) -> float:
    branches = task.branches if isinstance(task, Stage) else ()
    return nearest(table(english([*task.examples, *(each for branch in branches for each in branch.examples)])), said)


def english(texts: Iterable[Text]) -> tuple[str, ...]:
    return tuple(text.en for text in texts)


def encoded(text: str) -> Vectors:
    return shared_encoder().encode(_bare(text))


def table(texts: Iterable[str], *, is_published: bool = False) -> Vectors:
    return shared_encoder().table(map(_bare, texts), is_published=is_published)


def _bare(text: str) -> str:
    """In a text of a word or two, the full stop would be much of the meaning."""
    return text.strip(" .!?")
