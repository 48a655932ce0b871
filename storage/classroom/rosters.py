"""The names that a teacher expects in a class."""

from storage.db.database import Queries


async def save(db: Queries, class_id: int, names: list[str]) -> None:
    await db.execute(
        """
        INSERT INTO rosters SELECT id, $2 FROM classes WHERE id = $1 FOR KEY SHARE
        ON CONFLICT (class_id) DO UPDATE SET names = $2
        """,
        class_id,
        names,
    )


async def names(db: Queries, class_id: int) -> list[str]:
    return await db.fetchval("SELECT names FROM rosters WHERE class_id = $1", class_id) or []
