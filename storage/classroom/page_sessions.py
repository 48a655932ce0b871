"""The links that open the class page, and the sessions that they open. Only a digest of each secret is stored."""

from datetime import datetime
from hashlib import sha256

from scenarios.terms import Value
from storage.db.database import Queries


class Session(Value):
    learner_id: int
    note: str | None
    """What the last change did, for the next page to say."""


async def add_link(db: Queries, secret: str, class_id: int, learner_id: int, lapses_at: datetime) -> None:
    """It, and the session that it opens, go when the teacher leaves this class."""
    await db.execute(
        """
        INSERT INTO page_sessions (digest, class_id, learner_id, lapses_at)
        SELECT $1, class_id, learner_id, $4 FROM class_teachers WHERE class_id = $2 AND learner_id = $3 FOR KEY SHARE
        """,
        _digest(secret),
        class_id,
        learner_id,
        lapses_at,
    )


async def link_holder(db: Queries, secret: str, class_id: int, now: datetime) -> int | None:
    query = "SELECT learner_id FROM page_sessions WHERE digest = $1 AND class_id = $2 AND lapses_at > $3 AND is_link"
    found: int | None = await db.fetchval(query, _digest(secret), class_id, now)
    return found


async def exchange(db: Queries, link_secret: str, secret: str, lapses_at: datetime) -> bool:
    """Turns a link into a session. Of two who try at once, one fails."""
    query = """
        UPDATE page_sessions SET digest = $2, lapses_at = $3, is_link = false WHERE digest = $1 AND is_link
        RETURNING true
    """
    return bool(await db.fetchval(query, _digest(link_secret), _digest(secret), lapses_at))


async def find(db: Queries, secret: str, now: datetime) -> Session | None:
    query = "SELECT learner_id, note FROM page_sessions WHERE digest = $1 AND lapses_at > $2 AND NOT is_link"
    row = await db.fetchrow(query, _digest(secret), now)
    return Session(**row) if row else None


async def set_note(db: Queries, secret: str, note: str | None) -> None:
    await db.execute("UPDATE page_sessions SET note = $2 WHERE digest = $1", _digest(secret), note)


async def end(db: Queries, secret: str) -> None:
    await db.execute("DELETE FROM page_sessions WHERE digest = $1", _digest(secret))


async def end_all(db: Queries, learner_ids: list[int]) -> None:
    """Their sessions and links, including the links to files."""
    query = """
        WITH sessions AS (DELETE FROM page_sessions WHERE learner_id = ANY($1))
        DELETE FROM downloads WHERE learner_id = ANY($1)
    """
    await db.execute(query, learner_ids)


def _digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()
