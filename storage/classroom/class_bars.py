"""Who was removed from a class, and may not join it again. Erasure takes the name, and leaves a keyed hash."""

from datetime import datetime

from scenarios.terms import Value
from storage.db.database import Queries


class Bar(Value):
    id: int
    learner_id: int | None
    name: str
    """Like the learner's id, it is empty once they have been erased."""
    barred_at: datetime | None

    @property
    def tag(self) -> str:
        return f"@r{self.id}"


async def add(db: Queries, class_id: int, learner_id: int, now: datetime) -> int | None:
    """The bar's id, unless they were barred already."""
    bar_id: int | None = await db.fetchval(
        """
        WITH barred AS (
            INSERT INTO class_bars (class_id, key, mark, barred_at)
            SELECT class_id, key, bar_mark(key, learner_id), $3 FROM class_members m, gen_random_uuid() key
            WHERE class_id = $1 AND learner_id = $2
              AND NOT EXISTS (SELECT FROM class_removals WHERE class_id = $1 AND learner_id = $2)
            FOR KEY SHARE OF m RETURNING id
        )
        INSERT INTO class_removals SELECT class_id, learner_id, name, barred.id FROM class_members, barred
        WHERE class_id = $1 AND learner_id = $2 RETURNING bar_id
        """,
        class_id,
        learner_id,
        now,
    )
    return bar_id


async def of_class(db: Queries, class_id: int) -> list[Bar]:
    return await _bars(db, "true", class_id)


async def against(db: Queries, class_id: int, learner_id: int) -> Bar | None:
    return next(iter(await _bars(db, "mark = bar_mark(key, $2)", class_id, learner_id)), None)


async def is_barred(db: Queries, learner_id: int) -> bool:
    """From any class."""
    return bool(await db.fetchval("SELECT true FROM class_bars WHERE mark = bar_mark(key, $1) LIMIT 1", learner_id))


async def lift(db: Queries, bar_id: int) -> None:
    await db.execute("DELETE FROM class_bars WHERE id = $1", bar_id)


async def _bars(db: Queries, condition: str, *values: int) -> list[Bar]:
    query = f"""
        SELECT id, learner_id, coalesce(name, '') AS name, barred_at
        FROM class_bars b LEFT JOIN class_removals ON bar_id = id
        WHERE b.class_id = $1 AND {condition} ORDER BY id
    """
    return [Bar(**row) for row in await db.fetch(query, *values)]
