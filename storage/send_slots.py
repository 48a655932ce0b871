"""Deals out a platform's sends in time, to all processes. It goes by the database's clock, which they share."""

from datetime import timedelta

from storage.database import Queries

_TAKE = """
    INSERT INTO send_slots AS slots VALUES ($1, clock_timestamp() + $2)
    ON CONFLICT (channel) DO UPDATE SET free_at = greatest(slots.free_at, clock_timestamp()) + $2
    WHERE $3::interval IS NULL OR slots.free_at <= clock_timestamp() + $3
    RETURNING free_at - $2 - clock_timestamp()
"""


async def take(db: Queries, channel: str, length: timedelta, *, within: timedelta | None = None) -> timedelta | None:
    """Books the next free slot, and returns how soon it begins. Books none that is further off than `within`."""
    wait: timedelta | None = await db.fetchval(_TAKE, channel, length, within)
    return wait
