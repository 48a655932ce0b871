"""The one question that a chat may have open. A turn's commit closes it, unless the turn has asked or renewed it."""

from datetime import timedelta
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, TypeAdapter

from scenarios.terms import Value
from tutor.lesson.actions import Say

LONG_PAUSE = timedelta(minutes=30)
"""After this, someone no longer has the last message in mind."""


class _Asked(Value):
    lifetime: ClassVar[timedelta] = timedelta.max

    id: int
    """The turn that asked it."""
    picks: dict[str, str] = {}
    """The commands of its choices, by the numbers and labels that pick them."""

    @property
    def moment(self) -> str:
        """What its buttons carry, so that they cannot answer another."""
        return f"q{self.id}"


class Menu(_Asked):
    """Nothing but a list of choices."""

    kind: Literal["menu"] = "menu"


class Entry(_Asked):
    """The next message, unless it is a command itself, is the rest of `/command argument`."""

    kind: Literal["entry"] = "entry"
    command: str
    argument: str = ""
    takes_anything: bool = False
    """It is words for another person, which may well sound like a request."""
    interrupted: "Entry | None" = None
    """In an aside: the question to come back to."""


class Rehearsal(_Asked):
    """The next message, if it is a voice note, is a try at saying this."""

    lifetime = LONG_PAUSE

    kind: Literal["rehearsal"] = "rehearsal"
    text: str


class YesOrNo(_Asked):
    """Each answer stands for a command. It is never renewed, so only the very next message can answer."""

    yes: str
    no: str


class Offer(YesOrNo):
    lifetime = LONG_PAUSE

    kind: Literal["offer"] = "offer"


class Confirmation(YesOrNo):
    lifetime = timedelta(minutes=10)

    kind: Literal["confirmation"] = "confirmation"
    subject: str = ""
    """What was read back. A yes is to this and nothing else."""
    is_grave: bool = False
    """Then “ok” is not enough, nor in a scene is a “yes” that may be meant for the role."""
    said: Say | None = None
    """Words that were taken for a request, in case they were none."""
    interrupted: Entry | None = None
    """The question that they may have been answering."""


Question = Menu | Entry | Rehearsal | Offer | Confirmation

_STORED: TypeAdapter[Question | None] = TypeAdapter(Annotated[Question, Field(discriminator="kind")] | None)


def read_question(stored: dict[str, Any] | None) -> Question | None:
    return _STORED.validate_python(stored)
