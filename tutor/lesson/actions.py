"""What a learner can do in a scene, and how they like to be taught."""

import re

from pydantic import Field

from scenarios.terms import Language, Level, Named, Value
from tutor.lesson.requests import Repertoire, Wish, pleas
from tutor.lesson.state import Brief, Help, Lesson, Pitch
from tutor.lesson.timing import Timing


class Strictness(Named):
    END = "end"
    GENTLE = "gentle"
    NORMAL = "normal"
    STRICT = "strict"
    ALL = "all"


_SETTINGS: dict[str, dict[str, object]] = {
    **{f"corrections {each}": {"strictness": each} for each in Strictness},
    **{f"explain {each}": {"explain_in": each} for each in ("en", "zh")},
    "subtitles on": {"subtitles": True},
    "subtitles off": {"subtitles": False},
}
"""By a request's call."""


class Preferences(Value):
    language: Language = "en"
    explain_in: Language | None = None
    strictness: Strictness = Strictness.NORMAL
    subtitles: bool | None = None
    """Chinese under the role's lines. If they have not said, only a supported pitch has it."""

    def as_asked(self, aside: Wish | None) -> "Preferences":
        """What a message asks for beside its answer holds for that answer too."""
        asked = (_SETTINGS.get(each.call, {}) for each in (aside.with_others if aside else ()) if each.is_sure)
        return self.but(**{name: value for each in asked for name, value in each.items()})

    @property
    def report_language(self) -> Language:
        """An exam report is no part of the practice, so it does not turn to English at the higher levels."""
        return self.explain_in or self.language

    def explanation_language(self, level: Level, *, wrote_chinese: bool = False) -> Language:
        if self.explain_in:
            return self.explain_in
        if wrote_chinese:
            return "zh"
        return self.language if level.rank <= Level.A2.rank else "en"


class Begin(Value):
    level: Level
    supported: bool = False
    seed: int
    stage: str | None = None
    """Where to begin, if not at the first stage."""
    brief: Brief = Brief()
    help: Help = Help()
    """From their last play of this scene."""


class Say(Value):
    text: str
    spoken: bool = False
    timing: Timing | None = None
    doubtful: tuple[tuple[int, int], ...] = ()
    """Spans of a transcript that may have been misheard."""
    out_of_step: bool = False
    """Sent before the role's last line could be read, or so long after that it may be forgotten."""
    quoted: str = ""
    """The earlier line that it replies to."""
    repertoire: Repertoire = Field(default_factory=lambda: Repertoire(requests=pleas()), exclude=True, repr=False)
    """What it may be asking for, in place of answering."""
    aside: Wish | None = None
    """What the rest of the message asked for. If these words are no answer, they only led up to that."""
    doubt: Wish | None = None
    """The request that these words have been read as, not surely. They are that if the lesson has no use for them."""

    @property
    def is_unclear(self) -> bool:
        """Whether the recogniser doubted a third of its words."""
        return 3 * len(self.doubtful) >= max(len(self.text.split()), 1)

    def only(self, text: str) -> "Say":
        """A part of the message, in which the doubtful words are found again."""
        if text == self.text:
            return self
        doubted = {re.escape(self.text[start:end]) for start, end in self.doubtful}
        spans = (found.span() for word in doubted for found in re.finditer(rf"(?<!\w){word}(?!\w)", text))
        return self.but(text=text, doubtful=tuple(sorted(spans)))


class Wanted(Named):
    TOPIC = "topic"
    QUESTION = "question"
    EASIER = "easier"


class Suggest(Value):
    """In an open stage, the partner is to bring up something new."""

    subject: str = ""
    """As the learner put it."""
    wanted: Wanted = Wanted.TOPIC


class AskHint(Value):
    with_starter: bool = False
    with_answer: bool = False
    tried: str = ""
    """Their words, which may hold the start of an answer."""


class Adjust(Value):
    """The learner wants easier or harder lines."""

    pitch: Pitch
    asks_again: bool = False


class Translate(Value):
    pass


class Skip(Value):
    pass


class Finish(Value):
    pass


class Dispute(Value):
    """The learner stands by a sentence that was corrected in this scene."""

    said: str


class Undo(Value):
    """The turn that followed has been taken back."""

    undone: Lesson


Action = Begin | Say | Suggest | AskHint | Adjust | Translate | Skip | Finish | Dispute | Undo
