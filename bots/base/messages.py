"""The neutral messages that cross between a channel and the pipeline."""

import re
from collections.abc import Iterable
from enum import StrEnum
from math import ceil
from typing import Literal

from pydantic import ConfigDict, Field, field_validator
from pylopdf_fonts_zh_cn import sans_path

from bots.base.rich_text import Rich, bold, fill, lines, paragraphs, rich, split, unstyled
from scenarios import document
from scenarios.terms import Language, Level, Value

MAX_PICTURE_BYTES = 2_000_000
"""Within the limit of every platform that shows pictures."""

MAX_UPLOAD_BYTES = document.MAX_BYTES
"""The only files that we read are scenes."""

SECONDS_IN_A_NOTE = 58
SECONDS_BETWEEN = 0.6
"""Of silence, where recordings are played one after another."""

_BYTES_IN_A_NOTE = 450
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_SCHEME = re.compile(r"[a-z]{0,9}:/{2,}", re.IGNORECASE)

CHINESE_FONT = sans_path()
"""Noto Sans SC, regular. It has Latin letters too, but no emoji and little IPA."""


class Form(StrEnum):
    TEXT = "text"
    TAP = "tap"
    EDIT = "edit"
    VOICE = "voice"
    FILE = "file"
    CAPTION = "caption"
    """New words on something that is answered apart from them: the edited caption of a recording or a file."""
    TOO_LONG = "too_long"
    UNSUPPORTED = "unsupported"


class Incoming(Value):
    channel: str
    address: str
    key: str
    """The same for every repeat of one delivery."""
    form: Form = Form.TEXT
    text: str = ""
    """For a file: its name."""
    in_full: str = ""
    """Set by intake where `text` lacks something that the command it is meant for may read."""
    unread: str = ""
    """Words that are only checked for distress: a file's caption, a poll, or a text that is too long."""
    quoted: str = ""
    """The message that this one replies to, or the part of it that was selected. These are not the sender's words."""
    message_id: str | None = None
    media: str = ""
    """For a voice note or a file: what the channel fetches it by."""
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
    lead: str = ""
    """Where choices are written out: what stands before the label, to show what to type for it."""


Choices = tuple[tuple[Choice, ...], ...]


class Excerpt(Value):
    """Of a stored recording, in seconds."""

    recording_id: int
    start: float = 0
    end: float


class VoiceReply(Value):
    """Something to be said aloud. It is synthesised when it is sent, unless it is `recorded`."""

    model_config = ConfigDict(extra="ignore")  # a stored row may have `by_model`

    text: str
    level: Level
    voice: str | None = None
    slow: bool = False
    authored: bool = False
    asked_for: bool = False
    """Sent whatever the learner's setting for voice replies."""
    hidden: bool = False
    """It is there to be understood by ear: always sent, and shown as text only if it cannot be played."""
    recorded: tuple[Excerpt, ...] = ()
    """A person's own voice, to be played in place of any text."""

    @classmethod
    def to_copy(cls, *said: str, level: Level) -> "VoiceReply":
        """A model for pronunciation. The voices garble a lone word, least so the male one at the end of a sentence."""
        if all(" " in each for each in said):
            return cls(text=" ".join(said), level=level, asked_for=True)
        sentences = (f"The word is {each.rstrip('.!?')}." for each in said)
        return cls(text=" ".join(sentences), level=level, voice="male", asked_for=True)

    @classmethod
    def playing(cls, excerpts: Iterable[Excerpt]) -> "VoiceReply":
        return cls(text="", level=Level.C1, asked_for=True, recorded=tuple(excerpts))

    @property
    def notes(self) -> list["VoiceReply"]:
        """Each within WeChat's minute, at the slowest speed."""
        if self.recorded:
            return [self.but(recorded=tuple(note)) for note in in_notes(self.recorded)]
        return [self.but(text=unstyled(part)) for part in split(rich(self.text), _BYTES_IN_A_NOTE, "utf-8")]


def in_notes(excerpts: Iterable[Excerpt]) -> list[list[Excerpt]]:
    """As many to a voice note as fit. Only one that is too long by itself is cut, into equal parts."""
    notes: list[list[Excerpt]] = []
    room = 0.0
    for whole in excerpts:
        count = ceil((whole.end - whole.start) / SECONDS_IN_A_NOTE) or 1
        length = (whole.end - whole.start) / count
        for start in (whole.start + number * length for number in range(count)):
            if not notes or length > room:
                notes.append([])
                room = SECONDS_IN_A_NOTE
            notes[-1].append(whole.but(start=start, end=start + length))
            room -= length + SECONDS_BETWEEN
    return notes


class Picture(Value):
    """It follows its message's text, which must make sense alone: a picture that cannot go soon is dropped."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    content: bytes = Field(max_length=MAX_PICTURE_BYTES, repr=False)

    @field_validator("content")
    @classmethod
    def _is_a_picture(cls, content: bytes) -> bytes:
        if not content.startswith((_PNG, _JPEG)):
            raise ValueError("a picture must be a PNG or a JPEG")
        return content

    @property
    def format(self) -> Literal["png", "jpeg"]:
        return "png" if self.content.startswith(_PNG) else "jpeg"


class Document(Value):
    """A file to keep. Like a picture, it follows its message's text."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    filename: str = Field(pattern=r"^\w[\w.-]*$")
    content: bytes = Field(repr=False)


class AdviceWanted(Value):
    """Which play-through's pronunciation a summary is to include."""

    seed: int
    language: Language


class Outgoing(Value):
    kind: Kind
    body: Rich
    speaker: str | None = None
    footer: Rich = ()
    choices: Choices = ()
    by_model: bool = False
    scene: str | None = None
    stage: str | None = None
    voice: VoiceReply | None = None
    picture: Picture | None = None
    document: Document | None = None
    advice_wanted: AdviceWanted | None = None
    is_secret: bool = False
    """Sent by itself, where the quota allows: they may forward it without the others, or the others without it."""

    @property
    def text(self) -> str:
        """For a line, only what the role says."""
        return unstyled(self.body if self.kind is Kind.LINE else self.in_full)

    @property
    def in_full(self) -> Rich:
        """The body with its speaker and footer."""
        return paragraphs(
            lines(fill("💬 {name}", name=bold(self.speaker)) if self.speaker else None, self.body), self.footer
        )

    def as_plain_text(self) -> "Outgoing | None":
        """For when a platform has refused it: with no styles, links or buttons. None if it has none to lose."""
        text = unstyled(self.in_full)
        if not (self.choices or "://" in text or any(span.style for span in self.in_full)):
            return None
        listed = (f"{each.lead or f'{each.command} · '}{each.label}" for row in self.choices for each in row)
        body = rich(_SCHEME.sub("", unstyled(paragraphs(text, lines(*listed)))))
        return self.but(body=body, speaker=None, footer=(), choices=())
