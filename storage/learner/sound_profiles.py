"""Each learner's pooled sounds, and the review cards that follow from them."""

from collections.abc import Sequence
from datetime import datetime

from storage.db.database import Queries
from storage.learner import cards, learners
from tutor.review.cards import Sound
from tutor.speech.weak_sounds import Observation, SoundProfile

_CARDS_A_SOUND = 2


async def load(db: Queries, learner_id: int) -> SoundProfile:
    stored = await db.fetchval("SELECT profile FROM sound_profiles WHERE learner_id = $1", learner_id)
    return SoundProfile.model_validate(stored or {})


async def pool(db: Queries, learner_id: int, observations: Sequence[Observation], now: datetime) -> SoundProfile:
    """With the learner locked. A sound enters review when it is named, and leaves when it is mastered."""
    before = await load(db, learner_id)
    if not observations:
        return before
    after = before.after(observations, now.astimezone((await learners.load(db, learner_id)).zone).date())
    await db.execute(
        """
        INSERT INTO sound_profiles VALUES ($1, $2, $3)
        ON CONFLICT (learner_id) DO UPDATE SET profile = $2, heard_at = $3
        """,
        learner_id,
        after.model_dump(mode="json", exclude_defaults=True),
        now,
    )
    for key in after.weak.keys() - before.weak.keys():
        own = after.words_for(key)[-_CARDS_A_SOUND:]
        await cards.add(db, learner_id, [Sound(text=word, lesson=key) for word in own], now)
    for key in before.weak.keys() - after.weak.keys():
        await db.execute("DELETE FROM cards WHERE learner_id = $1 AND item ->> 'lesson' = $2", learner_id, key)
    return after
