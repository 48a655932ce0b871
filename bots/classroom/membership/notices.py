"""Writes to the people of a class unprompted, each in their own language."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bots.messages import Kind, Outgoing
from bots.pipeline.outgoing import announce
from bots.rich_text import Rich
from scenarios.terms import Language
from storage import class_people, learners
from storage.database import Queries

LIFE = timedelta(days=14)
"""Someone on WeChat reads it only when they next write."""

Wording = Callable[[Language], Rich]


async def tell_person(db: Queries, learner_id: int, wording: Wording, now: datetime) -> None:
    language = (await learners.whereabouts(db, learner_id)).language
    await announce(db, learner_id, [Outgoing(kind=Kind.NOTICE, body=wording(language))], now, LIFE)


async def tell_teachers(db: Queries, class_id: int, wording: Wording, now: datetime) -> None:
    for teacher in await class_people.teachers(db, class_id):
        await tell_person(db, teacher.learner_id, wording, now)
