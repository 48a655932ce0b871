"""What a rationed channel may still send to each chat, and whether its account may send unasked at all."""

from collections.abc import Collection
from datetime import datetime

from scenarios.terms import Value
from storage.db.database import Queries
from storage.learner.learners import WITH_THREADS


class Balance(Value):
    serial: int = 0
    """Counts the grants, so that news of an old one is not taken for news of the latest."""
    sends_left: int = 0
    turn_sends: int = 0


class PushCheck(Value):
    allowed: bool
    checked_at: datetime


async def grant(db: Queries, thread_id: int, sends: int, closes_at: datetime) -> None:
    """Replaces whatever was left."""
    await db.execute(
        """
        INSERT INTO quotas (thread_id, sends_left, closes_at) VALUES ($1, $2, $3)
        ON CONFLICT (thread_id) DO UPDATE SET serial = quotas.serial + 1, sends_left = $2, closes_at = $3
        """,
        thread_id,
        sends,
        closes_at,
    )


async def balance(db: Queries, thread_id: int, turn: int, now: datetime) -> Balance:
    row = await db.fetchrow(
        """
        SELECT serial, CASE WHEN closes_at > $3 THEN sends_left ELSE 0 END AS sends_left,
               CASE WHEN turn = $2 THEN turn_sends ELSE 0 END AS turn_sends
        FROM quotas WHERE thread_id = $1
        """,
        thread_id,
        turn,
        now,
    )
    return Balance.model_validate(dict(row or {}))


async def spend(db: Queries, thread_id: int, turn: int) -> None:
    await db.execute(
        """
        UPDATE quotas SET sends_left = greatest(sends_left - 1, 0), turn = $2,
                          turn_sends = CASE WHEN turn = $2 THEN turn_sends + 1 ELSE 1 END
        WHERE thread_id = $1
        """,
        thread_id,
        turn,
    )


async def spend_spare(db: Queries, thread_id: int, now: datetime, *, keeping: int) -> bool:
    """Takes a send that belongs to no turn, unless fewer than `keeping` would be left."""
    query = """
        UPDATE quotas SET sends_left = sends_left - 1
        WHERE thread_id = $1 AND closes_at > $2 AND sends_left > $3 RETURNING true
    """
    return bool(await db.fetchval(query, thread_id, now, keeping))


async def exhaust(db: Queries, thread_id: int, serial: int) -> None:
    """The platform says that this grant is used up, whatever we had counted."""
    await db.execute("UPDATE quotas SET sends_left = 0 WHERE thread_id = $1 AND serial = $2", thread_id, serial)


async def last_push_check(db: Queries, channel: str) -> PushCheck | None:
    row = await db.fetchrow("SELECT allowed, checked_at FROM push_checks WHERE channel = $1", channel)
    return PushCheck.model_validate(dict(row)) if row else None


async def may_push(db: Queries, channel: str) -> bool:
    """False for an account that is known to answer only in its responses."""
    check = await last_push_check(db, channel)
    return check is None or check.allowed


async def within_reach(db: Queries, learner_ids: Collection[int], rationed: list[str], now: datetime) -> set[int]:
    """Those who could be sent a message now, unasked."""
    rows = await db.fetch(
        f"""
        SELECT l.id FROM {WITH_THREADS}
        LEFT JOIN quotas ON thread_id = t.id LEFT JOIN push_checks p ON p.channel = t.channel
        WHERE l.id = ANY($1) AND reachable
          AND (t.channel <> ALL($2) OR closes_at > $3 AND sends_left > 0 AND allowed IS NOT false)
        """,
        list(learner_ids),
        rationed,
        now,
    )
    return {row["id"] for row in rows}


async def record_push_check(db: Queries, channel: str, now: datetime, *, allowed: bool) -> None:
    await db.execute(
        """
        INSERT INTO push_checks VALUES ($1, $2, $3)
        ON CONFLICT (channel) DO UPDATE SET allowed = $2, checked_at = $3
        """,
        channel,
        allowed,
        now,
    )
