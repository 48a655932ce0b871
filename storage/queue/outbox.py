"""Replies that have been committed. Each is sent at least once, in order within its priority."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Any, Literal

from scenarios.terms import Value
from storage.db.database import Queries

UNPROMPTED = 0
"""The turn of rows that answer no message."""


class Priority(IntEnum):
    """Each priority is a queue of its own, so that text never waits for an upload."""

    TEXT = 0
    AUDIO = 1
    PICTURE = 2
    """Documents too."""


@dataclass(frozen=True)
class Draft:
    kind: str
    priority: Priority
    message: dict[str, Any]
    expires_at: datetime | None


class Waiting(Value):
    id: int
    thread_id: int
    turn: int
    priority: Priority
    message: dict[str, Any]
    attempts: int
    failures: int = 0
    """Those of its attempts that went wrong in a way that waiting may not mend."""
    due_at: datetime
    expires_at: datetime | None
    channel: str
    address: str
    held: bool = False
    """It could not be sent, and nothing will try again until the learner writes."""
    is_last: bool = False
    """Nothing was waiting behind it in its queue."""
    sending: bool = False
    """Some run has handed it to the platform, and has not said how that went."""

    @property
    def queue(self) -> tuple[int, Priority]:
        return self.thread_id, self.priority


async def add(db: Queries, thread_id: int, turn: int, drafts: list[Draft], now: datetime) -> None:
    await db.executemany(
        """
        INSERT INTO outbox (thread_id, turn, kind, priority, message, due_at, expires_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
        """,
        [(thread_id, turn, each.kind, each.priority, each.message, now, each.expires_at) for each in drafts],
    )


async def first_waiting(db: Queries, thread_id: int, priority: Priority) -> Waiting | None:
    """Audio or a picture is not offered until its own text has gone. Held rows are passed over."""
    row = await db.fetchrow(
        """
        SELECT o.id, thread_id, turn, priority, message, attempts, failures, due_at, expires_at, channel, address,
               sending, count(*) OVER () = 1 AS is_last
        FROM outbox o JOIN threads t ON t.id = o.thread_id
        WHERE thread_id = $1 AND priority = $2 AND state = 'waiting' AND NOT held AND reachable AND NOT EXISTS (
            SELECT FROM outbox earlier
            WHERE thread_id = $1 AND state = 'waiting' AND priority < $2 AND turn = o.turn AND kind = o.kind
        )
        ORDER BY o.id LIMIT 1
        """,
        thread_id,
        priority,
    )
    return Waiting.model_validate(dict(row)) if row else None


async def begin_sending(db: Queries, row_id: int) -> bool:
    """False if it is being sent, or is no longer to be."""
    query = """
        UPDATE outbox SET sending = true WHERE id = $1 AND state = 'waiting' AND NOT (sending OR held) RETURNING true
    """
    return bool(await db.fetchval(query, row_id))


async def end_sending(db: Queries, row_id: int) -> None:
    await db.execute("UPDATE outbox SET sending = false WHERE id = $1 AND state = 'waiting'", row_id)


async def await_receipt(db: Queries, row_id: int, until: datetime) -> None:
    """Unless its sender settles it by then, it is free to go again."""
    await db.execute("UPDATE outbox SET sending = false, due_at = $2 WHERE id = $1 AND sending", row_id, until)


async def settle(db: Queries, row_id: int, state: Literal["sent", "dropped"], now: datetime) -> None:
    await db.execute("UPDATE outbox SET state = $2, message = NULL, settled_at = $3 WHERE id = $1", row_id, state, now)


async def rewrite(db: Queries, row_id: int, message: dict[str, Any]) -> None:
    await db.execute("UPDATE outbox SET message = $2 WHERE id = $1 AND state = 'waiting'", row_id, message)


async def postpone(db: Queries, row_id: int, until: datetime, *, failed: bool = False) -> None:
    query = "UPDATE outbox SET attempts = attempts + 1, failures = failures + $3, due_at = $2 WHERE id = $1"
    await db.execute(query, row_id, until, int(failed))


async def delay(db: Queries, row_id: int, until: datetime) -> None:
    """Like `postpone`, for a row that was told when its turn comes, so that its backoff does not grow."""
    await db.execute("UPDATE outbox SET due_at = $2 WHERE id = $1", row_id, until)


async def sent_at(db: Queries, thread_id: int, *, sends_ago: int) -> datetime | None:
    """When a chat's latest message went, for 1, or an earlier one."""
    query = "SELECT settled_at FROM outbox WHERE thread_id = $1 AND state = 'sent' ORDER BY id DESC OFFSET $2 LIMIT 1"
    moment: datetime | None = await db.fetchval(query, thread_id, sends_ago - 1)
    return moment


async def current_texts(db: Queries, thread_id: int, now: datetime) -> list[Waiting]:
    """The waiting texts, held or not. First drops the stale: expired, or a line that a later line has overtaken."""
    await db.execute(
        """
        UPDATE outbox o SET state = 'dropped', message = NULL, settled_at = $2
        WHERE thread_id = $1 AND priority = 0 AND state = 'waiting' AND (expires_at <= $2 OR kind = 'line' AND EXISTS (
            SELECT FROM outbox WHERE thread_id = $1 AND id > o.id AND priority = 0 AND kind = 'line' AND state = 'sent'
        ))
        """,
        thread_id,
        now,
    )
    rows = await db.fetch(
        """
        SELECT o.id, thread_id, turn, priority, message, attempts, due_at, expires_at, channel, address, held
        FROM outbox o JOIN threads t ON t.id = o.thread_id
        WHERE thread_id = $1 AND priority = 0 AND state = 'waiting' ORDER BY o.id
        """,
        thread_id,
    )
    return [Waiting.model_validate(dict(row)) for row in rows]


async def count_waiting(db: Queries, thread_id: int, turn: int, *priorities: Priority) -> int:
    """Of one turn's rows that are not held."""
    count: int = await db.fetchval(
        """
        SELECT count(*) FROM outbox
        WHERE thread_id = $1 AND turn = $2 AND priority = ANY($3) AND state = 'waiting' AND NOT held
        """,
        thread_id,
        turn,
        priorities,
    )
    return count


async def hold(db: Queries, row_ids: list[int], now: datetime) -> None:
    """Holds those that are still waiting, and drops their turns' audio and pictures, but for unprompted recordings."""
    await db.execute(
        """
        WITH texts AS (UPDATE outbox SET held = true WHERE id = ANY($1) AND state = 'waiting' RETURNING thread_id, turn)
        UPDATE outbox SET state = 'dropped', message = NULL, settled_at = $2
        WHERE priority > 0 AND state = 'waiting' AND (thread_id, turn) IN (SELECT * FROM texts)
          AND NOT (turn = 0 AND message -> 'recorded' -> 0 IS NOT NULL)
        """,
        row_ids,
        now,
    )


async def release_recordings(db: Queries, thread_id: int) -> None:
    query = "UPDATE outbox SET held = false WHERE thread_id = $1 AND priority = 1 AND state = 'waiting' AND held"
    await db.execute(query, thread_id)
