"""From a message to an assessment."""

from collections.abc import Collection

from scenarios.schema import Event, Scene, Stage, Task
from tutor.assessment import Assessment, Failure, Intent
from tutor.dictionary import english_for
from tutor.engines.offline.judge.encoder import Encoder, nearest
from tutor.screening import asked_phrase


class Judge:
    def __init__(self) -> None:
        self._encoder = Encoder()

    def read(
        self, scene: Scene, step: Stage | Event, task: Task, text: str, *, intent: Intent | None, done: Collection[str]
    ) -> Assessment:
        if intent is Intent.HOW_TO_SAY:
            return Assessment(intent=intent, english=english_for(asked_phrase(text) or ""))
        if intent is Intent.CHINESE:
            return Assessment(intent=intent, english=task.model_answer.en)
        if intent:
            return Assessment(intent=intent, failure=Failure.OFF_TOPIC if intent is Intent.OFF_TOPIC else None)
        vector = self._encoder.encode(text)

        def likeness(to: Task) -> float:
            return nearest(self._encoder.table(example.en for example in to.examples), vector)

        rival = max((likeness(stage) for stage in scene.stages if stage is not step), default=0)
        if likeness(task) >= max(0.35, rival - 0.05):
            return Assessment(met=True)
        if rival > 0.5:
            return Assessment(failure=Failure.MISUNDERSTOOD)
        return Assessment(intent=Intent.OFF_TOPIC, failure=Failure.OFF_TOPIC)
