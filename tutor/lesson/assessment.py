"""What an engine finds in a learner's message. The policy decides what to do about it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from scenarios.terms import Bend, ErrorType, Named, Text, Value
from tutor.lesson.monologue import Monologue
from tutor.lesson.reading import Reading
from tutor.lesson.requests import Wish
from tutor.lesson.talk import Response
from tutor.text.words import sentences, words


class Intent(Named):
    """What the learner is doing with this message."""

    ANSWER = "answer"
    QUESTION = "question"  # a fair question to the role
    HELP = "help"  # stuck, or asking what to say
    HOW_TO_SAY = "how_to_say"  # asking for the English of some Chinese
    NOT_UNDERSTOOD = "not_understood"  # did not follow the role's line
    CHINESE = "chinese"  # an answer, wholly or partly in Chinese
    PLEASANTRY = "pleasantry"  # only a greeting, thanks or "one moment"
    OFF_TOPIC = "off_topic"  # also gibberish, an echo of the role, and orders to the model
    REQUEST = "request"  # to the tutor, for what a command does
    DISTRESS = "distress"  # about the learner's own life, and not a line in the scene


class Failure(Named):
    """Why a message did not meet the goal."""

    MISUNDERSTOOD = "misunderstood"
    INCOMPLETE = "incomplete"
    LANGUAGE = "language"
    OFF_TOPIC = "off_topic"


class Severity(StrEnum):
    SLIP = "slip"
    MEDIUM = "medium"
    BLOCKING = "blocking"


class Mistake(Value):
    """The smallest edit that mends one error: `wrong`, found at `start` in the message, becomes `right`.

    Both hold whole words, so a missing word takes a neighbour along: "want" becomes "want to".
    """

    type: ErrorType
    start: int
    wrong: str
    right: str
    severity: Severity = Severity.MEDIUM
    reason: Text | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.wrong)

    @property
    def only_adds(self) -> bool:
        """Whether something is missing, so that `wrong` is just its neighbour and is not at fault."""
        mended = iter(words(self.right))
        return len(words(self.right)) > len(words(self.wrong)) and all(word in mended for word in words(self.wrong))

    def overlaps(self, other: "Mistake") -> bool:
        return self.start < other.end and other.start < self.end


def mend(text: str, mistakes: Iterable[Mistake]) -> str:
    """The text with these mistakes, which must not overlap, put right."""
    for mistake in sorted(mistakes, key=lambda each: each.start, reverse=True):
        text = text[: mistake.start] + mistake.right + text[mistake.end :]
    return text


class WordHelp(Value):
    """In place of a translation: the words that are known, by their Chinese, and a way to use them."""

    words: dict[str, str] = {}
    example: Text | None = None
    """One of the task's own answers, if it says what they said."""
    starter: str | None = None
    in_passing: bool = False


def faulty_sentences(text: str, mistakes: tuple[Mistake, ...]) -> Iterator[tuple[str, tuple[Mistake, ...]]]:
    """Each sentence that has mistakes, with those mistakes placed in it."""
    start = end = 0
    for sentence in sentences(text):
        start = start if start < end else text.index(sentence, end)
        end = text.index(sentence, end) + len(sentence)
        if any(each.start < end < each.end for each in mistakes):
            continue  # a mistake joins it to the next
        inside = tuple(each.but(start=each.start - start) for each in mistakes if start <= each.start < each.end <= end)
        if inside:
            yield text[start:end], inside
        start = end


class Departure(Value):
    """A turn in the story that the script's stages lack."""

    kind: Bend
    replies: tuple[Text, ...] = ()
    """What the scene has the role say to it, if anything."""
    next: str | None = None
    """Where it leads, if not where its kind does: a stage, `stay` or `end`."""
    changes: str | None = None
    """For a change of mind, the stage whose answer it replaces. Its new branch is in the assessment's `branches`."""
    is_sure: bool = True
    waits: bool = False
    """The learner wants time, so the role does not press its question."""


class Draft(Value):
    """The role's reply, as a model wrote it while assessing. Nobody has vetted it yet."""

    way: str
    """Where it takes the scene, as `policy.ways` names that."""
    english: str
    chinese: str | None = None


class Assessment(Value):
    intent: Intent = Intent.ANSWER
    wish: Wish | None = None
    """What a request asks for."""
    aside: Wish | None = None
    """What the message asks for besides answering."""
    answered: str | None = None
    """The part of the message that all else here is about, if not the whole."""
    met: bool = False
    """Whether the message does what the current task asks."""
    is_doubtful: bool = False
    """`met` could well have gone the other way."""
    points: tuple[int, ...] = ()
    """Those of the stage's points that it covers, by their places."""
    monologue: Monologue | None = None
    """In a `talk` stage: all that they have said, this message included."""
    follow_up: Text | None = None
    """A model's question about that."""
    reading: Reading | None = None
    """In a `read` stage, unless the message is something else."""
    missing: str | None = None
    """If it meets only one part of a goal that has two: the role's question for the other."""
    also_met: tuple[str, ...] = ()
    """Later stages whose goals it meets as well."""
    branches: dict[str, int] = {}
    """For the current stage and those in `also_met`: the index of the branch that the message takes, if any."""
    event: str | None = None
    """An event with a `when` that the message sets off."""
    departure: Departure | None = None
    moot: tuple[str, ...] = ()
    """The keys of tasks ahead that make no sense after what was said."""
    failure: Failure | None = None
    answer: Text | None = None
    """The scene's authored answer to a question in the message."""
    stopgap: Text | None = None
    """Failing that, words for the question that claim nothing. They displace none of the scene's own."""
    english: str | None = None
    """The English for what was asked or said in Chinese. It is a translation, never just something similar."""
    english_of: str | None = None
    """The phrase in the message of which `english` is the translation, if the engine that gave it says so."""
    word_help: WordHelp | None = None
    mistakes: tuple[Mistake, ...] = ()
    checked: bool = True
    """False if its English was not looked at, so that finding no mistakes means nothing."""
    seems_faulty: bool = False
    """Its English looks wrong, though no mend is sure enough to be shown. It earns no praise."""
    sound: tuple[str, ...] = ()
    """The message's sentences once mended, in order, where the engine is sure that no error is left in them."""
    more_natural: str | None = None
    response: Response | None = None
    """In an open stage."""
    draft: Draft | None = None
    established: dict[str, str] = {}
    """What the learner has made true in the scene, by topic."""
