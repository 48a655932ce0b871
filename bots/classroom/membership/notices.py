"""Writes to the people of a class unprompted, each in their own language."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill
from bots.chat.conversation import Conversation
from bots.chat.replies import announce
from scenarios.terms import Language
from storage.classroom import class_people
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from storage.learner import learners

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
