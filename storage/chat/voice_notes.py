"""Appraisals of a scene's voice notes, kept until its summary is sent. A play-through is known by its seed."""

from scenarios.terms import Value
from storage.db.database import Queries
from storage.learner.learners import WITH_THREADS
from tutor.lesson.state import Lesson
from tutor.speech import Advice, Appraisal


class Source(Value):
    """What it takes to score a note again. The recording stays with the platform."""

    media: str
    expected: tuple[str, ...] = ()
    passage: str | None = None
    """What it reads aloud, if anything."""
    unread: tuple[int, ...] = ()
    """The places of the passage's words that the recogniser found left out."""


async def expect(db: Queries, note_id: int, thread_id: int, lesson: Lesson, source: Source | None = None) -> None:
    query = "INSERT INTO voice_notes (id, thread_id, seed, turn, source) VALUES ($1, $2, $3, $4, $5)"
    await db.execute(query, note_id, thread_id, lesson.seed, lesson.turns, source.model_dump() if source else None)


async def record(db: Queries, note_id: int, appraisal: Appraisal | None) -> bool:
    """False if the note has been scored, or taken back, meanwhile."""
    content = appraisal.model_dump(mode="json") if appraisal else None
    query = "UPDATE voice_notes SET appraised = true, appraisal = $2, source = NULL WHERE id = $1 AND NOT appraised"
    return bool(await db.fetchval(f"{query} RETURNING true", note_id, content))


async def forget_after(db: Queries, thread_id: int, lesson: Lesson) -> None:
    """Drops the note of a turn that has been taken back."""
    query = "DELETE FROM voice_notes WHERE thread_id = $1 AND seed = $2 AND turn > $3"
    await db.execute(query, thread_id, lesson.seed, lesson.turns)


async def unscored(db: Queries, thread_id: int, seed: int) -> dict[int, Source]:
    """By id, the notes that still can be."""
    query = "SELECT id, source FROM voice_notes WHERE thread_id = $1 AND seed = $2 AND source IS NOT NULL ORDER BY id"
    return {row["id"]: Source.model_validate(row["source"]) for row in await db.fetch(query, thread_id, seed)}


async def appraisals(db: Queries, thread_id: int, seed: int) -> dict[int, Appraisal]:
    """By the turn that each was sent in."""
    query = "SELECT * FROM voice_notes WHERE thread_id = $1 AND seed = $2 AND appraisal IS NOT NULL ORDER BY id"
    return {row["id"]: Appraisal.model_validate(row["appraisal"]) for row in await db.fetch(query, thread_id, seed)}


async def lock_speaker(db: Queries, thread_id: int, seed: int) -> int | None:
    """Whoever in this chat played it. None for someone who is being erased."""
    query = f"""
        SELECT l.id FROM {WITH_THREADS} WHERE t.id = $1
        ORDER BY EXISTS (SELECT FROM results WHERE learner_id = l.id AND seed = $2) DESC, parked IS NULL DESC
        LIMIT 1 FOR NO KEY UPDATE OF l
    """
    learner_id: int | None = await db.fetchval(query, thread_id, seed)
    return learner_id


async def conclude(db: Queries, thread_id: int, seed: int, advice: Advice | None) -> None:
    """The advice stays with the scene's result; the notes, which hold what was said, do not."""
    await db.execute(
        f"""
        WITH forgotten AS (DELETE FROM voice_notes WHERE thread_id = $1 AND seed = $2)
        UPDATE results SET pronunciation = coalesce($3, pronunciation)
        WHERE seed = $2 AND learner_id IN (SELECT l.id FROM {WITH_THREADS} WHERE t.id = $1)
        """,
        thread_id,
        seed,
        advice.model_dump(mode="json") if advice else None,
    )


async def delete_orphans(db: Queries) -> None:
    """Notes that no summary will take: their scene was lost, or its summary was dropped."""
    await db.execute(
        """
        DELETE FROM voice_notes note USING threads t WHERE t.id = note.thread_id AND t.head IS NULL
        AND NOT EXISTS (
            SELECT FROM learners WHERE (channel, platform_id) = (t.channel, t.address) AND parked ->> 'head' IS NOT NULL
        )
        AND NOT EXISTS (SELECT FROM outbox WHERE thread_id = t.id AND kind = 'summary' AND state = 'waiting')
        """
    )


async def latest_advice(db: Queries, learner_id: int) -> Advice | None:
    query = "SELECT pronunciation FROM results WHERE learner_id = $1 ORDER BY id DESC LIMIT 1"
    advice = await db.fetchval(query, learner_id)
    return Advice.model_validate(advice) if advice else None
