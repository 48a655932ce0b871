"""What a finished scene leaves: its summary, how each task went, and the corrected sentences."""

import asyncio
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter

from storage.db.database import Queries
from tutor.lesson.messages import Summary
from tutor.lesson.state import Correction, Lesson
from tutor.profile import Play

_CORRECTIONS = TypeAdapter(list[Correction])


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
        SELECT id, finished_at, summary::text, corrections::text FROM results WHERE learner_id = $1 AND id > $2
        ORDER BY id DESC LIMIT $3
        """,
        learner_id,
        after,
        latest,
    )
    return await asyncio.to_thread(_read, reversed(rows)) if rows else []


async def corrections(db: Queries, learner_id: int, *, latest: int) -> dict[int, list[Correction]]:
    """By play, newest first, for the last scenes in which the learner said anything."""
    rows = await db.fetch(
        """
        SELECT id, corrections::text FROM results WHERE learner_id = $1 AND (summary ->> 'turns')::int > 0
        ORDER BY id DESC LIMIT $2
        """,
        learner_id,
        latest,
    )
    return {number: _CORRECTIONS.validate_json(listed) for number, listed in rows}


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


def _read(rows: Iterable[Any]) -> list[Play]:
    return [
        Play.of(number, finished_at, Summary.model_validate_json(summary), _CORRECTIONS.validate_json(corrections))
        for number, finished_at, summary, corrections in rows
    ]
