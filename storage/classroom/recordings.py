"""Pupils' voice notes in class work, and teachers' spoken comments, as MP3. `storage/bucket.py` may move the audio."""

from collections.abc import Sequence
from datetime import datetime

from scenarios.terms import Text, Value
from storage.db.database import Queries
from tutor.lesson.reading import Reading
from tutor.lesson.state import Lesson

MOST_IN_A_PIECE = 60
"""Of one pupil's notes. The oldest make way, so that nobody can fill the store alone."""

# Whatever reads recordings goes through this, so that none is opened in the moments before it is deleted.
OPEN = """
    (SELECT r.* FROM recordings r JOIN class_members USING (class_id, learner_id)
     WHERE left_at IS NULL AND expires_at > $1) r
"""
_FIELDS = "id, class_id, learner_id, invitation_id, seed, said, seconds, bytes, is_heard, made_at"


class Said(Value):
    """A note's words, and what they were an answer to."""

    task: Text
    transcript: str
    doubtful: tuple[tuple[int, int], ...] = ()
    """Spans of the transcript that may have been misheard."""
    passage: str = ""
    reading: Reading | None = None
    """The marks of the passage's words, as far as this note took them."""


class Recording(Value):
    id: int
    class_id: int
    learner_id: int
    invitation_id: int
    seed: int
    said: Said
    seconds: float
    bytes: int
    """0 where only the words were kept."""
    is_heard: bool
    made_at: datetime


async def switch(db: Queries, class_id: int, *, on: bool) -> bool:
    """Whether that is a change. Everyone has then to be told afresh, and nothing from before stays."""
    query = """
        UPDATE classes new SET keeps_recordings = $2 FROM (SELECT * FROM classes WHERE id = $1 FOR NO KEY UPDATE) old
        WHERE new.id = $1 RETURNING coalesce(old.keeps_recordings, false) <> $2
    """
    if has_changed := bool(await db.fetchval(query, class_id, on)):
        await db.execute("UPDATE class_members SET told_in_turn = NULL WHERE class_id = $1", class_id)
        await db.execute("DELETE FROM recordings WHERE class_id = $1", class_id)
    return has_changed


async def note_offer(db: Queries, class_id: int) -> None:
    await db.execute("UPDATE classes SET keeps_recordings = coalesce(keeps_recordings, false) WHERE id = $1", class_id)


async def untold(db: Queries, learner_id: int) -> dict[int, str]:
    """By id, the names of their classes that keep recordings and have not told them so in a reply."""
    query = """
        SELECT id, c.name FROM class_members JOIN classes c ON id = class_id
        WHERE learner_id = $1 AND left_at IS NULL AND keeps_recordings AND told_in_turn IS NULL
    """
    return {row["id"]: row["name"] for row in await db.fetch(query, learner_id)}


async def note_told(db: Queries, class_id: int, learner_id: int, turn: int) -> None:
    query = "UPDATE class_members SET told_in_turn = $3 WHERE class_id = $1 AND learner_id = $2"
    await db.execute(query, class_id, learner_id, turn)


async def add(
    db: Queries,
    learner_id: int,
    invitation_ids: Sequence[int],
    lesson: Lesson,
    said: Said,
    seconds: float,
    made_at: datetime,
    expires_at: datetime,
) -> list[int]:
    """For each class that keeps recordings, if the reply that said so had gone before the note was made."""
    rows = await db.fetch(
        """
        INSERT INTO recordings (class_id, learner_id, invitation_id, seed, turn, said, seconds, made_at, expires_at)
        SELECT class_id, learner_id, i.id, $3, $4, $5, $6, $7, $8
        FROM invitations i JOIN class_members m USING (class_id) JOIN classes c ON c.id = class_id
        WHERE i.id = ANY($2) AND learner_id = $1 AND keeps_recordings AND told_in_turn IS NOT NULL AND NOT EXISTS (
            SELECT FROM outbox
            WHERE thread_id = (SELECT thread_id FROM inbox WHERE id = told_in_turn) AND turn = told_in_turn
              AND priority = 0 AND kind = 'notice' AND (state = 'waiting' OR settled_at > $7)
        )
        FOR KEY SHARE OF m RETURNING id
        """,
        learner_id,
        invitation_ids,
        lesson.seed,
        lesson.turns,
        said.model_dump(mode="json", exclude_defaults=True),
        seconds,
        made_at,
        expires_at,
    )
    if rows:
        newest_first = "SELECT id FROM recordings WHERE learner_id = $1 AND invitation_id = $2 ORDER BY id DESC"
        query = f"DELETE FROM recordings WHERE id IN ({newest_first} OFFSET {MOST_IN_A_PIECE})"
        await db.executemany(query, [(learner_id, each) for each in invitation_ids])
    return [row["id"] for row in rows]


