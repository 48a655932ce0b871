"""What a learner says in a `talk` stage, in one message or several: where it is cut, when it is over, what voids it."""

import re
from collections.abc import Iterable
from enum import StrEnum

from scenarios.schema import Stage
from scenarios.terms import Value
from tutor.lesson.timing import Timing
from tutor.text.words import CHINESE, plain, sentences, without_masks, words

LONG_TURN = 60
"""Seconds. A task with less time than this is a question, and one message answers it."""
FILLERS = frozenset({"um", "umm", "uh", "uhh", "er", "erm", "ah", "hmm", "em", "emm", "mm"})

_USUAL_SECONDS, _FOLLOW_UP_SECONDS = 120, 20
_TYPED_WORDS_A_SECOND = 2.5
_SLOW_WORDS_A_SECOND = 0.8
_ENOUGH_OF_THE_TIME = 0.75
_GRACE_SECONDS = 3
_LONGEST_REQUEST = 10
_FEWEST_WORDS = 3
_MOST_CHINESE = 0.25
_RUN = 3
_FEWEST_RUNS = 4
_LEAST_NEW = 0.4
_CLOSING = re.compile(
    r"(?:(?:^|(?<=[.!?,;。，！]))\s*|\s+(?=that'?s all))"
    r"(?:(?:ok(?:ay)?|so|and|yeah|yes|well|i think|好了?|嗯)\W*)*"
    r"(?:(?:that(?:'?s| is) (?:all|it|everything)(?: (?:for now|i (?:have|want|wanted) to say))?"
    r"|(?:i(?:'?m| am|'?ve| have)? )?(?:done|finished)|thanks?(?: you)?(?: very much| for listening)?"
    r"|我?[说讲答]?完了|就这[些样]了?|没有?了|谢谢)\W*)+$",
    re.IGNORECASE,
)


class Flaw(StrEnum):
    """Why an answer earns nothing, however good its English."""

    SILENT = "silent"
    CHINESE = "chinese"
    REPEATED = "repeated"
    OFF_TOPIC = "off_topic"


class Monologue(Value):
    asked: str
    limit: int
    """In seconds."""
    text: str = ""
    spoken: Timing = Timing()
    spoken_words: int = 0
    was_cut: bool = False
    is_over: bool = False
    points: tuple[int, ...] = ()
    missed: tuple[int, ...] | None = None
    """The other points, if it is certain that they were not made. Without a model, only a missing fact is."""
    flaw: Flaw | None = None

    @property
    def words(self) -> list[str]:
        return [word for word in words(without_masks(self.text)) if word not in FILLERS]

    @property
    def seconds(self) -> float:
        """Typed words take the time that saying them would."""
        return self.spoken.seconds + (len(self.words) - self.spoken_words) / _TYPED_WORDS_A_SECOND

    @property
    def is_long(self) -> bool:
        return self.limit >= LONG_TURN

    @property
    def fullness(self) -> float:
        """From 0 to 1. A slow speaker who uses the time has said enough."""
        return 0.0 if self.flaw else min(len(self.words) / (self.limit * _SLOW_WORDS_A_SECOND), 1.0)

    @property
    def coverage(self) -> float:
        """From 0 to 1, with the benefit of the doubt."""
        return len(self.points) / len(self.points + self.missed) if self.missed else 1.0

    def extended(self, message: str, timing: Timing | None) -> tuple["Monologue", str]:
        """With one more message, and the part of it that counts: not "that's all", nor what came too late."""
        said = _CLOSING.sub("", plain(message)).strip()
        seconds = timing.seconds if timing else len(words(said)) / _TYPED_WORDS_A_SECOND
        left = max(self.limit - self.seconds, 0)
        share = left / seconds if seconds > left + _GRACE_SECONDS else 1
        kept = _opening(said, share)
        longer = self.but(text=f"{self.text} {kept}".strip(), was_cut=share < 1)
        if timing and kept:
            used = len(kept.split()) / len(said.split())
            pauses = timing.pauses[: round(len(timing.pauses) * used)]
            longer = longer.but(
                spoken=self.spoken + Timing(seconds=round(seconds * used, 1), pauses=pauses),
                spoken_words=self.spoken_words + len(longer.words) - len(self.words),
            )
        is_closed = said != plain(message).strip()
        is_over = is_closed or share < 1 or not self.is_long or longer.seconds >= _ENOUGH_OF_THE_TIME * self.limit
        return longer.but(is_over=is_over), kept


def closes_a_talk(message: str) -> bool:
    return _CLOSING.search(plain(message)) is not None


def is_brief(message: str) -> bool:
    """Whether it may be a request or a plea. "That's all" is neither here."""
    return len(words(message)) <= _LONGEST_REQUEST and not _CLOSING.search(plain(message))


def time_limit(stage: Stage, *, is_follow_up: bool) -> int:
    """A follow-up gets as long as its question did, but one that rounds off a long turn wants only a few words."""
    limit = stage.speak or _USUAL_SECONDS
    return _FOLLOW_UP_SECONDS if is_follow_up and limit >= LONG_TURN else limit


def plain_flaw(monologue: Monologue, given: Iterable[str]) -> Flaw | None:
    """One that shows in its wording. `given` is what it must not merely repeat: the task, and earlier answers."""
    said = monologue.words
    chinese = len("".join(CHINESE.findall(monologue.text))) / 2
    if chinese > max(_MOST_CHINESE * (chinese + len(said)), 2):
        return Flaw.CHINESE
    if len(said) < _FEWEST_WORDS:
        return Flaw.SILENT
    runs = _runs(said)
    new = set(runs).difference(*(_runs(words(each)) for each in given))
    return Flaw.REPEATED if len(runs) >= _FEWEST_RUNS and len(new) < _LEAST_NEW * len(runs) else None


def _runs(said: list[str]) -> list[tuple[str, ...]]:
    return [tuple(said[at : at + _RUN]) for at in range(len(said) - _RUN + 1)]


def _opening(text: str, share: float) -> str:
    """An examiner lets a sentence be finished, unless it runs on and on."""
    if share >= 1:
        return text
    pieces = text.split()
    count, reached = round(len(pieces) * share), 0
    for sentence in sentences(text):
        if reached < count:
            reached += len(sentence.split())
    return " ".join(pieces[: reached if reached - count <= _GRACE_SECONDS * _TYPED_WORDS_A_SECOND else count])
