"""Writes to the people of a class unprompted, each in their own language."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bots.conversation import Conversation
from bots.locales import translator
from bots.messages import Kind, Outgoing
from bots.pipeline.outgoing import announce
from bots.rich_text import Rich, bold, fill
from scenarios.terms import Language
from storage import class_people, learners
from storage.class_people import Person
from storage.classes import Classroom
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


def notify(chat: Conversation, person: Person, classroom: Classroom, text: str) -> None:
    """If this turn counts. The text is untranslated, and may name the class and the person."""

    def wording(language: Language) -> Rich:
        return fill(translator(language)(text), name=bold(classroom.name), person=bold(person.name))

    chat.on_commit(lambda db: tell_person(db, person.learner_id, wording, chat.services.now()))
