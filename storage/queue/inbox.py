"""Messages that have been accepted. Each becomes exactly one turn, in the order of arrival."""

from datetime import datetime, timedelta
from typing import Any, Literal

from scenarios.terms import Language, Value
from storage.chat.threads import Thread
from storage.db.database import Queries
from storage.db.errors import OvertakenError
from storage.learner.learners import Learner


class Claim(Value):
    """A waiting message, with everything that its turn starts from."""

    id: int
    message: dict[str, Any]
    attempts: int
    received_at: datetime
    stopped: bool
    """Whether a `/stop` has come since."""
    thread: Thread
    learner: Learner
    line_unsent: bool
    line_sent_at: datetime | None
    """When the role's latest line reached the chat."""
    answered_at: datetime | None = None
    """When the latest reply of any kind did."""

    @property
    def pause(self) -> timedelta:
        """How long they took to write this. It begins when they had our answer, however long that took us."""
        since = self.thread.active_at or self.received_at
        if self.answered_at and since < self.answered_at <= self.received_at:
            since = self.answered_at
        return self.received_at - since


class LongWait(Value):
    id: int
    thread_id: int
    address: str


async def accept(
    db: Queries, channel: str, address: str, language: Language | None, key: str, message: dict[str, Any], now: datetime
) -> tuple[int, int | None]:
    """The ids of the chat, which is made on first contact, and of the new row, which is None for a repeat.

    Someone who writes can be written to. The thread's lock keeps a chat's rows in the order in which they commit.
    """
    [(thread_id, row_id)] = await db.fetch(
        """
        WITH learner AS (
            INSERT INTO learners (channel, platform_id, client_language, created_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (channel, platform_id, seat)
            DO UPDATE SET client_language = coalesce(excluded.client_language, learners.client_language)
            RETURNING id
        ), opened AS (
            INSERT INTO threads (learner_id, channel, address) SELECT id, $1, $2 FROM learner
            ON CONFLICT (channel, address) DO UPDATE SET reachable = true
            RETURNING id
        ), added AS (
            INSERT INTO inbox (thread_id, key, message, received_at, due_at) SELECT id, $5, $6, $4, $4 FROM opened
            ON CONFLICT (key) DO NOTHING RETURNING id
        )
        SELECT opened.id, added.id FROM opened LEFT JOIN added ON true
        """,
        *(channel, address, language, now, key, message),
    )
    return thread_id, row_id


async def claim_next(db: Queries, thread_id: int, now: datetime) -> Claim | None:
    """The oldest waiting message, if it is due. The attempt is counted first, so one that kills us counts too.

    That count need not outlast a crash of Postgres, so it does not wait for the disk.
    """
    row = await db.fetchrow(
        """
        WITH claimed AS (
            UPDATE inbox SET attempts = attempts + 1 FROM set_config('synchronous_commit', 'off', true)
            WHERE id = (SELECT min(id) FROM inbox WHERE thread_id = $1 AND state = 'waiting')
              AND state = 'waiting' AND due_at <= $2
            RETURNING id, message, attempts, received_at, stopped
        )
        SELECT claimed.*,
               (to_jsonb(t) - 'learner_id' - 'reachable')::json AS thread,
               json_build_object(
                   'id', l.id, 'choices', l.choices, 'client_language', l.client_language, 'child_name', l.child_name
               ) AS learner,
               coalesce(line.state = 'waiting', false) AS line_unsent, line.settled_at AS line_sent_at, (
                   SELECT settled_at FROM outbox
                   WHERE thread_id = t.id AND turn <> 0 AND priority = 0 AND state = 'sent' ORDER BY id DESC LIMIT 1
               ) AS answered_at
        FROM claimed, threads t JOIN learners l ON l.id = t.learner_id
        LEFT JOIN LATERAL (
            SELECT state, settled_at FROM outbox
            WHERE thread_id = t.id AND kind = 'line' AND priority = 0 ORDER BY id DESC LIMIT 1
        ) line ON true
        WHERE t.id = $1
        """,
        thread_id,
        now,
    )
    return Claim.model_validate(dict(row)) if row else None


async def finish(db: Queries, row_id: int, state: Literal["done", "set_aside"]) -> None:
    """Blanks a handled message. One that is set aside keeps its text, to be looked into."""
    finished = await db.fetchval(
        """
        UPDATE inbox SET state = $2, message = CASE $2 WHEN 'set_aside' THEN message END
        WHERE id = $1 AND state = 'waiting' RETURNING true
        """,
        row_id,
        state,
    )
    if not finished:
        raise OvertakenError


async def postpone(db: Queries, row_id: int, until: datetime) -> None:
    await db.execute("UPDATE inbox SET due_at = $2 WHERE id = $1", row_id, until)


async def put_back(db: Queries, row_id: int, until: datetime) -> None:
    """Like `postpone`, for a message that only has to wait, so that this attempt is not counted."""
    await db.execute("UPDATE inbox SET due_at = $2, attempts = attempts - 1 WHERE id = $1", row_id, until)


async def long_waits(db: Queries, channel: str, *, since: datetime, untold_since: datetime) -> list[LongWait]:
    """Each chat's first waiting message, if it has waited `since` and the chat has not been told so."""
    rows = await db.fetch(
        """
        SELECT first.id, thread_id, address FROM (
            SELECT DISTINCT ON (thread_id) id, thread_id, received_at, wait_told_at
            FROM inbox WHERE state = 'waiting' ORDER BY thread_id, id
        ) first JOIN threads t ON t.id = thread_id
        WHERE channel = $1 AND reachable AND received_at <= $2 AND wait_told_at IS NULL
          AND NOT EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND wait_told_at > $3)
        ORDER BY first.id
        """,
        channel,
        since,
        untold_since,
    )
    return [LongWait(**row) for row in rows]


async def note_wait_told(db: Queries, row_id: int, now: datetime) -> bool:
    """False if it was noted already, or the wait is over."""
    query = """
        UPDATE inbox SET wait_told_at = $2 WHERE id = $1 AND state = 'waiting' AND wait_told_at IS NULL RETURNING true
    """
    return bool(await db.fetchval(query, row_id, now))


async def next_due(db: Queries, thread_id: int) -> datetime | None:
    query = "SELECT due_at FROM inbox WHERE thread_id = $1 AND state = 'waiting' ORDER BY id LIMIT 1"
    due: datetime | None = await db.fetchval(query, thread_id)
    return due


async def has_later(db: Queries, thread_id: int, row_id: int) -> bool:
    query = "SELECT EXISTS (SELECT FROM inbox WHERE thread_id = $1 AND id > $2)"
    return bool(await db.fetchval(query, thread_id, row_id))


async def find(db: Queries, key: str) -> tuple[int, bool] | None:
    """A stored message's id, which is also its turn's, and whether it is still waiting."""
    row = await db.fetchrow("SELECT id, state = 'waiting' AS waiting FROM inbox WHERE key = $1", key)
    return (row["id"], row["waiting"]) if row else None
