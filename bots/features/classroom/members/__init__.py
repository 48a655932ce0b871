"""The people of a class: who may teach, and the notices that they are sent unasked."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill
from bots.base.settings import Settings, chat_ids
from bots.chat.conversation import Conversation
from bots.chat.replies import announce
from bots.chat.services import Services
from scenarios.terms import Language, fold
from storage.classroom import class_people
from storage.classroom.class_people import Person
from storage.classroom.classes import Classroom
from storage.db.database import Queries
from storage.learner import learners

LIFE = timedelta(days=14)
"""Someone on WeChat reads it only when they next write."""

Wording = Callable[[Language], Rich]


def may_teach(settings: Settings, channel: str, address: str) -> bool:
    return settings.scenetalk_teachers is None or is_listed(settings, channel, address)


def is_listed(settings: Settings, channel: str, address: str) -> bool:
    """Whether SCENETALK_TEACHERS names them, as `telegram:123` or just `123`."""
    listed = chat_ids(fold(settings.scenetalk_teachers or ""))
    return fold(f"{channel}:{address}") in listed or fold(address) in listed


async def has_approved_teacher(services: Services, class_id: int) -> bool:
    teachers = await class_people.teachers(services.database.pool, class_id)
    return any(may_teach(services.settings, each.channel, each.address) for each in teachers)


def refuses_to_teach(chat: Conversation) -> bool:
    """Says so, if the operator does not let this person teach."""
    if may_teach(chat.services.settings, chat.thread.channel, chat.thread.address):
        return False
    explain_how_to_teach(chat)
    return True


def explain_how_to_teach(chat: Conversation) -> None:
    _ = chat.gettext
    text = _("Only approved teachers can run classes here. To be approved, give this ID to whoever runs the bot: {id}")
    chat.tell(fill(text, id=bold(f"{chat.thread.channel}:{chat.thread.address}")))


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


def class_command(classroom: Classroom, rest: str) -> str:
    """For a button, which may be tapped when another class is in hand."""
    return f"/class #{classroom.id} {rest}".strip()