async def mark_weak(db: Queries, learner_id: int, lesson: Lesson, places: Sequence[int]) -> None:
    """In the reading that was made at this point of the lesson."""
    query = """
        UPDATE recordings SET said = jsonb_set(said::jsonb, '{reading,weak}', to_jsonb($4::int[]))
        WHERE learner_id = $1 AND seed = $2 AND turn = $3
    """
    await db.execute(query, learner_id, lesson.seed, lesson.turns, places)


async def add_audio(db: Queries, ids: Sequence[int], audio: bytes) -> None:
    await db.execute("UPDATE recordings SET audio = $2, bytes = $3 WHERE id = ANY($1)", ids, audio, len(audio))


async def add_to_comment(db: Queries, comment_id: int, audio: bytes, seconds: float, expires_at: datetime) -> int:
    query = """
        INSERT INTO recordings (class_id, learner_id, comment_id, audio, bytes, seconds, made_at, expires_at)
        SELECT class_id, learner_id, id, $2, $3, $4, made_at, $5 FROM comments WHERE id = $1 RETURNING id
    """
    return int(await db.fetchval(query, comment_id, audio, len(audio), seconds, expires_at))


async def forget_after(db: Queries, learner_id: int, lesson: Lesson) -> None:
    """Drops the note of a turn that has been taken back."""
    query = "DELETE FROM recordings WHERE learner_id = $1 AND seed = $2 AND turn >= $3"
    await db.execute(query, learner_id, lesson.seed, lesson.turns)


async def of(db: Queries, invitation_id: int, learner_id: int, now: datetime) -> list[Recording]:
    """In the order they were made."""
    return await _many(db, now, "invitation_id = $2 AND learner_id = $3", invitation_id, learner_id)


async def own(db: Queries, learner_id: int, now: datetime) -> list[Recording]:
    return await _many(db, now, "invitation_id IS NOT NULL AND learner_id = $2", learner_id)


async def unheard(db: Queries, invitation_ids: Sequence[int], now: datetime) -> list[Recording]:
    return await _many(db, now, "invitation_id = ANY($2) AND NOT is_heard", invitation_ids)


async def recorded(db: Queries, invitation_ids: Sequence[int], now: datetime) -> set[tuple[int, int]]:
    """The learners and invitations that have a recording."""
    query = f"SELECT DISTINCT learner_id, invitation_id FROM {OPEN} WHERE invitation_id = ANY($2)"
    return {(learner, piece) for learner, piece in await db.fetch(query, now, invitation_ids)}


async def mark_heard(db: Queries, invitation_id: int, learner_id: int) -> None:
    query = "UPDATE recordings SET is_heard = true WHERE invitation_id = $1 AND learner_id = $2"
    await db.execute(query, invitation_id, learner_id)


async def class_of(db: Queries, recording_id: int, now: datetime) -> int | None:
    class_id: int | None = await db.fetchval(f"SELECT class_id FROM {OPEN} WHERE id = $2", now, recording_id)
    return class_id


async def audible_to(db: Queries, learner_id: int, now: datetime) -> list[int]:
    """Their own notes, the comments that they were sent, and those that they spoke."""
    query = f"""
        SELECT id FROM {OPEN}
        WHERE bytes > 0 AND (learner_id = $2 OR comment_id IN (SELECT id FROM comments WHERE teacher_id = $2))
        ORDER BY id
    """
    return [row["id"] for row in await db.fetch(query, now, learner_id)]


async def bytes_kept(db: Queries) -> int:
    return int(await db.fetchval("SELECT coalesce(sum(bytes), 0) FROM recordings"))


async def delete_lapsed(db: Queries, now: datetime, most_bytes: int) -> None:
    """The expired, those of leavers and of classes that keep none, and then the oldest until the rest fit."""
    await db.execute(
        """
        DELETE FROM recordings r USING class_members m JOIN classes c ON c.id = m.class_id
        WHERE (m.class_id, m.learner_id) = (r.class_id, r.learner_id)
          AND (expires_at <= $1 OR left_at IS NOT NULL OR NOT keeps_recordings)
        """,
        now,
    )
    await db.execute(
        """
        DELETE FROM recordings WHERE id IN (
            SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY id DESC) AS total FROM recordings) r WHERE total > $1
        )
        """,
        most_bytes,
    )


async def _many(db: Queries, now: datetime, condition: str, *values: object) -> list[Recording]:
    rows = await db.fetch(f"SELECT {_FIELDS} FROM {OPEN} WHERE {condition} ORDER BY id", now, *values)
    return [Recording(**row) for row in rows]
