"""The help that a learner was lately given in a scene, for when they start it again."""

from datetime import datetime

from storage.db.database import Queries
from tutor.lesson.state import Help


async def save(db: Queries, learner_id: int, scene_id: str, seen: Help, lapses_at: datetime) -> None:
    await db.execute(
        """
        INSERT INTO help_seen VALUES ($1, $2, $3, $4)
        ON CONFLICT (learner_id, scene_id) DO UPDATE SET help = $3, lapses_at = $4
        """,
        learner_id,
        scene_id,
        seen.model_dump(mode="json"),
        lapses_at,
    )


async def find(db: Queries, learner_id: int, scene_id: str, now: datetime) -> Help:
    query = "SELECT help FROM help_seen WHERE learner_id = $1 AND scene_id = $2 AND lapses_at > $3"
    return Help.model_validate(await db.fetchval(query, learner_id, scene_id, now) or {})
