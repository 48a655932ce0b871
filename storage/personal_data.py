"""Which rows of each table are about one learner. A test fails until a new table is listed here."""

from dataclasses import dataclass

from storage.db.database import Queries

_OWN = "learner_id = $1"
_OF_THEIR_CHAT = "thread_id IN (SELECT id FROM threads WHERE learner_id = $1)"
_TAUGHT = "(SELECT class_id FROM class_teachers WHERE learner_id = $1)"
_OF_THEIR_CLASSES = f"class_id IN {_TAUGHT}"
_OF_THEIR_SCENES = "scene_id IN (SELECT scene_id FROM custom_scenes WHERE learner_id = $1)"


@dataclass(frozen=True)
class Rows:
    where: str
    without: tuple[str, ...] = ()
    """Columns that hold a secret, a file or numbers that only a machine can read."""


PERSONAL = {
    "learners": Rows("id = $1"),
    "memories": Rows(_OWN, without=("vector",)),
    "remarks": Rows(_OWN),
    "profiles": Rows(_OWN),
    "sound_profiles": Rows(_OWN),
    "class_sounds": Rows(_OWN),
    "results": Rows(_OWN),
    "help_seen": Rows(_OWN),
    "exam_tries": Rows(_OWN),
    "cards": Rows(_OWN),
    "drills": Rows(_OWN),
    "reminders": Rows(_OWN),
    "class_members": Rows(_OWN),
    "class_removals": Rows(_OWN),
    "class_bars": Rows("mark = bar_mark(key, $1)", without=("key", "mark")),
    "class_teachers": Rows(_OWN),
    "page_sessions": Rows(_OWN, without=("digest", "note")),
    "attempts": Rows(_OWN),
    "verdicts": Rows(_OWN),
    "comments": Rows("$1 IN (learner_id, teacher_id)"),
    "recordings": Rows(_OWN, without=("audio",)),
    "wrong_codes": Rows(_OWN),
    "classes": Rows(f"id IN {_TAUGHT}"),
    "invitations": Rows(_OF_THEIR_CLASSES),
    "digests": Rows(f"invitation_id IN (SELECT id FROM invitations WHERE {_OF_THEIR_CLASSES})"),
    "reserved_days": Rows(_OF_THEIR_CLASSES),
    "recovery_codes": Rows(_OWN, without=("code",)),
    "inherited_scenes": Rows(_OF_THEIR_CLASSES),
    "rosters": Rows(_OF_THEIR_CLASSES),
    "class_changes": Rows(_OF_THEIR_CLASSES),
    "class_groups": Rows(_OF_THEIR_CLASSES, without=("address",)),
    "class_posts": Rows(f"group_id IN (SELECT id FROM class_groups WHERE {_OF_THEIR_CLASSES})"),
    "custom_scenes": Rows(_OWN),
    "custom_scene_versions": Rows(_OF_THEIR_SCENES),
    "scene_copies": Rows(
        f"digest IN (SELECT digest FROM custom_scene_versions WHERE {_OF_THEIR_SCENES}"
        f" UNION SELECT scene_digest FROM invitations WHERE {_OF_THEIR_CLASSES} AND starts_with(scene_id, 'work_')"
        " UNION SELECT digest FROM scene_copies WHERE private_to = $1)"
    ),
    "authoring_counts": Rows(_OWN),
    "allowances": Rows(_OWN),
    "lookups": Rows(_OWN),
    "errands": Rows(_OWN),
    "downloads": Rows(_OWN, without=("token", "content")),
    "threads": Rows(_OWN),
    "inbox": Rows(_OF_THEIR_CHAT),
    "outbox": Rows(f"{_OF_THEIR_CHAT} AND priority = 0"),
    "voice_notes": Rows(_OF_THEIR_CHAT),
    "quotas": Rows(_OF_THEIR_CHAT),
    "wechat_exchanges": Rows(_OF_THEIR_CHAT),
}

OPEN_SCENE = {"checkpoints", "checkpoint_blobs", "checkpoint_writes"}
"""Read through the checkpointer instead."""

IMPERSONAL = {
    "alembic_version",
    "alerts",
    "bucket_objects",
    "checkpoint_migrations",
    "class_claims",
    "clock",
    "group_pointers",
    "model_habits",
    "model_usage",
    "procrastinate_events",
    "procrastinate_jobs",
    "procrastinate_periodic_defers",
    "procrastinate_workers",
    "push_checks",
    "send_slots",
    "troubles",
    "webhooks",
    "wechat_marks",
}


async def rows_about(db: Queries, learner_id: int) -> dict[str, str]:
    """By table, the rows as a JSON array. It is left as text, since a long history is slow to parse."""
    return {
        table: await db.fetchval(
            f"""
            SELECT coalesce(jsonb_agg(to_jsonb(t) - $2::text[]), '[]')::text
            FROM (SELECT * FROM {table} WHERE {rows.where} ORDER BY 1) t
            """,
            learner_id,
            rows.without,
        )
        for table, rows in PERSONAL.items()
    }
