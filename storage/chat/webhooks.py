"""The webhook that this deployment last set for each bot, which it may therefore move or remove."""

from storage.db.database import Queries


async def remember(db: Queries, bot: str, url: str) -> None:
    query = """
        INSERT INTO webhooks VALUES ($1, $2, 'webhooks'::regclass)
        ON CONFLICT (bot) DO UPDATE SET url = $2, table_id = excluded.table_id
    """
    await db.execute(query, bot, url)


async def is_ours(db: Queries, bot: str, url: str) -> bool:
    """A restored backup has a table of another id: it is a second copy, and the first may still be running."""
    query = "SELECT EXISTS (SELECT FROM webhooks WHERE bot = $1 AND url = $2 AND table_id = tableoid)"
    return bool(await db.fetchval(query, bot, url))
