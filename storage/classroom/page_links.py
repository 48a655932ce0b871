"""The key that signs links, and the serials by which a teacher's links are revoked."""

from datetime import datetime
from typing import NamedTuple

from storage.db.database import Queries


class Place(NamedTuple):
    """A teacher's, in a class. Someone who is added again gets a new serial."""

    link_serial: int
    added_at: datetime


async def key(db: Queries) -> str:
    found: str = await db.fetchval("SELECT key FROM signing_key")
    return found


async def place(db: Queries, class_id: int, learner_id: int) -> Place | None:
    query = "SELECT link_serial, added_at FROM class_teachers WHERE class_id = $1 AND learner_id = $2"
    row = await db.fetchrow(query, class_id, learner_id)
    return Place(*row) if row else None


async def revoke(db: Queries, class_id: int) -> None:
    """Every link of every teacher of the class, including those to files."""
    await db.execute(
        """
        WITH teachers AS (
            UPDATE class_teachers SET link_serial = nextval('link_serials') WHERE class_id = $1 RETURNING learner_id
        )
        DELETE FROM downloads WHERE learner_id IN (TABLE teachers)
        """,
        class_id,
    )
