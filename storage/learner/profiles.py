"""Each learner's profile. Its writers hold the learner's lock, as the effects of turns and errands do."""

from scenarios.terms import ErrorType
from storage.db.database import Queries
from storage.learner import results
from tutor.profile import Profile


async def stored(db: Queries, learner_id: int) -> Profile:
    return Profile.model_validate(
        await db.fetchval("SELECT profile FROM profiles WHERE learner_id = $1", learner_id) or {}
    )


async def current(db: Queries, learner_id: int) -> Profile:
    """Counting any scene that the background job has not reached yet."""
    profile = await stored(db, learner_id)
    return profile.after(await results.plays(db, learner_id, after=profile.through))


async def weak_points(db: Queries, learner_id: int) -> tuple[ErrorType, ...]:
    return (await current(db, learner_id)).weak_points


async def save(db: Queries, learner_id: int, profile: Profile) -> None:
    await db.execute(
        "INSERT INTO profiles VALUES ($1, $2) ON CONFLICT (learner_id) DO UPDATE SET profile = excluded.profile",
        learner_id,
        profile.model_dump(mode="json", exclude_defaults=True),
    )


async def withdraw_correction(db: Queries, learner_id: int, said: str) -> None:
    """Leaves results and profile as if this sentence had never been corrected."""
    if await results.withdraw_correction(db, learner_id, said):
        await _rebuild(db, learner_id, await stored(db, learner_id))


async def forget(db: Queries, learner_id: int, topic: str) -> None:
    """Drops what the scenes so far say about an error type, `words` or `scenes`. Later scenes count again."""
    profile = await current(db, learner_id)
    await _rebuild(db, learner_id, profile.but(forgotten=profile.forgotten | {topic: profile.through}))


async def _rebuild(db: Queries, learner_id: int, profile: Profile) -> None:
    await save(db, learner_id, profile.rebuilt(await results.plays(db, learner_id)))
