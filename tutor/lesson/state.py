"""The state of one open scene. It is stored as plain JSON and validated on load."""

from enum import StrEnum
from typing import Literal

from scenarios.schema import Scene, Task
from scenarios.terms import Bend, ErrorType, Level, Text, Value
from tutor.lesson.assessment import Failure, Mistake, mend
from tutor.lesson.monologue import Monologue
from tutor.lesson.reading import Reading
from tutor.lesson.talk import Talk

MAX_WEAK_POINTS = 2
MAX_DUE_WORDS = 3


class Brief(Value):
    """What a scene is told about its learner as it opens."""

    weak_points: tuple[ErrorType, ...] = ()
    due_words: tuple[str, ...] = ()
    detours: tuple[str, ...] = ()
    """The keys of the follow-ups and the surprise that call for those forms or words."""
    memories: tuple[str, ...] = ()
    """Most useful first. They are for the coach: the role is a stranger, and never sees them."""


class Pitch(Value):
    """How hard the role's lines are."""

    level: Level
    supported: bool = False
    """A step below the level: a model's lines are as short as can be, and authored ones come with their Chinese."""

    @property
    def rank(self) -> tuple[int, bool]:
        return self.level.rank, not self.supported


class Credit(StrEnum):
    """How a goal was dealt with."""

    ALONE = "alone"
    HELPED = "helped"
    COPIED = "copied"
    TYPED = "typed"  # where it was to be read aloud
    MISSED = "missed"  # tried, until there were no tries left
    SKIPPED = "skipped"
    DROPPED = "dropped"  # the story took a turn that left it out: neither met nor failed


class Attempt(Value):
    """How the current task is going."""

    failures: tuple[Failure, ...] = ()
    hints: int = 0
    shown: str | None = None
    """English that the tutor gave for the learner to say."""
    fragment: str | None = None
    """The last message, if it failed: it may be the first half of an answer."""
    was_near: bool = False
    """It failed only just."""
    half: str | None = None
    """An answer to one part of the goal, which the role has accepted. Later messages add to it."""
    points: tuple[int, ...] = ()
    reading: Reading | None = None
    excused: int = 0
    asked_about: Bend | None = None
    """A departure that the role has just asked about, in place of its own question."""
    asked: Text | None = None
    """A follow-up to a talk, where a model worded it."""


class Help(Value):
    """What the tutor has given away. Taking a turn back, or starting again, does not make it unseen."""

    tasks: tuple[str, ...] = ()
    """The keys of those with a hint, an answer or a correction."""
    english: tuple[str, ...] = ()
    """Sentences that could be copied."""


class Outcome(Value):
    credit: Credit
    failures: tuple[Failure, ...] = ()
    hints: int = 0
    answer: str | None = None
    branch: int | None = None
    points: tuple[int, ...] = ()
    reading: Reading | None = None


class Swerve(Value):
    """A departure from the script, and where it happened."""

    task_key: str
    kind: Bend


class Correction(Value):
    """One of the learner's sentences, with what was wrong in it, most important first."""

    said: str
    mistakes: tuple[Mistake, ...]
    repaired: bool = False
    is_whole: bool = False
    """Whether the engine was sure that these mistakes are all that is wrong."""

    @property
    def mended(self) -> str:
        """For comparing with what the learner says. It may still hold errors, so it is never shown."""
        return mend(self.said, self.mistakes)

    @property
    def model_sentence(self) -> str | None:
        """The sentence to show or say as right. Without one, only each mistake's own words may be."""
        return self.mended if self.is_whole else None


class Phrasing(Value):
    """A more natural way to put something that was not wrong."""

    said: str
    better: str


class Utterance(Value):
    speaker: Literal["role", "learner"]
    text: str


class Worded(Value):
    """A message in the learner's own words, whose English was checked."""

    text: str
    spoken: bool = False
    task_key: str


class Lesson(Value):
    version: Literal[1] = 1
    scene_id: str
    scene_digest: str
    level: Level
    supported: bool = False
    earlier_levels: tuple[Level, ...] = ()
    """Those that part of it was played at, before the learner asked for easier or harder."""
    seed: int
    brief: Brief = Brief()

    step: str
    follow_ups: tuple[int, ...] = ()
    """The follow-ups asked at this stage; the last is the current task."""
    agenda: tuple[str, ...] = ()
    """The events, then the stage, that come after this step."""
    attempt: Attempt = Attempt()
    help: Help = Help()
    outcomes: dict[str, Outcome] = {}
    volunteered: dict[str, int | None] = {}
    """Stages met before the role got to them, each with the branch taken."""
    swerves: tuple[Swerve, ...] = ()
    left: bool = False
    """The learner ended the story before its last stage."""
    turns: int = 0
    talk: Talk = Talk()
    monologues: dict[str, Monologue] = {}
    """By task, in `talk` stages. The current task's may be unfinished."""

    last_line: Text | None = None
    last_line_by_model: bool = False
    window: tuple[Utterance, ...] = ()
    earlier: tuple[str, ...] = ()
    established: dict[str, str] = {}

    corrections: tuple[Correction, ...] = ()
    disputed: tuple[Correction, ...] = ()
    worded: tuple[Worded, ...] = ()
    earlier_messages: int = 0
    earlier_words: int = 0
    """With `earlier_messages`, what `worded` has had to let go of."""
    phrasings: tuple[Phrasing, ...] = ()
    words_used: tuple[str, ...] = ()
    patterns_used: tuple[str, ...] = ()
    noted: tuple[str, ...] = ()
    """The last few of their sentences that got a note."""
    noted_turns: tuple[int, ...] = ()
    noted_types: tuple[str, ...] = ()
    to_mend: Correction | None = None
    """The last message's error, noted or not, which the next message may try to mend."""
    answer_withheld: bool = False
    praised_turns: tuple[int, ...] = ()

    @property
    def task_key(self) -> str:
        """The current task's key in `outcomes`."""
        return f"{self.step}/{self.follow_ups[-1]}" if self.follow_ups else self.step

    def task(self, scene: Scene) -> Task:
        return self.talk.question or task_for(scene, self.task_key)


def task_for(scene: Scene, key: str) -> Task:
    step, _, follow_up = key.partition("/")
    return scene.stage(step).follow_ups[int(follow_up)] if follow_up else scene.steps[step]
