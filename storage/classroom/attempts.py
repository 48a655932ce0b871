"""Members' goes at the scenes that their classes assigned. They are deleted with the member's place."""

import asyncio
from collections.abc import Collection, Sequence
from datetime import datetime

from scenarios.terms import ErrorType, Value
from storage.classroom.invitations import Invitation
from storage.db.database import Queries
from tutor.lesson.coursework import Example, Work
from tutor.lesson.state import Lesson

# In each of a learner's classes, the latest invitation to this scene that they have not finished. Of those from
# before they joined, only the scene's last counts: otherwise playing it again for themselves would be reported.
_OWED = """
    SELECT DISTINCT ON (class_id) i.id AS invitation_id, class_id, learner_id
    FROM class_members m JOIN invitations i USING (class_id)
    WHERE learner_id = $1 AND scene_id = $2 AND left_at IS NULL
      AND NOT EXISTS (SELECT FROM attempts WHERE invitation_id = i.id AND learner_id = $1 AND finished)
      AND (closes_at > joined_at
           OR NOT EXISTS (SELECT FROM invitations WHERE class_id = i.class_id AND scene_id = $2 AND day > i.day))
    ORDER BY class_id, day DESC
"""


class Attempt(Value):
    invitation_id: int
    learner_id: int
    seed: int
    """Of its play-through, which may go on under a later invitation to the same scene."""
    work: Work
    spoken_seconds: float
    played_at: datetime
    """Of its latest turn."""


async def record(
    db: Queries, learner_id: int, lesson: Lesson, work: Work, spoken_seconds: float, played_at: datetime
) -> None:
    """Stores where a play-through stands, for each class that is owed it. Private practice stores nothing."""
    await db.execute(
        f"""
        INSERT INTO attempts
        SELECT invitation_id, class_id, learner_id, $3, $4, $5, $6, $7
        FROM ({_OWED}) owed JOIN class_members m USING (class_id, learner_id) FOR KEY SHARE OF m
        ON CONFLICT (invitation_id, learner_id, seed)
        DO UPDATE SET finished = $4, work = $5, spoken_seconds = $6, played_at = $7
        """,
        learner_id,
        lesson.scene_id,
        lesson.seed,
        work.finished,
        work.model_dump(mode="json", exclude_defaults=True),
        spoken_seconds,
        played_at,
    )


async def still_owed(db: Queries, learner_id: int, now: datetime) -> list[Invitation]:
    """Those of their classes that are open and that they have not finished, with the first to close first."""
    query = """
        SELECT i.* FROM class_members m JOIN invitations i USING (class_id)
        WHERE learner_id = $1 AND left_at IS NULL AND sent_at <= $2 AND closes_at > $2
          AND NOT EXISTS (SELECT FROM attempts WHERE invitation_id = i.id AND learner_id = $1 AND finished)
        ORDER BY closes_at, i.id
    """
    return [Invitation(**row) for row in await db.fetch(query, learner_id, now)]


async def dispute(db: Queries, learner_id: int, examples: Collection[Example]) -> None:
    """In all of their tries. The caller holds the learner's lock, as a turn's effects do."""
    rows = await db.fetch(
        """
        SELECT invitation_id, seed, work FROM attempts WHERE learner_id = $1
          AND EXISTS (SELECT FROM json_array_elements(work -> 'errors') error WHERE error ->> 'type' = ANY($2))
        """,
        learner_id,
        [each.type for each in examples],
    )
    for invitation_id, seed, stored in rows:
        work = Work.model_validate(stored).disputing(examples).model_dump(mode="json", exclude_defaults=True)
        if work != stored:
            query = "UPDATE attempts SET work = $4 WHERE invitation_id = $1 AND learner_id = $2 AND seed = $3"
            await db.execute(query, invitation_id, learner_id, seed, work)


async def at(db: Queries, invitation_ids: Sequence[int]) -> list[Attempt]:
    """Oldest first. A term's worth is thousands, so they are parsed in a thread."""
    rows = await db.fetch(
        """
        SELECT invitation_id, learner_id, seed, work::text, spoken_seconds, played_at FROM attempts
        WHERE invitation_id = ANY($1) ORDER BY played_at, learner_id
        """,
        invitation_ids,
    )
    parsed = (Attempt(**dict(row) | {"work": Work.model_validate_json(row["work"])}) for row in rows)
    return await asyncio.to_thread(list, parsed)


async def weak_points(db: Queries, class_id: int, since: datetime) -> list[ErrorType]:
    """The types of error in a class's assigned scenes, with the one that most members made first."""
    rows = await db.fetch(
        """
        SELECT error ->> 'type' AS type FROM attempts, json_array_elements(work -> 'errors') error
        WHERE class_id = $1 AND played_at >= $2
        GROUP BY 1 ORDER BY count(DISTINCT learner_id) DESC, count(*) DESC, 1
        """,
        class_id,
        since,
    )
    return [ErrorType(row["type"]) for row in rows]
