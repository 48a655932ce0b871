"""A passage as it has been read aloud so far, word by word."""

from enum import StrEnum

from scenarios.terms import Value

GOOD_SHARE = 0.8
_WORDS_FOR_A_PACE = 12
_LONGEST_IN_ONE_BREATH = 15
_END_WORTH_ASKING_FOR = 4


class WordMark(StrEnum):
    READ = "read"
    UNCLEAR = "unclear"  # something else was heard in its place
    MISSED = "missed"  # nothing was
    UNJUDGED = "unjudged"  # a name, a masked number or a dash, which no recogniser can be trusted with


class Reading(Value):
    """It holds none of the learner's words, so it may outlast the scene."""

    marks: tuple[WordMark, ...]
    """One for each word of the passage, as spaces divide it."""
    typed: bool = False
    """If any of it was."""
    said: int = 0
    seconds: float = 0
    """With `said`, how many words were spoken in how long."""
    weak: tuple[int, ...] = ()
    """The places of words that were poorly pronounced. They are known later than the marks, and cost no credit."""

    @property
    def shown(self) -> tuple[WordMark, ...]:
        return tuple(WordMark.UNCLEAR if at in self.weak else mark for at, mark in enumerate(self.marks))

    def count(self, mark: WordMark) -> int:
        return self.marks.count(mark)

    @property
    def judged(self) -> int:
        return len(self.marks) - self.count(WordMark.UNJUDGED)

    @property
    def share(self) -> float:
        """Of the words that can be judged, those that were read."""
        return self.count(WordMark.READ) / max(self.judged, 1)

    @property
    def is_good(self) -> bool:
        return self.share > GOOD_SHARE

    @property
    def reached(self) -> int:
        """How many words lie behind the reader."""
        return max((at + 1 for at, mark in enumerate(self.marks) if mark is not WordMark.MISSED), default=0)

    @property
    def has_more(self) -> bool:
        """Whether it stops part of the way through a long passage, as a note that was cut off does."""
        return len(self.marks) > _LONGEST_IN_ONE_BREATH and len(self.marks) - self.reached >= _END_WORTH_ASKING_FOR

    @property
    def pace(self) -> int | None:
        """Words a minute."""
        is_measured = self.seconds and not self.typed and self.said >= _WORDS_FOR_A_PACE
        return round(60 * self.said / self.seconds) if is_measured else None
