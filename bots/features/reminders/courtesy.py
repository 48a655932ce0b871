"""When it is right to write to a learner who has not asked for anything."""

from datetime import datetime, time, timedelta

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import Rich
from bots.base.times import next_time
from bots.chat.question import LONG_PAUSE
from bots.chat.replies import announce
from bots.chat.services import Services
from storage.chat import quotas
from storage.chat.threads import Presence
from storage.db.database import Queries
from storage.learner.learners import Learner
from storage.learner.reminders import Reminders
from storage.queue import outbox

DAY_BEGINS, DAY_ENDS = time(7), time(22)
_BETWEEN_MESSAGES = timedelta(hours=3)
_STALE_AFTER = timedelta(hours=2)
_LIFE = timedelta(minutes=10)
"""A reminder that cannot go soon is dropped, rather than kept for someone who has come back by then."""
_SENDS_KEPT_BACK = 1
"""Where sends are counted, the last one is left for a teacher's invitation."""


def is_daytime(at: time) -> bool:
    return DAY_BEGINS <= at <= DAY_ENDS


def is_day_for(learner: Learner, now: datetime) -> bool:
    return is_daytime(now.astimezone(learner.zone).time().replace(second=0, microsecond=0))


def is_stale(due_at: datetime, now: datetime) -> bool:
    """Its moment went by while nothing was running."""
    return now - due_at > _STALE_AFTER


def is_here(presence: Presence, now: datetime) -> bool:
    active_at = presence.thread.active_at
    return presence.has_written or (active_at is not None and abs(now - active_at) < LONG_PAUSE)


def is_ignored(sent_at: datetime | None, presence: Presence) -> bool:
    active_at = presence.thread.active_at
    return sent_at is not None and not presence.has_written and (active_at is None or active_at < sent_at)


async def may_write(services: Services, db: Queries, learner: Learner, presence: Presence, sent: Reminders) -> bool:
    now, channel = services.now(), services.channels.get(presence.thread.channel)
    if channel is None or not presence.reachable or is_here(presence, now) or not is_day_for(learner, now):
        return False
    if any(
        is_ignored(at, presence) and now - at < _BETWEEN_MESSAGES for at in (sent.reminded_at, sent.nudged_at) if at
    ):
        return False
    if not channel.abilities.rations:
        return True
    balance = await quotas.balance(db, presence.thread.id, outbox.UNPROMPTED, now)
    return balance.sends_left > _SENDS_KEPT_BACK and await quotas.may_push(db, channel.name)


async def write(db: Queries, learner: Learner, text: Rich, now: datetime) -> None:
    nightfall = next_time(now - timedelta(minutes=1), DAY_ENDS, learner.zone) + timedelta(minutes=1)
    await announce(db, learner.id, [Outgoing(kind=Kind.NOTICE, body=text)], now, min(_LIFE, nightfall - now))
