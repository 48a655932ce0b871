"""What a finished scene leaves: its summary, how each task went, and the corrected sentences."""

from datetime import datetime

from storage.database import Queries
from tutor.lesson import Lesson
from tutor.messages import Summary


async def add(db: Queries, learner_id: int, lesson: Lesson, summary: Summary, now: datetime) -> None:
    await db.execute(
        """
        INSERT INTO results (learner_id, scene_id, scene_digest, summary, outcomes, corrections, finished_at, seed)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        """,
        learner_id,
        lesson.scene_id,
        lesson.scene_digest,
        summary.model_dump(mode="json"),
        {key: outcome.model_dump(mode="json", exclude={"answer"}) for key, outcome in lesson.outcomes.items()},
        [correction.model_dump(mode="json") for correction in lesson.corrections],
        now,
        lesson.seed,
    )


async def scenes_played(db: Queries, learner_id: int) -> list[str]:
    """Scene ids, with the most recently played last."""
    query = "SELECT scene_id FROM results WHERE learner_id = $1 GROUP BY scene_id ORDER BY max(id)"
    return [row["scene_id"] for row in await db.fetch(query, learner_id)]
