"""The last change to each class, kept so that a teacher can take it back."""

from datetime import datetime
from typing import Any

from scenarios.terms import Value
from storage.db.database import Queries


class LastChange(Value):
    before: dict[str, Any]
    """The earlier values of whatever it changed."""
    made_at: datetime


async def keep(db: Queries, class_id: int, turn: int, change: LastChange) -> None:
    """What one turn changes in several steps is one change."""
    await db.execute(
        """
        INSERT INTO class_changes AS kept VALUES ($1, $2, $3, $4)
        ON CONFLICT (class_id) DO UPDATE SET turn = $2, made_at = $4, before = CASE
            WHEN kept.turn = $2 AND kept.made_at = $4 THEN (excluded.before::jsonb || kept.before::jsonb)::json
            ELSE excluded.before
        END
        """,
        class_id,
        turn,
        change.before,
        change.made_at,
    )


async def last(db: Queries, class_id: int) -> LastChange | None:
    row = await db.fetchrow("SELECT before, made_at FROM class_changes WHERE class_id = $1", class_id)
    return LastChange(**row) if row else None


async def forget(db: Queries, class_id: int) -> None:
    await db.execute("DELETE FROM class_changes WHERE class_id = $1", class_id)
