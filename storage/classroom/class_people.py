"""Who teaches a class, who learns in it, and who has left it."""

from datetime import datetime, timedelta

from scenarios.terms import Language, Value
from storage.db.database import Queries
from storage.learner.learners import LANGUAGE_IN_SQL

PLACE_KEPT = timedelta(days=90)

KEPT_IN_A_PLACE = ("attempts", "verdicts", "comments", "recordings")
"""The tables whose rows belong to a member. A test fails until a new one is listed."""
_THEIRS = "class_id = ANY($1) AND learner_id = $2"
_HANDING_OVER = (
    f"""
    INSERT INTO class_members AS kept (class_id, learner_id, name, joined_at, left_at, moved_to)
    SELECT class_id, $3, name, joined_at, left_at, moved_to FROM class_members WHERE {_THEIRS}
    ON CONFLICT (class_id, learner_id) DO UPDATE SET joined_at = least(kept.joined_at, excluded.joined_at)
    """,
    # Of two marks by the teacher for one piece, the higher stands, as the best try does.
    f"""
    WITH old AS (DELETE FROM verdicts WHERE {_THEIRS} RETURNING *)
    INSERT INTO verdicts AS kept (invitation_id, class_id, learner_id, mark, returned_at)
    SELECT invitation_id, class_id, $3, mark, returned_at FROM old ON CONFLICT (invitation_id, learner_id)
    DO UPDATE
    SET mark = greatest(kept.mark, excluded.mark), returned_at = greatest(kept.returned_at, excluded.returned_at)
    """,
    # One learner's tries with one seed are read as a single play.
    f"""
    UPDATE attempts SET seed = -1 - seed WHERE {_THEIRS} AND seed IN (SELECT seed FROM attempts WHERE learner_id = $3)
    """,
    *(f"UPDATE {table} SET learner_id = $3 WHERE {_THEIRS}" for table in KEPT_IN_A_PLACE),
    "UPDATE invitations SET pupils = array_replace(pupils, $2, $3) WHERE class_id = ANY($1) AND $2 = ANY(pupils)",
)


class Person(Value):
    learner_id: int
    name: str

    @property
    def tag(self) -> str:
        """What a button or a command calls them, as names may be shared."""
        return f"@{self.learner_id}"


class Member(Person):
    joined_at: datetime
    """The first time."""
    left_at: datetime | None = None
    former_names: tuple[str, ...] = ()
    """Oldest first."""
    asked_name: str | None = None
    """A name that only a teacher can give them."""
    named_at: datetime | None = None
    """When they last changed their name, or asked for one."""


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
    return [each for each in await with_leavers(db, class_id) if not each.left_at]


async def with_leavers(db: Queries, class_id: int) -> list[Member]:
    """The members, and those who left or were removed lately. Someone who went on to teach the class did neither."""
    rows = await db.fetch(
        """
        SELECT learner_id, name, joined_at, left_at, former_names, asked_name, named_at FROM class_members
        WHERE class_id = $1
          AND (left_at IS NULL OR learner_id NOT IN (SELECT learner_id FROM class_teachers WHERE class_id = $1))
        ORDER BY joined_at, learner_id
        """,
        class_id,
    )
    return [Member(**row) for row in rows]


async def names_of(db: Queries, learner_id: int) -> dict[int, str]:
    """By class, what they are called there."""
    query = "SELECT class_id, name FROM class_members WHERE learner_id = $1 AND left_at IS NULL ORDER BY joined_at"
    return {row["class_id"]: row["name"] for row in await db.fetch(query, learner_id)}


async def member_counts(db: Queries) -> dict[int, int]:
    rows = await db.fetch("SELECT class_id, count(*) FROM class_members WHERE left_at IS NULL GROUP BY class_id")
    return {row["class_id"]: row["count"] for row in rows}


async def add_member(db: Queries, class_id: int, person: Person, now: datetime) -> None:
    """Someone who comes back has their old place. Does nothing for someone who is barred, or if the class has gone."""
    await db.execute(
        """
        INSERT INTO class_members SELECT id, $2, $3, $4 FROM classes
        WHERE id = $1 AND NOT EXISTS (SELECT FROM class_bars WHERE class_id = $1 AND mark = bar_mark(key, $2))
        FOR KEY SHARE
        ON CONFLICT (class_id, learner_id) DO UPDATE SET left_at = NULL, moved_to = NULL, told_in_turn = NULL
        """,
        class_id,
        person.learner_id,
        person.name,
        now,
    )


async def save_names(db: Queries, class_id: int, member: Member) -> None:
    await db.execute(
        """
        UPDATE class_members SET name = $3, former_names = $4, asked_name = $5, named_at = $6
        WHERE class_id = $1 AND learner_id = $2
        """,
        class_id,
        member.learner_id,
        member.name,
        member.former_names,
        member.asked_name,
        member.named_at,
    )


async def drop_member(db: Queries, class_id: int, learner_id: int, now: datetime) -> None:
    """Their place and results wait for them, out of the teachers' sight, for `PLACE_KEPT`."""
    query = "UPDATE class_members SET left_at = $3 WHERE class_id = $1 AND learner_id = $2 AND left_at IS NULL"
    await db.execute(query, class_id, learner_id, now)


async def transfer(db: Queries, old_class_id: int, new_class_id: int, person: Person, now: datetime) -> None:
    """A teacher's move of a pupil. Their earlier results follow them into the new class's reports."""
    await drop_member(db, old_class_id, person.learner_id, now)
    query = "UPDATE class_members SET moved_to = $2 WHERE learner_id = $3 AND $1 IN (class_id, moved_to)"
    await db.execute(query, old_class_id, new_class_id, person.learner_id)
    await add_member(db, new_class_id, person, now)


async def hand_over(db: Queries, class_id: int, old_id: int, new_id: int) -> None:
    """Gives one learner's place, and those that they were moved here from, to another, with all that is kept there."""
    places = "SELECT class_id FROM class_members WHERE learner_id = $2 AND $1 IN (class_id, moved_to) FOR UPDATE"
    class_ids = [row["class_id"] for row in await db.fetch(places, class_id, old_id)]
    for statement in _HANDING_OVER:
        await db.execute(statement, class_ids, old_id, new_id)
    await db.execute("DELETE FROM class_members WHERE class_id = ANY($1) AND learner_id = $2", class_ids, old_id)


async def former_places(db: Queries, class_id: int) -> dict[int, list[Member]]:
    """By the class that they came from, the places of those who were moved to this one."""
    query = "SELECT class_id, learner_id, name, joined_at, left_at FROM class_members WHERE moved_to = $1"
    places: dict[int, list[Member]] = {}
    for row in map(dict, await db.fetch(query, class_id)):
        places.setdefault(row.pop("class_id"), []).append(Member(**row))
    return places


async def release_former_places(db: Queries) -> None:
    """Of those who have no place left in the class that they were moved to. They then lapse as any leaver's."""
    await db.execute(
        """
        UPDATE class_members old SET moved_to = NULL WHERE moved_to IS NOT NULL
          AND NOT EXISTS (SELECT FROM class_members WHERE class_id = old.moved_to AND learner_id = old.learner_id)
        """
    )


async def is_in_a_class(db: Queries, learner_id: int) -> bool:
    query = """
        SELECT EXISTS (SELECT FROM class_members WHERE learner_id = $1 AND left_at IS NULL)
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
