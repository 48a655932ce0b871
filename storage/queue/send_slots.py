"""Deals out a platform's sends in time, to all processes. It goes by the database's clock, which they share."""

from datetime import timedelta

from storage.db.database import Queries

# The queue can only have shortened since the last booking, whatever the clock has done.
_LEFT = "least(greatest(slots.free_at - clock_timestamp(), '0'), slots.queue)"
_TAKE = f"""
    INSERT INTO send_slots AS slots VALUES ($1, clock_timestamp() + $2::interval, $2)
    ON CONFLICT (channel) DO UPDATE SET free_at = clock_timestamp() + {_LEFT} + $2, queue = {_LEFT} + $2
    WHERE $3::interval IS NULL OR {_LEFT} <= $3
    RETURNING free_at - $2 - clock_timestamp()
"""


async def take(db: Queries, channel: str, length: timedelta, *, within: timedelta | None = None) -> timedelta | None:
    """Books the next free slot, and returns how soon it begins. Books none that is further off than `within`."""
    wait: timedelta | None = await db.fetchval(_TAKE, channel, length, within)
    return wait
