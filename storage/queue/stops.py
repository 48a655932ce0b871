"""`/stop`, which has to reach a turn that another process is taking. The inbox holds the truth; NOTIFY is quick."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from storage.db.connections import connect
from storage.db.database import Queries

_CHANNEL = "scenetalk_stop"
_PING_SECONDS = 30


async def request(db: Queries, thread_id: int, row_id: int) -> None:
    """Stops the messages that are waiting before this one. Listeners hear of it when the transaction commits."""
    await db.execute(
        """
        WITH stopped AS (
            UPDATE inbox SET stopped = true WHERE thread_id = $1 AND state = 'waiting' AND id < $2
            RETURNING thread_id, id
        )
        SELECT pg_notify($3, thread_id || ' ' || id) FROM stopped
        """,
        thread_id,
        row_id,
        _CHANNEL,
    )


async def listen(url: str, on_stop: Callable[[int, int], None]) -> None:
    """Tells `on_stop` the thread and inbox row of each stopped message, until the connection is lost."""
    connection, lost = await connect(url), asyncio.Event()
    try:
        connection.add_termination_listener(lambda _: lost.set())
        await connection.add_listener(_CHANNEL, lambda _, __, ___, ids: on_stop(*map(int, str(ids).split())))
        while not lost.is_set():
            # Finds those from before we listened, and shows a connection that has died without a word.
            query = "SELECT thread_id, id FROM inbox WHERE state = 'waiting' AND stopped"
            for row in await connection.fetch(query, timeout=_PING_SECONDS):
                on_stop(row["thread_id"], row["id"])
            with suppress(TimeoutError):
                await asyncio.wait_for(lost.wait(), _PING_SECONDS)
    finally:
        connection.terminate()
