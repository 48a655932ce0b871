"""What a learner has to practise, and when each thing is next due."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Literal

import fsrs
from pydantic import Field

from scenarios.terms import Text, Value
from tutor.lesson.state import Correction
from tutor.text.words import words

LEARNED_FROM_DAYS = 7
"""The stability at which a card counts as learned. Two right answers on different days reach it; one cannot."""

_DAY = timedelta(days=1)
_EARLY = timedelta(hours=6)
"""A card falls due this much early, so that someone who practises a little earlier than yesterday still finds it."""

# No learning steps of minutes: people come once a day, and a drill gives its own second try.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


def key_of(text: str) -> str:
    """What makes two cards of a kind the same card."""
    return " ".join(words(text))


class Sentence(Value):
    """One of the learner's own sentences, to put right."""

    kind: Literal["sentence"] = "sentence"
    correction: Correction

    @property
    def text(self) -> str:
        return self.correction.said


class Phrase(Value):
    """A sentence from a drill that did not come unaided, to be said again from its cue."""

    kind: Literal["phrase"] = "phrase"
    cue: Text
    examples: tuple[str, ...]
    frame: str | None = None
    """As in a stage: they may fill its gap with a detail of their own."""

    @property
    def text(self) -> str:
        return self.examples[0]


class Word(Value):
    """A word that a scene called for and the learner did not use."""

    kind: Literal["word"] = "word"
    text: str
    gloss: Text
    example: str | None = None


class Sound(Value):
    """A word that was not clear when it was said."""

    kind: Literal["sound"] = "sound"
    text: str
    lesson: str | None = None
    """The key of the weak sound that it is there for, if any."""


Item = Annotated[Sentence | Phrase | Word | Sound, Field(discriminator="kind")]


def answer_to(item: Item) -> str:
    return item.correction.mended if isinstance(item, Sentence) else item.text


class Recall(StrEnum):
    ALONE = "alone"
    HELPED = "helped"
    """After a hint, or at the second try."""
    FORGOTTEN = "forgotten"


_RATINGS = {Recall.ALONE: fsrs.Rating.Good, Recall.HELPED: fsrs.Rating.Hard, Recall.FORGOTTEN: fsrs.Rating.Again}


class Card(Value):
    id: int
    item: Item
    due_at: datetime
    stability: float | None = None
    difficulty: float | None = None
    reviewed_at: datetime | None = None

    def reviewed(self, recall: Recall, now: datetime) -> "Card":
        # fsrs rounds the time since the last review down, which would make 23 hours the same day.
        last = self.reviewed_at and now - round(max((now - self.reviewed_at) / _DAY, 0)) * _DAY
        state = fsrs.State.Review if last else fsrs.State.Learning
        before = fsrs.Card(self.id, state, None, self.stability, self.difficulty, self.due_at, last)
        after, _ = _SCHEDULER.review_card(before, _RATINGS[recall], now)
        return self.but(
            stability=after.stability, difficulty=after.difficulty, reviewed_at=now, due_at=after.due - _EARLY
        )

    def put_off(self, now: datetime) -> "Card":
        """Until tomorrow, with no verdict on how well it is known."""
        return self.but(due_at=now + _DAY - _EARLY)
