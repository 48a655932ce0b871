"""When a learner's level moves: one step, on the evidence of several days."""

from collections.abc import Sequence
from datetime import tzinfo
from itertools import groupby, takewhile

from scenarios.terms import Level
from tutor.profile import Play

DAYS_CONSIDERED = 4
DAYS_THAT_MUST_AGREE = 3
DIFFERENT_SCENES = 3
MIN_GOALS_TRIED = 3

EASY_SHARE_ALONE, HARD_SHARE_ALONE = 0.8, 0.4
EASY_ERROR_RATE, HARD_ERROR_RATE = 4, 20
WORDS_PER_ANSWER = {Level.A1: 0, Level.A2: 4, Level.B1: 6, Level.B2: 9, Level.C1: 12}
"""What it takes to reach a level: one-word answers meet most goals without a mistake."""


def error_rate(plays: Sequence[Play]) -> float:
    """Errors per 100 words."""
    return 100 * sum(sum(play.errors.values()) for play in plays) / max(sum(play.words for play in plays), 1)


def level_after(level: Level, plays: Sequence[Play], zone: tzinfo) -> Level:
    """The level that these plays, oldest first, call for. Only the latest run of them at `level` counts."""
    telling = (play for play in reversed(plays) if play.goals_tried >= MIN_GOALS_TRIED and play.answers)
    run = takewhile(lambda play: play.level is level, telling)
    days = [list(day) for _, day in groupby(run, lambda play: play.finished_at.astimezone(zone).date())]
    days = days[:DAYS_CONSIDERED]
    steps = [_step_for(level, day) for day in days]
    step = steps[0] if steps else 0
    scenes = {play.scene_id for day, each in zip(days, steps, strict=True) if each == step for play in day}
    if steps.count(step) < DAYS_THAT_MUST_AGREE or -step in steps or len(scenes) < DIFFERENT_SCENES:
        return level
    return _stepped(level, step)


def _step_for(level: Level, day: Sequence[Play]) -> int:
    """Up for a day that was easy, down for one that was hard."""
    alone = sum(play.goals_alone for play in day) / sum(play.goals_tried for play in day)
    length = sum(play.words for play in day) / sum(play.answers for play in day)
    if alone < HARD_SHARE_ALONE or error_rate(day) > HARD_ERROR_RATE:
        return -1
    is_easy = alone >= EASY_SHARE_ALONE and error_rate(day) <= EASY_ERROR_RATE
    return int(is_easy and length >= WORDS_PER_ANSWER[_stepped(level, 1)])


def _stepped(level: Level, step: int) -> Level:
    return next((each for each in Level if each.rank == level.rank + step), level)
