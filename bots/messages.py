"""The neutral messages that cross between a channel and the pipeline."""

from enum import StrEnum

from bots.rich_text import Rich, bold, fill, lines, paragraphs, unstyled
from scenarios.terms import Language, Value


class Form(StrEnum):
    TEXT = "text"
    TAP = "tap"
    EDIT = "edit"
    TOO_LONG = "too_long"
    UNSUPPORTED = "unsupported"


class Incoming(Value):
    channel: str
    address: str
    key: str
    """The same for every repeat of one delivery."""
    form: Form = Form.TEXT
    text: str = ""
    message_id: str | None = None
    moment: str | None = None
    """For a tap: the point in a scene at which the button was offered."""
    language: Language | None = None


class Kind(StrEnum):
    LINE = "line"
    NOTE = "note"
    HINT = "hint"
    SUMMARY = "summary"
    NOTICE = "notice"


class Choice(Value):
    label: str
    command: str
    moment: str | None = None
    """If set, the choice is good only while the scene is at this point."""


Choices = tuple[tuple[Choice, ...], ...]


class Outgoing(Value):
    kind: Kind
    body: Rich
    speaker: str | None = None
    footer: Rich = ()
    choices: Choices = ()
    by_model: bool = False
    scene: str | None = None
    stage: str | None = None

    @property
    def text(self) -> str:
        return unstyled(self.body)

    @property
    def in_full(self) -> Rich:
        """The body with its speaker and footer."""
        return paragraphs(
            lines(fill("💬 {name}", name=bold(self.speaker)) if self.speaker else None, self.body), self.footer
        )
