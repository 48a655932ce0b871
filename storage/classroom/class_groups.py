"""The groups that a class posts to: at most one on each platform."""

from datetime import datetime, timedelta

from pydantic import Field

from scenarios.terms import Value
from storage.classroom import classes
from storage.classroom.classes import Classroom
from storage.db.database import Queries


class Group(Value):
    id: int
    class_id: int
    platform: str
    address: str = Field(repr=False)
    """A chat's id, or a robot's secret key."""
    topic: int | None
    title: str


async def linkable(db: Queries, channel: str, address: str) -> list[Classroom]:
    """The classes of a person who is known only by their private chat's address."""
    query = """
        SELECT id FROM learners l WHERE channel = $1 AND platform_id = $2
        ORDER BY EXISTS (SELECT FROM class_teachers WHERE learner_id = l.id) DESC, seat
    """
    return await classes.taught_by(db, await db.fetchval(query, channel, address))


async def link(
    db: Queries, class_id: int, platform: str, address: str, topic: int | None = None, title: str = ""
) -> Group | None:
    """None if it is linked just so already. A change of topic keeps the group's posts, so none is sent again."""
    query = "DELETE FROM class_groups WHERE class_id = $1 AND platform = $2 AND address <> $3"
    await db.execute(query, class_id, platform, address)
    row = await db.fetchrow(
        """
        INSERT INTO class_groups (class_id, platform, address, topic, title) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (class_id, platform) DO UPDATE SET address = $3, topic = $4, title = $5
        WHERE (class_groups.address, class_groups.topic) IS DISTINCT FROM ($3, $4) RETURNING *
        """,
        class_id,
        platform,
        address,
        topic,
        title,
    )
    return Group(**row) if row else None


async def unlink(db: Queries, group: Group) -> bool:
    """Takes its posts along. False if it was gone already."""
    return bool(await db.fetchval("DELETE FROM class_groups WHERE id = $1 RETURNING true", group.id))


async def of_class(db: Queries, class_id: int) -> list[Group]:
    rows = await db.fetch("SELECT * FROM class_groups WHERE class_id = $1 ORDER BY platform", class_id)
    return [Group(**row) for row in rows]


async def at(db: Queries, platform: str, address: str) -> list[Group]:
    """One for each class that posts there."""
    query = "SELECT * FROM class_groups WHERE platform = $1 AND address = $2 ORDER BY id"
    return [Group(**row) for row in await db.fetch(query, platform, address)]


async def move(db: Queries, platform: str, old: str, new: str) -> None:
    await db.execute("UPDATE class_groups SET address = $3 WHERE platform = $1 AND address = $2", platform, old, new)


async def leave_topic(db: Queries, group: Group) -> bool:
    """False if the class has moved to another topic meanwhile."""
    query = "UPDATE class_groups SET topic = NULL WHERE id = $1 AND topic = $2 RETURNING true"
    return bool(await db.fetchval(query, group.id, group.topic))


async def take_pointer(db: Queries, address: str, digest: bytes, now: datetime, per_minute: int) -> bool:
    """True the first time for a digest, unless the group has had its fill of pointers for the minute."""
    taken = await db.fetchval(
        """
        INSERT INTO group_pointers SELECT $1, $2, $3
        WHERE (SELECT count(*) FROM group_pointers WHERE address = $1 AND made_at > $4) < $5
        ON CONFLICT DO NOTHING RETURNING true
        """,
        address,
        digest,
        now,
        now - timedelta(minutes=1),
        per_minute,
    )
    return bool(taken)


async def forget_pointers(db: Queries, made_before: datetime) -> None:
    await db.execute("DELETE FROM group_pointers WHERE made_at < $1", made_before)
