"""What a finished scene leaves: its summary, how each task went, and the corrected sentences."""

from datetime import datetime

from storage.database import Queries
from tutor.learner.profile import Play
from tutor.lesson import Correction, Lesson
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


async def plays(db: Queries, learner_id: int, *, after: int = 0, latest: int | None = None) -> list[Play]:
    """Oldest first."""
    rows = await db.fetch(
        """
        SELECT id, finished_at, summary, corrections FROM results WHERE learner_id = $1 AND id > $2
        ORDER BY id DESC LIMIT $3
        """,
        learner_id,
        after,
        latest,
    )
    return [
        Play.of(number, finished_at, Summary.model_validate(summary), map(Correction.model_validate, corrections))
        for number, finished_at, summary, corrections in reversed(rows)
    ]


async def withdraw_correction(db: Queries, learner_id: int, said: str) -> bool:
    """Removes this sentence from every scene that corrected it. Returns whether any did."""
    rows = await db.fetch(
        """
        SELECT id, summary, corrections FROM results
        WHERE learner_id = $1 AND EXISTS (SELECT FROM json_array_elements(corrections) c WHERE c ->> 'said' = $2)
        """,
        learner_id,
        said,
    )
    for number, summary, corrections in rows:
        shown, kept = (
            [each for each in listed if each["said"] != said] for listed in (summary["corrections"], corrections)
        )
        query = "UPDATE results SET summary = $2, corrections = $3 WHERE id = $1"
        await db.execute(query, number, summary | {"corrections": shown}, kept)
    return bool(rows)


async def scenes_played(db: Queries, learner_id: int) -> list[str]:
    """Scene ids, with the most recently played last."""
    query = "SELECT scene_id FROM results WHERE learner_id = $1 GROUP BY scene_id ORDER BY max(id)"
    return [row["scene_id"] for row in await db.fetch(query, learner_id)]
