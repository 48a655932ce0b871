"""Pupils' sounds, pooled over one class's work alone, as whatever else they practise is private."""

from collections.abc import Sequence
from datetime import datetime

from storage.db.database import Queries
from tutor.speech.weak_sounds import Observation, SoundProfile


async def pool(db: Queries, learner_id: int, seed: int, observations: Sequence[Observation], now: datetime) -> None:
    """With the learner locked, for each class that this play-through counted for."""
    counted_for = """
        SELECT id, profile FROM classes c LEFT JOIN class_sounds s ON s.class_id = c.id AND s.learner_id = $1
        WHERE id IN (
            SELECT i.class_id FROM attempts a JOIN invitations i ON i.id = a.invitation_id
            WHERE a.learner_id = $1 AND a.seed = $2
        )
        FOR KEY SHARE OF c
    """
    store = """
        INSERT INTO class_sounds VALUES ($1, $2, $3, $4)
        ON CONFLICT (learner_id, class_id) DO UPDATE SET profile = $3, heard_at = $4
    """
    for row in await db.fetch(counted_for, learner_id, seed) if observations else ():
        profile = SoundProfile.model_validate(row["profile"] or {}).after(observations, now.date())
        await db.execute(store, learner_id, row["id"], profile.model_dump(mode="json", exclude_defaults=True), now)


async def commonest(db: Queries, class_id: int) -> dict[str, int]:
    """How many of its present members are weak in each sound."""
    query = """
        SELECT key, count(*) FROM class_sounds JOIN class_members USING (class_id, learner_id),
            json_object_keys(profile -> 'weak') key
        WHERE class_id = $1 AND left_at IS NULL GROUP BY key ORDER BY count DESC, key
    """
    return {row["key"]: row["count"] for row in await db.fetch(query, class_id)}
