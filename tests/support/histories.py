"""Ways for a learner to come by a history of finished scenes."""

from datetime import timedelta
from itertools import count
from random import Random

from bots.base.rich_text import unstyled
from scenarios.terms import ErrorType, Level, Text
from tests.support.clock import Clock
from tutor.profile import Play

START = Clock()()
_numbers = count(1)


def play(day=0, hour=0, **changes):
    """A faultless scene in whole sentences, unless the test says otherwise."""
    number = next(_numbers)
    usual = {"scene_id": f"scene_{number}", "title": Text(en="A scene"), "level": Level.A2, "completed": True}
    usual |= {"goals": 5, "goals_tried": 5, "goals_alone": 5, "answers": 5, "words": 40}
    usual |= {"errors": {}, "forms": (), "vocabulary": ()}
    return Play(id=number, finished_at=START + timedelta(days=day, hours=hour), **usual | changes)


def improving(scenes):
    """The plays of someone who practises on most days, and errs less and less."""
    chance, day, plays = Random(3), 0, []
    for number in range(scenes):
        early = 1 - number / scenes
        odds = {kind: early * 0.9 / rank + 0.02 for rank, kind in enumerate(list(ErrorType)[:7], 1)}
        odds[ErrorType.ARTICLE] = 0.6
        errors = {kind: chance.randint(1, 2) for kind, each in odds.items() if chance.random() < each}
        plays.append(play(day, errors=errors, forms=tuple(ErrorType), vocabulary=(f"word {number}",)))
        day += chance.choice((0, 0, 1, 1, 1, 1, 1, 3))
    return plays


def task_asked(scene, replies):
    """The task that the role's last line sets, found by the goal that is shown under it."""
    step, shown = scene.steps[replies.stage], unstyled(replies.of("line")[-1].footer)
    return next((each for each in getattr(step, "follow_ups", ()) if each.goal.en in shown), step)
