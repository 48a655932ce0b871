"""What the policy makes of a turn."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.lesson.messages import Marked, Message
from tutor.lesson.policy.cue import Cue, Purpose
from tutor.lesson.state import Lesson


class Move(StrEnum):
    ADVANCE = "advance"
    STAY = "stay"
    HINT = "hint"


@dataclass(frozen=True)
class Decision:
    lesson: Lesson
    move: Move
    messages: tuple[Message, ...] = ()
    """What the tutor says out of role, before the role speaks."""
    cue: Cue | None = None
    explains: bool = False
    ends: bool = False

    @property
    def completes(self) -> bool:
        return self.cue is not None and self.cue.purpose is Purpose.CLOSE

    def led_by(self, message: Message, lesson: Lesson) -> "Decision":
        """Only a drill's verdict stays ahead of it: meaning comes before form."""
        messages = sorted((message, *self.messages), key=lambda each: not isinstance(each, Marked))
        return replace(self, lesson=lesson, messages=tuple(messages))
