"""Scenes as they were when someone started them, so that editing a file never changes a scene in play."""

from datetime import datetime, timedelta

from cachetools import LRUCache

from scenarios.schema import Scene
from storage.db.database import Queries

UNUSED_LIFE = timedelta(days=30)
"""Long enough to undo a correction, and for a pupil to finish what they have begun."""

_read: LRUCache[str, Scene] = LRUCache(maxsize=256)


class SceneGoneError(LookupError):
    pass


async def pin(db: Queries, scene: Scene) -> None:
    if await db.fetchval("SELECT true FROM scene_copies WHERE digest = $1", scene.digest):
        return  # as it nearly always is, and a whole scene is slow to send
    content = scene.model_dump(mode="json", exclude_defaults=True)
    await db.execute(
        "INSERT INTO scene_copies (digest, scene) VALUES ($1, $2) ON CONFLICT DO NOTHING", scene.digest, content
    )


async def load(db: Queries, digest: str) -> Scene:
    if digest not in _read:
        content = await db.fetchval("SELECT scene FROM scene_copies WHERE digest = $1", digest)
        if content is None:
            raise SceneGoneError(digest)
        _read[digest] = Scene.model_validate(content)
    return _read[digest]


async def delete_unused_work(db: Queries, now: datetime) -> None:
    """A teacher's pasted text goes some time after the last piece of work that had it."""
    await db.execute(
        """
        UPDATE scene_copies c SET unused_since = CASE WHEN unused_since IS NULL THEN $1::timestamptz END
        WHERE is_class_work AND (unused_since IS NULL) <> EXISTS (SELECT FROM invitations WHERE scene_digest = c.digest)
        """,
        now,
    )
    for (digest,) in await db.fetch(
        "DELETE FROM scene_copies WHERE unused_since < $1 RETURNING digest", now - UNUSED_LIFE
    ):
        _read.pop(digest, None)
