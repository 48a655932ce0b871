"""What a learner has asked for in the way of reminders, and when they were last sent one."""

from datetime import datetime, time

from scenarios.terms import Value
from storage.db.database import Queries


class Reminders(Value):
    daily_at: time | None = None
    """In the learner's zone."""
    weekdays: frozenset[int] = frozenset(range(7))
    nudges: bool = True
    reminded_at: datetime | None = None
    nudged_at: datetime | None = None


async def of_learner(db: Queries, learner_id: int) -> Reminders:
    query = "SELECT daily_at, weekdays, nudges, reminded_at, nudged_at FROM reminders WHERE learner_id = $1"
    return Reminders.model_validate(dict(await db.fetchrow(query, learner_id) or {}))


async def save(db: Queries, learner_id: int, reminders: Reminders) -> None:
    await db.execute(
        """
        INSERT INTO reminders (learner_id, daily_at, weekdays, nudges, reminded_at, nudged_at)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (learner_id)
        DO UPDATE SET daily_at = $2, weekdays = $3, nudges = $4, reminded_at = $5, nudged_at = $6
        """,
        learner_id,
        reminders.daily_at,
        sorted(reminders.weekdays),
        reminders.nudges,
        reminders.reminded_at,
        reminders.nudged_at,
    )


async def has_practised(db: Queries, learner_id: int, since: datetime) -> bool:
    """Whether they have finished a scene or answered a card."""
    found = await db.fetchval(
        """
        SELECT EXISTS (SELECT FROM drills WHERE learner_id = $1 AND practised_at >= $2)
            OR (SELECT finished_at FROM results WHERE learner_id = $1 ORDER BY id DESC LIMIT 1) >= $2
        """,
        learner_id,
        since,
    )
    return bool(found)
