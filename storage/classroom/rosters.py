"""The pupils that a teacher expects in a class."""

from collections.abc import Sequence
from typing import NamedTuple

from storage.db.database import Queries


class Line(NamedTuple):
    name: str
    number: str = ""
    """The student number (学号), as the school writes it."""

    def __str__(self) -> str:
        return f"{self.number} {self.name}".strip()


async def save(db: Queries, class_id: int, lines: Sequence[Line]) -> None:
    await db.execute(
        """
        INSERT INTO rosters (class_id, names, numbers) SELECT id, $2, $3 FROM classes WHERE id = $1 FOR KEY SHARE
        ON CONFLICT (class_id) DO UPDATE SET names = $2, numbers = $3
        """,
        class_id,
        [each.name for each in lines],
        [each.number for each in lines],
    )


async def lines(db: Queries, class_id: int) -> list[Line]:
    row = await db.fetchrow("SELECT names, numbers FROM rosters WHERE class_id = $1", class_id)
    return list(map(Line, *row)) if row else []


async def names(db: Queries, class_id: int) -> list[str]:
    return [each.name for each in await lines(db, class_id)]
