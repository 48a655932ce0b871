"""What teachers have said to one pupil, or to a whole class."""

from datetime import datetime

from scenarios.terms import Value
from storage.db.database import Queries


class Comment(Value):
    id: int
    class_id: int
    learner_id: int | None
    """None for a notice to the class."""
    text: str
    is_spoken: bool
    """Then the text is what the recogniser heard."""
    made_at: datetime
    recording_id: int | None = None
    seconds: float | None = None


async def add(
    db: Queries, class_id: int, learner_id: int | None, teacher_id: int, text: str, now: datetime, *, is_spoken: bool
) -> int | None:
    """None if the pupil or the class has gone."""
    comment_id: int | None = await db.fetchval(
        """
        INSERT INTO comments (class_id, learner_id, teacher_id, text, made_at, is_spoken)
        SELECT id, $2, $3, $4, $5, $6 FROM classes WHERE id = $1 AND ($2::bigint IS NULL OR EXISTS (
            SELECT FROM class_members WHERE class_id = $1 AND learner_id = $2 AND left_at IS NULL FOR KEY SHARE
        ))
        RETURNING id
        """,
        class_id,
        learner_id,
        teacher_id,
        text,
        now,
        is_spoken,
    )
    return comment_id


async def to(db: Queries, learner_id: int, now: datetime, class_id: int | None = None, most: int = 50) -> list[Comment]:
    """Newest first, with their classes' notices. A teacher's view must name its class."""
    rows = await db.fetch(
        """
        SELECT c.id, c.class_id, c.learner_id, text, is_spoken, c.made_at, r.id AS recording_id, seconds
        FROM class_members m JOIN comments c USING (class_id)
        LEFT JOIN recordings r ON comment_id = c.id AND expires_at > $2
        WHERE m.learner_id = $1 AND left_at IS NULL AND coalesce(c.class_id = $3, true)
          AND coalesce(c.learner_id = $1, c.made_at >= joined_at)
        ORDER BY c.id DESC LIMIT $4
        """,
        learner_id,
        now,
        class_id,
        most,
    )
    return [Comment(**row) for row in rows]
