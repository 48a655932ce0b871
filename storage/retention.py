"""How long the rows of each table last. A test fails until a new table is listed here."""

from datetime import datetime, timedelta

from storage.classroom import class_people, succession
from storage.classroom.class_people import PLACE_KEPT
from storage.db.database import Database, Queries
from storage.learner import learners

KEEP_UNANSWERED = timedelta(days=30)
"""Only a message whose platform has been switched off waits this long."""
_BATCH = 5000

# Each rule's rows are deleted once the moment that it names is this far in the past.
_LAPSING = {
    "wrong_codes": ("lapses_at", timedelta(0)),
    "class_claims": ("lapses_at", timedelta(0)),
    "page_sessions": ("lapses_at", timedelta(0)),
    "help_seen": ("lapses_at", timedelta(0)),
    "authoring_counts": ("since", timedelta(days=1)),
    "class_changes": ("made_at", timedelta(days=7)),
    "reserved_days": ("day::timestamptz", timedelta(days=30)),
    "allowances": ("day::timestamptz", timedelta(days=3)),
    "model_usage": ("day::timestamptz", timedelta(days=400)),
    "class_sounds": ("heard_at", timedelta(days=400)),
    "sound_profiles": ("heard_at", timedelta(days=400)),
    "exam_tries": ("finished_at", timedelta(days=400)),
    "inbox": ("received_at", KEEP_UNANSWERED),
}

EXPIRING = {
    *_LAPSING,
    # Deleted by the modules that write them, or by `upkeep`.
    *("outbox", "downloads", "voice_notes", "remarks", "lookups", "errands", "class_posts", "group_pointers"),
    *("recordings", "bucket_objects"),
    *("troubles", "wechat_marks", "wechat_exchanges", "checkpoints", "checkpoint_blobs", "checkpoint_writes"),
    *("procrastinate_jobs", "procrastinate_events", "procrastinate_workers", "procrastinate_periodic_defers"),
}
WITH_THE_LEARNER = {
    *("learners", "threads", "quotas", "profiles", "results", "memories", "cards", "drills", "reminders"),
    *("class_members", "class_removals", "class_teachers", "custom_scenes", "custom_scene_versions"),
    "recovery_codes",
}
WITH_THE_CLASS = {
    *("classes", "class_bars", "class_groups", "rosters"),
    *("invitations", "attempts", "digests", "inherited_scenes", "verdicts", "comments"),
}
KEPT = {
    *("alembic_version", "checkpoint_migrations", "push_checks", "send_slots"),
    *("scene_copies", "clock", "webhooks", "alerts", "model_habits"),
}
"""These do not grow with use, but for one copy of each version of a scene, which an open scene may need.

The copy of a teacher's pasted text is deleted by `scene_copies.delete_unused_work`.
"""

_IS_IDLE = """
    l.created_at < $1
    AND NOT EXISTS (
        SELECT FROM threads t WHERE (channel, address) = (l.channel, l.platform_id)
        AND (active_at >= $1 OR EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND received_at >= $1))
    )
    AND NOT EXISTS (
        SELECT FROM class_teachers JOIN learners teacher ON teacher.id = learner_id
        WHERE (teacher.channel, teacher.platform_id) = (l.channel, l.platform_id)
    )
"""


async def delete_lapsed(db: Queries, now: datetime) -> None:
    for table, (moment, life) in _LAPSING.items():
        await _delete(db, table, moment, now - life)
    await succession.delete_unclaimed(db, now)
    await class_people.release_former_places(db)
    await _delete(db, "class_members", "CASE WHEN moved_to IS NULL THEN left_at END", now - PLACE_KEPT)


async def delete_class_days(db: Queries, closed_before: datetime) -> int:
    """Old invitations, with the work that was handed in for them."""
    return await _delete(db, "invitations", "coalesce(closes_at, withdrawn_at)", closed_before)


async def erase_idle_learners(database: Database, silent_since: datetime) -> int:
    """Teachers are spared, as a class runs without a word from its teacher and would go with them."""
    erased = 0
    for row in await database.pool.fetch(f"SELECT * FROM learners l WHERE {_IS_IDLE}", silent_since):
        async with database.transaction() as db:
            await learners.lock(db, row["id"])  # as intake does, so a message that arrives now either wins or waits
            if await db.fetchval(f"SELECT true FROM learners l WHERE id = $2 AND {_IS_IDLE}", silent_since, row["id"]):
                await learners.erase(db, row["channel"], row["platform_id"])
                erased += 1
    return erased


async def _delete(db: Queries, table: str, moment: str, before: datetime) -> int:
    """In batches, since one statement over years of rows would time out every time."""
    query = f"""
        WITH gone AS (
            DELETE FROM {table} WHERE ctid = ANY(ARRAY(SELECT ctid FROM {table} WHERE {moment} < $1 LIMIT $2))
            RETURNING true
        )
        SELECT count(*) FROM gone
    """
    total = 0
    while count := await db.fetchval(query, before, _BATCH):
        total += count
    return total
