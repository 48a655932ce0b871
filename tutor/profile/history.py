"""A learner's practice over time, in their own time zone."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from enum import Enum, auto
from itertools import count, groupby
from math import ceil

from scenarios.schema import FREE_TALK
from scenarios.terms import ErrorType
from tutor.profile import Play

MAX_PERIODS = 16
_DAY = timedelta(days=1)


class Span(Enum):
    DAY = auto()
    WEEK = auto()
    MONTH = auto()


_START_OF: dict[Span, Callable[[date], date]] = {
    Span.DAY: lambda day: day,
    Span.WEEK: lambda day: day - day.weekday() * _DAY,
    Span.MONTH: lambda day: day.replace(day=1),
}


@dataclass(frozen=True)
class Period:
    start: date
    words: int
    errors: Counter[ErrorType]

    def rate(self, kinds: Iterable[ErrorType]) -> float:
        """Errors per 100 words."""
        return 100 * sum(self.errors[kind] for kind in kinds) / self.words


@dataclass(frozen=True)
class History:
    today: date
    practice: Counter[date]
    """Scenes, free talks and review drills, by day."""
    scenes: int
    span: Span
    periods: tuple[Period, ...]
    """The latest in which any English was checked, oldest first."""

    @property
    def streak(self) -> int:
        """It is not broken until a whole day has gone by."""
        last = self.today if self.today in self.practice else self.today - _DAY
        return next(days for days in count() if last - days * _DAY not in self.practice)

    @property
    def trend(self) -> tuple[float, float]:
        """Errors per 100 words in the first third of the periods and in the last, as a single one can be a fluke."""
        third = ceil(len(self.periods) / 3)
        return _pooled_rate(self.periods[:third]), _pooled_rate(self.periods[-third:])


def _pooled_rate(periods: Sequence[Period]) -> float:
    return 100 * sum(each.errors.total() for each in periods) / max(sum(each.words for each in periods), 1)


def history_of(plays: Sequence[Play], drills: Iterable[datetime], now: datetime, zone: tzinfo) -> History:
    """Errors go by day, or by week or month once there are too many days to show."""
    played = [(play.finished_at.astimezone(zone).date(), play) for play in plays if play.is_practice]
    practice = Counter([*(day for day, _ in played), *{moment.astimezone(zone).date() for moment in drills}])
    worded = [(day, play) for day, play in played if play.words]
    span = next((each for each in Span if len(_periods(worded, each)) <= MAX_PERIODS), Span.MONTH)
    scenes = sum(play.scene_id != FREE_TALK for _, play in played)
    return History(now.astimezone(zone).date(), practice, scenes, span, _periods(worded, span)[-MAX_PERIODS:])


def _periods(played: list[tuple[date, Play]], span: Span) -> tuple[Period, ...]:
    periods = []
    for start, group in groupby(played, lambda each: _START_OF[span](each[0])):
        plays = [play for _, play in group]
        errors = sum((Counter(play.errors) for play in plays), Counter[ErrorType]())
        periods.append(Period(start, sum(play.words for play in plays), errors))
    return tuple(periods)
