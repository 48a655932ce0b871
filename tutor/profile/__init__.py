"""What a learner's finished scenes add up to."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from functools import reduce

from scenarios.schema import FREE_TALK
from scenarios.terms import ErrorType, Level, Text, Value
from tutor.lesson.messages import Summary
from tutor.lesson.state import Correction, Credit

SCENES_TO_WEAKEN = 2
SCENES_TO_MASTER = 3
PLAYS_OF_A_FAVOURITE = 2
MAX_FAVOURITES = 3
MAX_WORDS = 3000
MAX_SCENES = 500
PLACEMENT_ID = "placement"
ANSWERS_OF_A_TALK = 3


class Play(Value):
    """One finished scene, as evidence."""

    id: int
    finished_at: datetime
    scene_id: str
    title: Text
    level: Level
    completed: bool
    goals: int
    goals_tried: int
    goals_alone: int
    answers: int
    words: int
    """How many the learner worded, in messages whose English was checked."""
    errors: dict[ErrorType, int]
    forms: tuple[ErrorType, ...]
    """The kinds of grammar that were used, so that an error in them was possible."""
    vocabulary: tuple[str, ...]
    passed: bool = False

    @classmethod
    def of(cls, number: int, finished_at: datetime, summary: Summary, corrections: Iterable[Correction]) -> "Play":
        credits = [goal.credit for goal in summary.progress.goals]
        return cls(
            id=number,
            finished_at=finished_at,
            scene_id=summary.scene_id,
            title=summary.title,
            level=summary.level,
            completed=summary.completed,
            goals=len(credits),
            goals_tried=sum(credit not in (None, Credit.DROPPED) for credit in credits),
            goals_alone=credits.count(Credit.ALONE),
            answers=summary.output.messages,
            words=summary.output.words,
            errors=Counter(mistake.type for each in corrections for mistake in each.mistakes),
            forms=summary.output.forms,
            vocabulary=(*summary.words_used, *summary.bonus_words),
            passed=bool(summary.passed),
        )

    @property
    def is_practice(self) -> bool:
        """Not so of a scene that was only opened, or skipped through, nor of a few words in passing."""
        if self.scene_id == FREE_TALK:
            return self.answers >= ANSWERS_OF_A_TALK
        return bool(self.answers or self.goals_alone or self.errors)


class Standing(StrEnum):
    SEEN = "seen"
    WEAK = "weak"
    MASTERED = "mastered"


class Habit(Value):
    """How one type of error is going."""

    standing: Standing = Standing.SEEN
    errors: int = 0
    wrong_in_a_row: int = 0
    right_since: int = 0
    """Scenes of correct use since the last error."""
    mastered_at: datetime | None = None

    def after(self, play: Play, kind: ErrorType) -> "Habit":
        if errors := play.errors.get(kind):
            habit = self.but(errors=self.errors + errors, wrong_in_a_row=self.wrong_in_a_row + 1, right_since=0)
            is_weak = habit.wrong_in_a_row >= SCENES_TO_WEAKEN
            return habit.but(standing=Standing.WEAK, mastered_at=None) if is_weak else habit
        if not (play.words and play.is_practice):
            return self
        # Keeping clear of a form is not mastering it.
        habit = self.but(wrong_in_a_row=0, right_since=self.right_since + (kind in play.forms))
        if habit.standing is Standing.WEAK and habit.right_since >= SCENES_TO_MASTER:
            return habit.but(standing=Standing.MASTERED, mastered_at=play.finished_at)
        return habit


class SceneRecord(Value):
    title: Text
    completions: int = 0
    mastery: float = 0
    """The share of its goals that were met unaided, when it was last played."""
    tries: int = 0
    passed: bool = False
    """A test, at any time."""


class Profile(Value):
    through: int = 0
    """The last play that is counted in."""
    habits: dict[ErrorType, Habit] = {}
    words: tuple[str, ...] = ()
    """Target words that the learner has used unaided."""
    scenes: dict[str, SceneRecord] = {}
    """By id, with the most recently played last."""
    level_since: int = 0
    """The play at which the level last moved."""
    forgotten: dict[str, int] = {}
    """For an error type, `words` or `scenes`: the last play that the learner has asked not to count for it."""

    @property
    def weak_points(self) -> tuple[ErrorType, ...]:
        """Those furthest from being mastered first."""
        weak = [kind for kind in self.top_errors if self.habits[kind].standing is Standing.WEAK]
        return tuple(sorted(weak, key=lambda kind: self.habits[kind].right_since))

    @property
    def mastered(self) -> tuple[ErrorType, ...]:
        return tuple(kind for kind in self.top_errors if self.habits[kind].standing is Standing.MASTERED)

    @property
    def stopped(self) -> tuple[ErrorType, ...]:
        """Mastered, and with no slip lately."""
        return tuple(kind for kind in self.mastered if self.habits[kind].right_since >= SCENES_TO_MASTER)

    @property
    def top_errors(self) -> tuple[ErrorType, ...]:
        return tuple(sorted(self.habits, key=lambda kind: -self.habits[kind].errors))

    @property
    def favourites(self) -> tuple[str, ...]:
        replayed = [name for name in reversed(self.scenes) if self.scenes[name].completions >= PLAYS_OF_A_FAVOURITE]
        return tuple(sorted(replayed, key=lambda name: -self.scenes[name].completions)[:MAX_FAVOURITES])

    def after(self, plays: Iterable[Play]) -> "Profile":
        """A play that is already counted changes nothing."""
        return reduce(Profile._with, plays, self)

    def rebuilt(self, plays: Iterable[Play]) -> "Profile":
        """From the whole history, after some of it has changed."""
        return Profile(level_since=self.level_since, forgotten=self.forgotten).after(plays)

    def _with(self, play: Play) -> "Profile":
        if play.id <= self.through:
            return self
        kinds = [kind for kind in self.habits | play.errors if self._counts(play, kind)]
        return self.but(
            through=play.id,
            habits={kind: self.habits.get(kind, Habit()).after(play, kind) for kind in kinds},
            words=self._words_with(play) if self._counts(play, "words") else self.words,
            scenes=self._scenes_with(play) if self._counts(play, "scenes") else self.scenes,
        )

    def _counts(self, play: Play, topic: str) -> bool:
        return play.id > self.forgotten.get(topic, 0)

    def _words_with(self, play: Play) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.words, *map(str.casefold, play.vocabulary))))[-MAX_WORDS:]

    def _scenes_with(self, play: Play) -> dict[str, SceneRecord]:
        if play.scene_id in (PLACEMENT_ID, FREE_TALK):
            return self.scenes
        others = dict(self.scenes)
        record = others.pop(play.scene_id, SceneRecord(title=play.title))
        if play.is_practice:
            record = record.but(
                title=play.title,
                completions=record.completions + play.completed,
                mastery=round(play.goals_alone / max(play.goals, 1), 2),
            )
        record = record.but(tries=record.tries + 1, passed=record.passed or play.passed)
        return dict([*others.items(), (play.scene_id, record)][-MAX_SCENES:])
