"""Posts that have been committed for a class's groups. Each is sent at least once, in order within its group."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from scenarios.terms import Value
from storage.classroom.class_groups import Group
from storage.db.database import Queries


class PostKind(StrEnum):
    GREETING = "greeting"
    INVITATION = "invitation"
    DIGEST = "digest"
    NOTICE = "notice"


class Draft(Value):
    kind: PostKind
    invitation_id: int | None = None
    body: list[dict[str, Any]] = []
    """Rich text. Empty where the words are chosen at sending."""
    expires_at: datetime


class Post(Draft):
    id: int
    attempts: int
    """Counting this one."""
    queued_at: datetime
    group: Group
    awaits_receipt: bool = False
    """Nothing was heard of its last attempt, whose sender may only have been cut off from the database."""


_NEXT = """
    SELECT p.id FROM class_posts p JOIN class_groups g ON g.id = p.group_id
    WHERE p.state = 'waiting' AND p.due_at <= $2 AND g.platform = $1 AND NOT EXISTS (
        SELECT FROM class_posts earlier WHERE earlier.group_id = p.group_id AND state = 'waiting' AND earlier.id < p.id
    )
    ORDER BY p.due_at, p.id LIMIT 1
"""


async def add(db: Queries, group: Group, draft: Draft, now: datetime) -> None:
    """Does nothing if the group has had this invitation or its digest, or has just been unlinked."""
    await db.execute(
        """
        INSERT INTO class_posts (group_id, kind, invitation_id, body, queued_at, due_at, expires_at)
        SELECT id, $2, $3, $4, $5, $5, $6 FROM class_groups WHERE id = $1 FOR KEY SHARE ON CONFLICT DO NOTHING
        """,
        group.id,
        draft.kind,
        draft.invitation_id,
        draft.body,
        now,
        draft.expires_at,
    )


async def cancel(db: Queries, invitation_id: int) -> None:
    """Whatever about it has not gone yet."""
    await db.execute("DELETE FROM class_posts WHERE invitation_id = $1 AND state = 'waiting'", invitation_id)


async def any_due(db: Queries, platform: str, now: datetime) -> bool:
    return await db.fetchval(_NEXT, platform, now) is not None


async def claim(db: Queries, platform: str, now: datetime, until: datetime) -> Post | None:
    """The next post that is due. If nothing more is heard of it, it is due again at `until`."""
    row = await db.fetchrow(
        f"""
        UPDATE class_posts p SET attempts = attempts + 1, due_at = $3, sending = NOT sending FROM class_groups g
        WHERE p.id = ({_NEXT} FOR NO KEY UPDATE OF p SKIP LOCKED) AND g.id = p.group_id
        RETURNING p.id, kind, invitation_id, body, expires_at, attempts, queued_at, to_json(g) AS "group",
                  NOT sending AS awaits_receipt
        """,
        platform,
        now,
        until,
    )
    return Post(**row) if row else None


async def settle(db: Queries, post: Post, state: Literal["sent", "failed"]) -> bool:
    """False if it was settled already."""
    query = "UPDATE class_posts SET state = $2, body = '[]' WHERE id = $1 AND state = 'waiting' RETURNING true"
    return bool(await db.fetchval(query, post.id, state))


async def postpone(db: Queries, post: Post, until: datetime) -> None:
    await db.execute("UPDATE class_posts SET due_at = $2, sending = false WHERE id = $1", post.id, until)


async def note_delay_told(db: Queries, post: Post) -> bool:
    """False if it was noted already."""
    query = "UPDATE class_posts SET delay_told = true WHERE id = $1 AND NOT delay_told RETURNING true"
    return bool(await db.fetchval(query, post.id))


async def delete_settled(db: Queries, expired_before: datetime) -> None:
    await db.execute("DELETE FROM class_posts WHERE state <> 'waiting' AND expires_at < $1", expired_before)
