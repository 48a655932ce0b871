"""How much each author has done in a day, which begins with the first thing that they do in it."""

from datetime import datetime, timedelta
from typing import Literal

from storage.db.database import Queries

Activity = Literal["upload", "draft"]

_DAY = timedelta(days=1)


async def used(db: Queries, learner_id: int, activity: Activity, now: datetime) -> int:
    query = "SELECT used FROM authoring_counts WHERE learner_id = $1 AND activity = $2 AND since > $3"
    return await db.fetchval(query, learner_id, activity, now - _DAY) or 0


async def under_way(db: Queries, learner_id: int, errand_kind: str) -> int:
    query = "SELECT count(*) FROM errands WHERE learner_id = $1 AND kind = $2"
    return int(await db.fetchval(query, learner_id, errand_kind))


async def add(db: Queries, learner_id: int, activity: Activity, now: datetime) -> None:
    await db.execute(
        """
        INSERT INTO authoring_counts AS c (learner_id, activity, since, used) VALUES ($1, $2, $3, 1)
        ON CONFLICT (learner_id, activity) DO UPDATE SET
            used = CASE WHEN c.since > $4 THEN c.used + 1 ELSE 1 END,
            since = CASE WHEN c.since > $4 THEN c.since ELSE $3 END
        """,
        learner_id,
        activity,
        now,
        now - _DAY,
    )


async def give_back(db: Queries, learner_id: int, activity: Activity) -> None:
    query = "UPDATE authoring_counts SET used = used - 1 WHERE learner_id = $1 AND activity = $2 AND used > 0"
    await db.execute(query, learner_id, activity)
