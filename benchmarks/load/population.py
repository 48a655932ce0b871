"""Fills a database with copies of one learner who has really played, and with classes that are due."""

from datetime import datetime
from typing import Any

import asyncpg

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat.replies import rows_for

FIRST_ID = 1_000_000
ROWS_EACH = 3
"""The most that a copy gets in any one table."""
ONE_IN_A_SCENE = 10

_ID = f"({FIRST_ID} + n)"
_IN_A_SCENE = f"n % {ONE_IN_A_SCENE} = 0"
_OWN_COLUMNS = {
    "learners": {"id": _ID, "platform_id": f"{_ID}::text"},
    "threads": {"id": _ID, "address": f"{_ID}::text"}
    | {name: f"CASE WHEN {_IN_A_SCENE} THEN {name} END" for name in ("head", "prev")},
    "inbox": {"key": f"{_ID} || key"},
    "errands": {"due_at": "due_at + interval '1 day'"},
    **{table: {} for table in ("outbox", "results", "profiles", "cards", "memories", "allowances")},
}


async def copy_learner(url: str, address: str, copies: int) -> None:
    db = await asyncpg.connect(url)
    await db.execute("SET session_replication_role = replica")  # the copies' keys are sound, and checking them is slow
    thread, learner = await db.fetchrow("SELECT id, learner_id FROM threads WHERE address = $1", address)
    await _copy(db, "learners", f"id = {learner}", copies, _OWN_COLUMNS["learners"])
    for table, own in list(_OWN_COLUMNS.items())[1:]:
        whose = f"thread_id = {thread}" if table in ("inbox", "outbox") else f"learner_id = {learner}"
        await _copy(db, table, whose, copies, own | {"learner_id": _ID, "thread_id": _ID})
    for table in ("checkpoints", "checkpoint_blobs"):
        own = {"thread_id": f"({FIRST_ID} + n * {ONE_IN_A_SCENE})::text"}
        await _copy(db, table, f"thread_id = '{thread}'", copies // ONE_IN_A_SCENE, own)
    await db.execute("ANALYZE")
    await db.execute("CHECKPOINT")
    await db.close()


async def _copy(db: Any, table: str, whose: str, copies: int, own: dict[str, str]) -> None:
    found = await db.fetch("SELECT column_name FROM information_schema.columns WHERE table_name = $1", table)
    columns = [name for (name,) in found if name != "id" or "id" in own]
    await db.execute(
        f"""
        INSERT INTO {table} ({", ".join(columns)}) OVERRIDING SYSTEM VALUE
        SELECT {", ".join(own.get(name, name) for name in columns)}
        FROM generate_series(1, {copies}) n, (SELECT * FROM {table} WHERE {whose} LIMIT {ROWS_EACH}) original
        """
    )


async def add_due_classes(db: Any, groups: list[int], learners: int, now: datetime) -> None:
    """One for each Telegram group, with a teacher, and the copied learners shared out among them."""
    async with db.acquire() as connection, connection.transaction():
        await connection.execute("SET LOCAL session_replication_role = replica")
        await connection.execute(
            f"""
            WITH made AS (
                INSERT INTO classes (id, name, code, language, zone, send_time, next_send_at, created_at)
                OVERRIDING SYSTEM VALUE
                SELECT n, 'Class ' || n, 'C' || n, 'en', 'UTC', ($2::timestamptz AT TIME ZONE 'UTC')::time, $2, $2
                FROM generate_series(1, cardinality($1::bigint[])) n
            ), linked AS (
                INSERT INTO class_groups (class_id, platform, address, title)
                SELECT n, 'telegram', address, '' FROM unnest($1) WITH ORDINALITY AS groups (address, n)
            ), taught AS (
                INSERT INTO class_teachers (class_id, learner_id, added_at)
                SELECT n, {_ID}, $2 FROM generate_series(1, cardinality($1)) n
            )
            INSERT INTO class_members
            SELECT n % cardinality($1) + 1, {_ID}, 'Learner ' || n, $2 FROM generate_series(1, $3::int) n
            """,
            groups,
            now.replace(second=0, microsecond=0),
            learners,
        )


async def add_reminders(db: Any, count: int, now: datetime) -> None:
    """An unprompted message for each of the first copies."""
    [row] = rows_for(Outgoing(kind=Kind.NOTICE, body=rich("It's time for today's scene.")), now)
    await db.execute(
        f"""
        INSERT INTO outbox (thread_id, turn, kind, priority, message, due_at, expires_at)
        SELECT {_ID}, 0, $2, 0, $3, $4, $5 FROM generate_series(1, $1::int) n
        """,
        *(count, row.kind, row.message, now, row.expires_at),
    )
