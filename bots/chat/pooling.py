"""Adds what a turn has heard to the learner's sounds."""

from collections.abc import Sequence

from bots.base.rich_text import Rich
from bots.chat.conversation import Conversation
from bots.chat.presenting import speech
from scenarios.terms import Language, Level
from storage.db.database import Queries
from storage.learner import sound_profiles
from tutor.speech.weak_sounds import Observation


async def pool(chat: Conversation, observations: Sequence[Observation]) -> Rich:
    """Returns the news, if that names a sound or masters one."""
    learner, now = chat.learner, chat.services.now()

    async def store(db: Queries) -> None:
        await sound_profiles.pool(db, learner.id, observations, now)

    chat.on_commit(store)
    before = await sound_profiles.load(chat.services.database.pool, learner.id)
    after = before.after(observations, now.astimezone(learner.zone).date()) if observations else before
    return speech.news(before, after, teaching_language(chat))


def teaching_language(chat: Conversation) -> Language:
    level = chat.open.lesson.level if chat.open else chat.learner.choices.level or Level.A1
    return chat.learner.preferences.explanation_language(level)
