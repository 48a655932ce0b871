"""Notices that the clock has been set back, also across a restart, and moves every wait back with it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from storage.db.database import Database

TOLERANCE = timedelta(seconds=5)
"""For machines whose clocks differ a little."""

# $1 is the time now, and $2 how far the clock went back. A wait keeps the length that it had left.
_WAITS = (
    "UPDATE inbox SET due_at = greatest($1, due_at - $2::interval) WHERE due_at > $1 AND state = 'waiting'",
    "UPDATE outbox SET due_at = greatest($1, due_at - $2::interval) WHERE due_at > $1 AND state = 'waiting'",
    # Not a post that has been leased since, which would go twice.
    "UPDATE class_posts SET due_at = greatest($1, due_at - $2::interval)"
    " WHERE due_at - interval '1 minute' > $1 AND state = 'waiting'",
    # Not the far ones: if this clock is the wrong one, they would all fall due when it is put right.
    "UPDATE errands SET due_at = greatest($1, due_at - $2::interval)"
    " WHERE due_at > $1 AND due_at - $2::interval - interval '8 days' < $1",
    "UPDATE wrong_codes SET lapses_at = greatest($1, lapses_at - $2::interval) WHERE lapses_at > $1",
)
# Moments that a wait is counted from, and those that are worked out afresh once they are due.
_NO_LATER_THAN_NOW = {
    "outbox": ("settled_at",),
    "alerts": ("began_at", "seen_at"),
    "classes": ("next_send_at",),
    "reminders": ("reminded_at", "nudged_at"),
    "push_checks": ("checked_at",),
    "authoring_counts": ("since",),
    "group_pointers": ("made_at",),
}


async def follow(database: Database, clock: Callable[[], datetime]) -> timedelta | None:
    """How far the clock has gone back since any process last looked, if it has."""
    async with database.transaction() as db:
        await db.execute("SET LOCAL synchronous_commit = off")
        last: datetime | None = await db.fetchval("SELECT seen_at FROM clock FOR UPDATE")
        now = clock()  # with the lock held, so that a slow process is not taken for a slow clock
        await db.execute("INSERT INTO clock VALUES (true, $1) ON CONFLICT (only_row) DO UPDATE SET seen_at = $1", now)
        if last is None or last - now <= TOLERANCE:
            return None
        for query in _WAITS:
            await db.execute(query, now, last - now)
        for table, columns in _NO_LATER_THAN_NOW.items():
            for column in columns:
                await db.execute(f"UPDATE {table} SET {column} = $1 WHERE {column} > $1", now)
        return last - now
