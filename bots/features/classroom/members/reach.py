"""How pupils are written to unasked: now, or else with the answer to their next message."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing, VoiceReply
from bots.chat.replies import announce
from bots.chat.services import Services
from bots.features.classroom.members import LIFE, Wording
from scenarios.terms import Language
from storage.chat import quotas
from storage.db.database import Queries
from storage.learner import learners


async def out_of_reach(services: Services, learner_ids: Iterable[int]) -> set[int]:
    """Those who cannot be written to until they write: WeChat's window has closed, or they have blocked the bot."""
    rationed = [name for name, channel in services.channels.items() if channel.abilities.rations]
    wanted = set(learner_ids)
    return wanted - await quotas.within_reach(services.database.pool, wanted, rationed, services.now())


async def send(
    db: Queries,
    learner_ids: Iterable[int],
    wording: Wording,
    now: datetime,
    *,
    life: timedelta = LIFE,
    voice: VoiceReply | None = None,
) -> None:
    """For those who are out of reach, it waits for `life`."""
    for learner_id in sorted(learner_ids):
        language = (await learners.whereabouts(db, learner_id)).language
        await announce(db, learner_id, [Outgoing(kind=Kind.NOTICE, body=wording(language), voice=voice)], now, life)


def say_unreached(names: Iterable[str], language: Language) -> str | None:
    _, listed = translator(language), ("、" if language == "zh" else ", ").join(names)
    text = _(
        "⏳ Not reached yet: {names}. They get it when they next write to me. "
        "Until then, WeChat's window is closed or they have blocked me."
    )
    return text.format(names=listed) if listed else None
