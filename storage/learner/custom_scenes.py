"""Scenes that people write themselves. Every version is kept, and at most one is approved for their classes."""

from collections.abc import Collection
from datetime import datetime

from scenarios.schema import Scene
from scenarios.terms import Value
from storage.db.database import Queries

_THEIR_CLASSES = """
    SELECT class_id FROM class_members WHERE learner_id = $1 AND left_at IS NULL
    UNION SELECT class_id FROM class_teachers WHERE learner_id = $1
"""


class Shelved(Value):
    scene_id: str
    name: str
    """What its author calls the scene; unique only among theirs."""
    digest: str


class Version(Shelved):
    learner_id: int
    number: int
    approved: int | None
    """The number of the scene's version that classes get."""
    by_model: bool
    created_at: datetime

    @property
    def is_approved(self) -> bool:
        return self.number == self.approved


async def add(db: Queries, version: Version, scene: Scene) -> None:
    """In a transaction. Fails if the version's number was taken meanwhile."""
    await db.execute(
        "INSERT INTO scene_copies (digest, scene, private_to) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        scene.digest,
        scene.model_dump(mode="json", exclude_defaults=True),
        version.learner_id,
    )
    await db.execute(
        """
        INSERT INTO custom_scenes (scene_id, learner_id, name, latest) VALUES ($1, $2, $3, $4)
        ON CONFLICT (scene_id) DO UPDATE SET latest = excluded.latest
        """,
        version.scene_id,
        version.learner_id,
        version.name,
        version.number,
    )
    await db.execute(
        """
        INSERT INTO custom_scene_versions (scene_id, number, digest, by_model, created_at)
        VALUES ($1, $2, $3, $4, $5)
        """,
        version.scene_id,
        version.number,
        version.digest,
        version.by_model,
        version.created_at,
    )


async def approve(db: Queries, version: Version) -> None:
    """Its copy now outlives its author, as other people's results will refer to it."""
    await db.execute("UPDATE custom_scenes SET approved = $2 WHERE scene_id = $1", version.scene_id, version.number)
    await db.execute("UPDATE scene_copies SET private_to = NULL WHERE digest = $1", version.digest)


async def withdraw(db: Queries, scene_id: str) -> None:
    await db.execute("UPDATE custom_scenes SET approved = NULL WHERE scene_id = $1", scene_id)


async def remove(db: Queries, scene_id: str, in_play: Collection[str]) -> None:
    """With every private copy but those whose digests are `in_play` or in a result."""
    await db.execute(
        """
        DELETE FROM scene_copies c USING custom_scene_versions v
        WHERE v.scene_id = $1 AND c.digest = v.digest AND private_to IS NOT NULL AND c.digest <> ALL($2::text[])
          AND NOT EXISTS (SELECT FROM results WHERE scene_digest = c.digest)
        """,
        scene_id,
        list(in_play),
    )
    await db.execute("DELETE FROM custom_scenes WHERE scene_id = $1", scene_id)


async def written_by(db: Queries, learner_id: int) -> list[Version]:
    """The latest version of each scene, the most recent first."""
    return await _versions(db, "learner_id = $1 AND number = latest", learner_id)


async def latest(db: Queries, scene_id: str) -> Version | None:
    return next(iter(await _versions(db, "scene_id = $1 AND number = latest", scene_id)), None)


async def history(db: Queries, scene_id: str) -> list[Version]:
    """The most recent first."""
    return await _versions(db, "scene_id = $1", scene_id)


async def approved_for_class(db: Queries, class_id: int) -> list[Version]:
    teachers = "SELECT learner_id FROM class_teachers WHERE class_id = $1"
    return await _versions(db, f"number = approved AND learner_id IN ({teachers})", class_id)


async def approved_for_learner(db: Queries, learner_id: int) -> list[Version]:
    """For any class that they are in or teach."""
    teachers = f"SELECT learner_id FROM class_teachers WHERE class_id IN ({_THEIR_CLASSES})"
    return await _versions(db, f"number = approved AND learner_id IN ({teachers})", learner_id)


async def bequeath(db: Queries, learner_id: int, class_id: int) -> None:
    """Leaves the class the approved version of each of their scenes, with no author."""
    await db.execute(
        """
        INSERT INTO inherited_scenes SELECT $2, scene_id, name, digest
        FROM custom_scenes JOIN custom_scene_versions USING (scene_id) WHERE learner_id = $1 AND number = approved
        """,
        learner_id,
        class_id,
    )


async def disinherit(db: Queries, class_id: int, scene_id: str) -> None:
    await db.execute("DELETE FROM inherited_scenes WHERE class_id = $1 AND scene_id = $2", class_id, scene_id)


async def inherited_by_class(db: Queries, class_id: int) -> list[Shelved]:
    return await _inherited(db, "$1", class_id)


async def inherited_for_learner(db: Queries, learner_id: int) -> list[Shelved]:
    return await _inherited(db, _THEIR_CLASSES, learner_id)


async def _inherited(db: Queries, class_ids: str, value: int) -> list[Shelved]:
    query = (
        f"SELECT DISTINCT scene_id, name, digest FROM inherited_scenes WHERE class_id IN ({class_ids}) ORDER BY name"
    )
    return [Shelved(**row) for row in await db.fetch(query, value)]


async def _versions(db: Queries, condition: str, value: object) -> list[Version]:
    query = f"""
        SELECT scene_id, learner_id, name, number, approved, digest, by_model, created_at
        FROM custom_scenes JOIN custom_scene_versions USING (scene_id) WHERE {condition} ORDER BY id DESC
    """
    return [Version(**row) for row in await db.fetch(query, value)]
