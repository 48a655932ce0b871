"""Masked turns that wait to be read for facts. Each has the id of its inbox row."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from storage.db.database import Queries
from tutor.facts.remarks import Remark
from tutor.lesson.state import Lesson

LIFE = timedelta(hours=23)
"""It leaves the tidying an hour in which to keep them from outlasting a day."""


async def add(db: Queries, learner_id: int, remark: Remark, lesson: Lesson | None) -> None:
    await db.execute(
        "INSERT INTO remarks VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        remark.id,
        learner_id,
        remark.said_at,
        remark.model_dump(exclude={"id", "said_at"}, exclude_none=True),
        lesson and lesson.seed,
        lesson and lesson.turns,
    )


async def waiting(db: Queries, learner_id: int, now: datetime, limit: int) -> list[Remark]:
    """The oldest first."""
    query = "SELECT id, said_at, remark FROM remarks WHERE learner_id = $1 AND said_at > $2 ORDER BY id LIMIT $3"
    rows = await db.fetch(query, learner_id, now - LIFE, limit)
    return [Remark(id=row["id"], said_at=row["said_at"], **row["remark"]) for row in rows]


async def take(db: Queries, remarks: Sequence[Remark]) -> bool:
    """Deletes them all, or none if one has been taken back since it was read."""
    query = """
        DELETE FROM remarks WHERE id = ANY($1) AND (SELECT count(*) FROM remarks WHERE id = ANY($1)) = cardinality($1)
        RETURNING id
    """
    return len(await db.fetch(query, [remark.id for remark in remarks])) == len(remarks)


async def forget_after(db: Queries, learner_id: int, lesson: Lesson) -> None:
    """Those of turns that have been taken back."""
    query = "DELETE FROM remarks WHERE learner_id = $1 AND seed = $2 AND turn > $3"
    await db.execute(query, learner_id, lesson.seed, lesson.turns)


async def delete_expired(db: Queries, now: datetime) -> None:
    await db.execute("DELETE FROM remarks WHERE said_at <= $1", now - LIFE)
