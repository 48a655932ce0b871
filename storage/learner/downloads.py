"""Files that wait behind a link, for a chat that cannot carry them."""

from datetime import datetime

from storage.db.database import Queries


async def add(db: Queries, token: str, learner_id: int, filename: str, content: bytes, expires_at: datetime) -> None:
    """It replaces the learner's earlier file of this name, so that asking again and again fills no disk."""
    await db.execute("DELETE FROM downloads WHERE learner_id = $1 AND filename = $2", learner_id, filename)
    query = "INSERT INTO downloads VALUES ($1, $2, $3, $4, $5)"
    await db.execute(query, token, learner_id, filename, content, expires_at)


async def find(db: Queries, token: str, now: datetime) -> tuple[str, bytes] | None:
    """The file's name and content."""
    row = await db.fetchrow("SELECT filename, content FROM downloads WHERE token = $1 AND expires_at > $2", token, now)
    return (row["filename"], row["content"]) if row else None
