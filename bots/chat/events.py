"""What can happen in a turn. Features hear of each as it happens, in no set order."""

from dataclasses import dataclass

from scenarios.schema import Scene
from tutor.lesson.assessment import Assessment
from tutor.lesson.messages import Summary
from tutor.lesson.state import Lesson


class Event:
    pass


class MessageAdmitted(Event):
    """It has passed the limits and the gates, and nobody has acted on it yet."""


class IdleTalk(Event):
    """It is no command, and there is no scene or question for it to answer."""


@dataclass(frozen=True)
class CommandCalled(Event):
    """By its name or in plain words."""

    name: str


@dataclass(frozen=True)
class SceneFinished(Event):
    """The chat still has the state that lasts for the scene."""

    scene: Scene
    lesson: Lesson
    summary: Summary
    by_model: bool
    """Whether a model had a hand in the summary."""
    makes_way: bool
    """Another scene begins in this turn, so nothing else should be offered."""


@dataclass(frozen=True)
class Answered(Event):
    """The learner's words were played as a turn, and showed no distress."""

    scene: Scene
    lesson: Lesson
    """As it was before them."""
    assessment: Assessment


@dataclass(frozen=True)
class TurnUndone(Event):
    back_to: Lesson


@dataclass(frozen=True)
class CorrectionConceded(Event):
    """The coach has agreed that a corrected sentence was right."""

    said: str


class FoundItHard(Event):
    """They have said that the open scene is too hard, and have been given what help there is."""


class Rehearsed(Event):
    """A voice note was a try at `/say`, and counts towards the open scene."""


class ErasureAgreed(Event):
    """The learner goes in this turn's commit, after the writes planned for this event. No `TurnEnded` follows."""


class TurnEnded(Event):
    """The commit is next. The learner is waiting, so slow work belongs in an errand."""
