"""Scenes as they were when someone started them, so that editing a file never changes a scene in play."""

from cachetools import LRUCache

from scenarios.schema import Scene
from storage.db.database import Queries

_read: LRUCache[str, Scene] = LRUCache(maxsize=256)


async def pin(db: Queries, scene: Scene) -> None:
    if await db.fetchval("SELECT true FROM scene_copies WHERE digest = $1", scene.digest):
        return  # as it nearly always is, and a whole scene is slow to send
    content = scene.model_dump(mode="json", exclude_defaults=True)
    await db.execute("INSERT INTO scene_copies VALUES ($1, $2) ON CONFLICT DO NOTHING", scene.digest, content)


async def load(db: Queries, digest: str) -> Scene:
    if digest not in _read:
        content = await db.fetchval("SELECT scene FROM scene_copies WHERE digest = $1", digest)
        _read[digest] = Scene.model_validate(content)
    return _read[digest]
