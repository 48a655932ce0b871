"""What the processes that receive from WeChat tell each other. All of it lasts minutes."""

from datetime import datetime

from scenarios.terms import Value
from storage.db.database import Queries


class Exchange(Value):
    """One message that is answered in the response to it, over however many deliveries that takes."""

    deliveries: int
    reply: str | None


async def mark(db: Queries, name: bytes, value: str, now: datetime) -> str:
    """Sets a mark unless it is set, and returns the value that stands. Names are digests, and identify nobody."""
    standing: str = await db.fetchval(
        """
        INSERT INTO wechat_marks VALUES ($1, $2, $3)
        ON CONFLICT (name) DO UPDATE SET value = wechat_marks.value RETURNING value
        """,
        name,
        value,
        now,
    )
    return standing


async def overwrite_mark(db: Queries, name: bytes, value: str, now: datetime) -> None:
    query = "INSERT INTO wechat_marks VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE SET value = $2, made_at = $3"
    await db.execute(query, name, value, now)


async def read_mark(db: Queries, name: bytes) -> str | None:
    value: str | None = await db.fetchval("SELECT value FROM wechat_marks WHERE name = $1", name)
    return value


async def count_delivery(db: Queries, key: str, thread_id: int, now: datetime) -> int:
    """Which delivery of its message this is, from 1."""
    number: int = await db.fetchval(
        """
        INSERT INTO wechat_exchanges (key, thread_id, made_at) VALUES ($1, $2, $3)
        ON CONFLICT (key) DO UPDATE SET deliveries = wechat_exchanges.deliveries + 1 RETURNING deliveries
        """,
        key,
        thread_id,
        now,
    )
    return number


async def lock_exchange(db: Queries, key: str) -> Exchange | None:
    """Locks its thread, so that one response at a time takes from the outbox. None if the learner was erased."""
    await db.execute(
        "SELECT FROM threads WHERE id = (SELECT thread_id FROM wechat_exchanges WHERE key = $1) FOR NO KEY UPDATE", key
    )
    row = await db.fetchrow("SELECT deliveries, reply FROM wechat_exchanges WHERE key = $1", key)
    return Exchange.model_validate(dict(row)) if row else None


async def keep_reply(db: Queries, key: str, reply: str) -> None:
    await db.execute("UPDATE wechat_exchanges SET reply = $2 WHERE key = $1", key, reply)


async def blank_replies(db: Queries, made_before: datetime) -> None:
    await db.execute("UPDATE wechat_exchanges SET reply = '' WHERE made_at < $1 AND reply <> ''", made_before)


async def delete_older(db: Queries, moment: datetime) -> None:
    await db.execute("DELETE FROM wechat_marks WHERE made_at < $1", moment)
    await db.execute("DELETE FROM wechat_exchanges WHERE made_at < $1", moment)
