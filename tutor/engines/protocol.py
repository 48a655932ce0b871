"""What the tutor asks of an engine."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Protocol

from scenarios.schema import Scene, Task
from scenarios.terms import Language, Text
from tutor.lesson.actions import Say, Suggest
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.messages import Critique, Explanation
from tutor.lesson.monologue import Monologue
from tutor.lesson.opinion import Opinion
from tutor.lesson.policy.cue import Cue
from tutor.lesson.state import Lesson
from tutor.lesson.talk import Response
from tutor.resources.api_faults import Diagnosis

HOLDS_CHINESE = "it holds Chinese"
"""Of the faults in a tally, the one that is counted apart."""


class EngineError(Exception):
    """The engine cannot take this turn. The reason is logged, so it holds no learner text."""


class ModelError(EngineError):
    def __init__(self, diagnosis: Diagnosis) -> None:
        super().__init__(str(diagnosis))
        self.diagnosis = diagnosis


@dataclass
class Tally:
    """What one turn cost, and what went wrong in it."""

    tokens: Counter[str] = field(default_factory=Counter)
    replies: int = 0
    invalid: list[str] = field(default_factory=list)
    fallback: str | None = None


@dataclass(frozen=True)
class Situation:
    scene: Scene
    lesson: Lesson
    explain_in: Language
    tally: Tally
    subtitles: bool = False
    """The role's lines are shown with their Chinese."""

    @property
    def task(self) -> Task:
        return self.lesson.task(self.scene)

    @property
    def last_line(self) -> Text:
        return self.lesson.last_line or self.task.line(self.lesson.level)


class Engine(Protocol):
    async def assess(self, situation: Situation, said: Say, screened: Intent | None) -> Assessment:
        """Judges a message against the current task. `screened` is its intent, where plain rules are sure of it."""

    async def converse(self, situation: Situation, said: Say, screened: Intent | None) -> Assessment:
        """In an open stage: checks a message, and offers a response to it."""

    async def suggest(self, situation: Situation, suggestion: Suggest) -> Response:
        """In an open stage: brings up a subject, or another question."""

    async def listen(self, situation: Situation, said: Say, monologue: Monologue) -> Assessment:
        """In a `talk` stage: checks a message's English, and which points the talk that it ends has made."""

    async def examine(self, situation: Situation) -> Opinion | None:
        """Marks a whole exam paper, if the engine is able to."""

    async def proofread(self, text: str, tally: Tally) -> Assessment:
        """Judges only the English of a sentence that belongs to no scene."""

    async def speak(self, situation: Situation, cue: Cue) -> Text:
        """Words the role's next line."""

    async def explain(self, situation: Situation) -> Explanation:
        """Translates the role's last line and puts it more simply."""

    async def critique(self, situation: Situation) -> Critique | None:
        """Reviews a whole interview or meeting, if the engine is able to."""
