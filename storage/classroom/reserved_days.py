"""The code and scene of an invitation that is still to come, so that its poster can be made early."""

from datetime import date

from scenarios.terms import Value
from storage.db.database import Queries


class ReservedDay(Value):
    class_id: int
    day: date
    code: str
    scene_id: str | None
    """The tutor's choice, which the teacher's plan overrides."""


async def reserve(db: Queries, wanted: ReservedDay) -> ReservedDay:
    """Whatever was reserved first stands."""
    [row] = await db.fetch(
        """
        INSERT INTO reserved_days VALUES ($1, $2, $3, $4) ON CONFLICT (class_id, day)
        DO UPDATE SET scene_id = coalesce(reserved_days.scene_id, excluded.scene_id) RETURNING *
        """,
        wanted.class_id,
        wanted.day,
        wanted.code,
        wanted.scene_id,
    )
    return ReservedDay(**row)


async def by_code(db: Queries, code: str) -> ReservedDay | None:
    row = await db.fetchrow("SELECT * FROM reserved_days WHERE code = $1", code)
    return ReservedDay(**row) if row else None


async def forget_scenes(db: Queries, class_id: int, scene_id: str | None = None) -> None:
    """All of them, or one. The codes stay good."""
    query = "UPDATE reserved_days SET scene_id = NULL WHERE class_id = $1 AND scene_id = coalesce($2, scene_id)"
    await db.execute(query, class_id, scene_id)


async def use(db: Queries, code: str) -> None:
    """Once it is an invitation's. A day that other work has taken keeps its code, so that its poster gets an answer."""
    await db.execute("DELETE FROM reserved_days WHERE code = $1", code)


async def release(db: Queries, class_id: int) -> None:
    await db.execute("DELETE FROM reserved_days WHERE class_id = $1", class_id)
