"""Members' goes at the scenes that their classes assigned. They are deleted with the member's place."""

import asyncio
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from scenarios.terms import ErrorType, Value
from storage.classroom.invitations import Invitation, from_row
from storage.classroom.verdicts import TIME_FOR_ANOTHER_TRY
from storage.db.database import Queries
from tutor.lesson.coursework import Example, Work
from tutor.lesson.state import Lesson

_RETURNED_AT = "(SELECT returned_at FROM verdicts WHERE invitation_id = i.id AND learner_id = $1)"
_UNFINISHED = f"""
    class_members m JOIN invitations i USING (class_id)
    WHERE learner_id = $1 AND left_at IS NULL AND sent_at IS NOT NULL AND withdrawn_at IS NULL
      AND (pupils IS NULL OR $1 = ANY(pupils))
      AND NOT EXISTS (
          SELECT FROM attempts WHERE invitation_id = i.id AND learner_id = $1 AND finished
            AND played_at > coalesce({_RETURNED_AT}, '-infinity')
      )
"""
# In each of a learner's classes, the latest invitation to this scene that they have not finished. Of those from
# before they joined, only the scene's last counts: otherwise playing it again for themselves would be reported.
# A play that began before its invitation was given another scene still counts for it.
_OWED = f"""
    SELECT DISTINCT ON (class_id) i.* FROM {_UNFINISHED}
      AND (scene_id = $2 OR corrected_at IS NOT NULL
           AND EXISTS (SELECT FROM attempts WHERE invitation_id = i.id AND learner_id = $1 AND seed = $3))
      AND (closes_at > joined_at OR NOT EXISTS (
          SELECT FROM invitations
          WHERE class_id = i.class_id AND scene_id = $2 AND sent_order > i.sent_order AND withdrawn_at IS NULL
      ))
    ORDER BY class_id, day DESC, sent_order DESC
"""


class Attempt(Value):
    invitation_id: int
    learner_id: int
    seed: int
    """Of its play-through, which may go on under a later invitation to the same scene."""
    finished: bool
    """Whether it earned the tick, by the terms of its time. `work.finished` takes no account of typing."""
    work: Work
    scene_digest: str | None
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
            (invitation_id, class_id, learner_id, seed, finished, work, spoken_seconds, played_at, scene_digest)
        SELECT id, class_id, $1, $3, $4 AND ($8 OR NOT needs_speech), $5, $6, $7, $9
        FROM ({_OWED}) owed JOIN class_members m USING (class_id) WHERE learner_id = $1 FOR KEY SHARE OF m
        ON CONFLICT (invitation_id, learner_id, seed)
        DO UPDATE SET finished = excluded.finished, work = $5, spoken_seconds = $6, played_at = $7
        """,
        learner_id,
        lesson.scene_id,
        lesson.seed,
        work.finished,
        work.model_dump(mode="json", exclude_defaults=True),
        spoken_seconds,
        played_at,
        work.finished_aloud,
        lesson.scene_digest,
    )


async def counts_for(db: Queries, learner_id: int, lesson: Lesson) -> list[Invitation]:
    """The invitations that `record` would store this play-through under."""
    return [from_row(row) for row in await db.fetch(_OWED, learner_id, lesson.scene_id, lesson.seed)]


async def accept_typed(db: Queries, invitation_id: int) -> None:
    """For when it no longer needs speech."""
    query = "UPDATE attempts SET finished = true WHERE invitation_id = $1 AND work ->> 'finished' = 'true'"
    await db.execute(query, invitation_id)


async def still_owed(
    db: Queries, learner_id: int, now: datetime, overdue: timedelta = timedelta(0)
) -> list[Invitation]:
    """Their unfinished work that is open, or at most so long overdue, with the first to close first.

    A piece that was handed back closes when the time for another try is up.
    """
    closing = f"greatest(closes_at, {_RETURNED_AT} + $4)"
    query = f"""
        SELECT i.*, {closing} AS closing FROM {_UNFINISHED} AND sent_at <= $2 AND {closing} > greatest($3, joined_at)
        ORDER BY closing, i.id
    """
    rows = await db.fetch(query, learner_id, now, now - overdue, TIME_FOR_ANOTHER_TRY)
    return [from_row(row).but(closes_at=row["closing"]) for row in rows]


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


async def at(db: Queries, invitation_ids: Sequence[int], learner_ids: Sequence[int] | None = None) -> list[Attempt]:
    """Oldest first. A term's worth is thousands, so they are parsed in a thread."""
    rows = await db.fetch(
        """
        SELECT invitation_id, learner_id, seed, finished, work::text, scene_digest, spoken_seconds, played_at
        FROM attempts WHERE invitation_id = ANY($1) AND coalesce(learner_id = ANY($2), true)
        ORDER BY played_at, learner_id
        """,
        invitation_ids,
        learner_ids,
    )
    parsed = (Attempt(**dict(row) | {"work": Work.model_validate_json(row["work"])}) for row in rows)
    return await asyncio.to_thread(list, parsed)


async def ticks(db: Queries, learner_id: int) -> dict[int, datetime]:
    """When they last finished each piece that stands, by its id. The latest is last."""
    query = """
        SELECT invitation_id, max(played_at) AS at FROM attempts JOIN invitations ON id = invitation_id
        WHERE learner_id = $1 AND finished AND withdrawn_at IS NULL GROUP BY 1 ORDER BY 2, 1
    """
    return {row["invitation_id"]: row["at"] for row in await db.fetch(query, learner_id)}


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
