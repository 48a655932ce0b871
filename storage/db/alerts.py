"""The troubles that the operator is to hear of: once when one has lasted, and once when it is over."""

from datetime import datetime

from storage.db.database import Queries


async def note(db: Queries, whats: list[str], now: datetime) -> None:
    """These hold now."""
    query = """
        INSERT INTO alerts (what, began_at, seen_at) SELECT DISTINCT what, $2::timestamptz, $2::timestamptz
        FROM unnest($1::text[]) AS what ORDER BY what ON CONFLICT (what) DO UPDATE SET seen_at = $2
    """
    await db.execute(query, whats, now)


async def claim(db: Queries, what: str, *, began_before: datetime) -> bool:
    """True for the one caller who is to tell of it."""
    query = "UPDATE alerts SET told = true WHERE what = $1 AND began_at <= $2 AND NOT told RETURNING true"
    return bool(await db.fetchval(query, what, began_before))


async def unseen(db: Queries, *, since: datetime) -> list[str]:
    return [row["what"] for row in await db.fetch("SELECT what FROM alerts WHERE seen_at <= $1", since)]


async def end(db: Queries, what: str, *, unseen_since: datetime) -> bool:
    """True for the one caller who is to tell of its end, if its beginning was told."""
    return bool(
        await db.fetchval("DELETE FROM alerts WHERE what = $1 AND seen_at <= $2 RETURNING told", what, unseen_since)
    )
