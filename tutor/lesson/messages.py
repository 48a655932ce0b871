"""What the tutor has to say, as data. Each channel decides how it looks."""

from enum import StrEnum

from pydantic import Field

from scenarios.terms import ErrorType, Level, Text, Value
from tutor.lesson.assessment import Failure, Mistake, WordHelp
from tutor.lesson.monologue import Monologue
from tutor.lesson.opinion import Opinion
from tutor.lesson.reading import Reading
from tutor.lesson.state import Correction, Credit, Phrasing


class Goal(Value):
    text: Text
    credit: Credit | None = None
    current: bool = False


class Progress(Value):
    goals: tuple[Goal, ...]

    @property
    def done(self) -> int:
        return sum(goal.credit is not None for goal in self.goals)


class Opening(Value):
    progress: Progress


class Detour(StrEnum):
    """A task that was not among the goals shown at the start."""

    SURPRISE = "surprise"
    FOLLOW_UP = "follow_up"


class Line(Value):
    """The role speaks."""

    text: str
    by_model: bool = False
    goal: Text | None = None
    detour: Detour | None = None
    progress: Progress | None = None
    is_repeat: bool = False


class NoteStyle(StrEnum):
    SHOW = "show"
    PROMPT = "prompt"
    REVEAL = "reveal"


class Note(Value):
    correction: Correction
    style: NoteStyle
    fixed: tuple[Mistake, ...] = ()
    """Those of its mistakes that they have just put right, which are not pointed out again."""


class Merit(StrEnum):
    MENDED = "mended"
    MENDED_PHRASE = "mended_phrase"
    BONUS_WORD = "bonus_word"
    PATTERN = "pattern"
    PERSISTED = "persisted"


class Praise(Value):
    merit: Merit
    about: str = ""
    variant: int = 0


class Hint(Value):
    """One rung of the ladder: it has as many parts as have been climbed."""

    goal: Text | None = None
    failure: Failure | None = None
    asked: Text | None = None
    """On the first rung, the role's line, for those who can read its Chinese."""
    starter: Text | None = None
    keywords: tuple[str, ...] = ()
    model_answer: Text | None = None


class InEnglish(Value):
    """English for what was said or asked in Chinese. With `phrase`, only that phrase was asked about."""

    english: str
    phrase: str | None = None
    in_passing: bool = False
    """The talk goes on, so they are not asked to say it."""


class Explanation(Value):
    """The role's last line, made easier."""

    line: str
    chinese: str | None = None
    simpler: str | None = None
    glosses: dict[str, Text] = {}
    goal: Text | None


class Coaching(Value):
    """The tutor steps out of role."""

    goal: Text
    failure: Failure
    model_answer: Text


class MovedOn(Value):
    """A task was left unmet, with what could have been said."""

    model_answer: Text


class Marked(Value):
    """How a task went."""

    key: str
    credit: Credit | None
    """None while it is still open."""
    answer: str | None = None
    points: tuple[int, ...] = ()
    reading: Reading | None = None
    has_errors: bool = False


class Listened(Value):
    """A talk, as it stands or as it ended."""

    key: str
    monologue: Monologue


class Topic(StrEnum):
    NO_HELP = "no_help"
    SAME_WORDS = "same_words"
    UNCLEAR_NOTE = "unclear_note"
    NOT_THE_TEXT = "not_the_text"
    NO_TRY = "no_try"
    NO_NEED_TO_TYPE = "no_need_to_type"
    ENGLISH_ONLY = "english_only"
    WRAP_UP = "wrap_up"
    NO_QUESTIONS = "no_questions"


class Aside(Value):
    """A word from the tutor about a free talk, a drill or a test."""

    topic: Topic


class Care(Value):
    """The learner seems to be in real distress, so the scene waits."""


class Critique(Value):
    structure: str
    specifics: str
    tone: str
    rewrite: Phrasing


class Difficulty(Value):
    goal: Text
    failure: Failure | None
    model_answer: str


class Output(Value):
    """The English that the learner worded and an engine checked."""

    messages: int = 0
    words: int = 0
    forms: tuple[ErrorType, ...] = ()


class Summary(Value):
    scene_id: str
    title: Text
    level: Level
    """The easiest that any of it was played at."""
    harder_levels: tuple[Level, ...] = ()
    completed: bool
    left: bool = False
    """The learner ended the story early, in role."""
    turns: int
    progress: Progress
    difficulties: tuple[Difficulty, ...]
    corrections: tuple[Correction, ...]
    focus: tuple[ErrorType, ...] = ()
    phrasings: tuple[Phrasing, ...]
    patterns_used: tuple[str, ...]
    words_used: tuple[str, ...]
    words_missed: dict[str, Text]
    bonus_words: tuple[str, ...]
    critique: Critique | None = None
    output: Output = Output()
    passed: bool | None = None
    """None unless the scene is a test."""
    tasks: tuple[Marked, ...] = Field((), exclude=True)
    opinion: Opinion | None = Field(None, exclude=True)
    """Like the tasks, it quotes the learner, and so is not stored."""


Feedback = Note | Praise | Hint | InEnglish | WordHelp | Coaching | MovedOn
Teaching = Opening | Line | Aside | Feedback | Explanation | Marked | Listened | Summary
Message = Teaching | Care
