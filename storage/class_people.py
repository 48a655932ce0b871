"""Who teaches a class, who learns in it, and who was removed from it."""

from datetime import datetime

from scenarios.terms import Language, Value
from storage.database import Queries
from storage.learners import LANGUAGE_IN_SQL


class Person(Value):
    learner_id: int
    name: str


class Member(Person):
    joined_at: datetime


class Teacher(Person):
    """The one who made the class has no name."""

    channel: str
    address: str
    language: Language


async def teachers(db: Queries, class_id: int) -> list[Teacher]:
    """The first is the longest-serving, who owns the class."""
    rows = await db.fetch(
        f"""
        SELECT learner_id, name, channel, platform_id AS address, {LANGUAGE_IN_SQL} AS language
        FROM class_teachers JOIN learners ON id = learner_id WHERE class_id = $1 ORDER BY added_at, name
        """,
        class_id,
    )
    return [Teacher(**row) for row in rows]


async def teaches(db: Queries, class_id: int, learner_id: int) -> bool:
    query = "SELECT true FROM class_teachers WHERE class_id = $1 AND learner_id = $2"
    return bool(await db.fetchval(query, class_id, learner_id))


async def add_teacher(db: Queries, class_id: int, person: Person, now: datetime) -> None:
    query = "INSERT INTO class_teachers VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
    await db.execute(query, class_id, person.learner_id, person.name, now)


async def remove_teacher(db: Queries, class_id: int, learner_id: int) -> None:
    """A class goes with its last teacher."""
    await db.execute("DELETE FROM class_teachers WHERE class_id = $1 AND learner_id = $2", class_id, learner_id)


async def take_in_hand(db: Queries, class_id: int, learner_id: int) -> None:
    """Makes it the class that this teacher's commands are about."""
    await db.execute("UPDATE class_teachers SET in_hand = (class_id = $1) WHERE learner_id = $2", class_id, learner_id)


async def members(db: Queries, class_id: int) -> list[Member]:
    query = "SELECT learner_id, name, joined_at FROM class_members WHERE class_id = $1 ORDER BY joined_at, learner_id"
    return [Member(**row) for row in await db.fetch(query, class_id)]


async def member_counts(db: Queries) -> dict[int, int]:
    rows = await db.fetch("SELECT class_id, count(*) FROM class_members GROUP BY class_id")
    return {row["class_id"]: row["count"] for row in rows}


async def add_member(db: Queries, class_id: int, person: Person, now: datetime) -> None:
    """For a member, changes the name. Does nothing for someone who was removed, or if the class has gone."""
    await db.execute(
        """
        INSERT INTO class_members SELECT id, $2, $3, $4 FROM classes
        WHERE id = $1 AND NOT EXISTS (SELECT FROM class_removals WHERE class_id = $1 AND learner_id = $2) FOR KEY SHARE
        ON CONFLICT (class_id, learner_id) DO UPDATE SET name = excluded.name
        """,
        class_id,
        person.learner_id,
        person.name,
        now,
    )


async def rename_member(db: Queries, learner_id: int, name: str) -> None:
    await db.execute("UPDATE class_members SET name = $2 WHERE learner_id = $1", learner_id, name)


async def drop_member(db: Queries, class_id: int, learner_id: int) -> None:
    await db.execute("DELETE FROM class_members WHERE class_id = $1 AND learner_id = $2", class_id, learner_id)


async def remove_member(db: Queries, class_id: int, learner_id: int) -> None:
    """Also keeps them from coming back with the next invitation."""
    await db.execute(
        """
        WITH gone AS (DELETE FROM class_members WHERE class_id = $1 AND learner_id = $2 RETURNING *)
        INSERT INTO class_removals SELECT class_id, learner_id, name FROM gone ON CONFLICT DO NOTHING
        """,
        class_id,
        learner_id,
    )


async def removed(db: Queries, class_id: int) -> list[Person]:
    query = "SELECT learner_id, name FROM class_removals WHERE class_id = $1 ORDER BY learner_id"
    return [Person(**row) for row in await db.fetch(query, class_id)]


async def allow_back(db: Queries, class_id: int, learner_id: int) -> None:
    await db.execute("DELETE FROM class_removals WHERE class_id = $1 AND learner_id = $2", class_id, learner_id)


async def is_in_a_class(db: Queries, learner_id: int) -> bool:
    query = """
        SELECT EXISTS (SELECT FROM class_members WHERE learner_id = $1)
            OR EXISTS (SELECT FROM class_teachers WHERE learner_id = $1)
    """
    return bool(await db.fetchval(query, learner_id))


async def wrong_codes(db: Queries, learner_id: int, now: datetime) -> int:
    query = "SELECT tries FROM wrong_codes WHERE learner_id = $1 AND lapses_at > $2"
    return await db.fetchval(query, learner_id, now) or 0


async def set_wrong_codes(db: Queries, learner_id: int, tries: int, lapses_at: datetime) -> None:
    query = (
        "INSERT INTO wrong_codes VALUES ($1, $2, $3) ON CONFLICT (learner_id) DO UPDATE SET tries = $2, lapses_at = $3"
    )
    await db.execute(query, learner_id, tries, lapses_at)
