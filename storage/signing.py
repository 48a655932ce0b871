"""The key that signs links."""

from storage.database import Queries


async def key(db: Queries) -> str:
    found: str = await db.fetchval("SELECT key FROM signing_key")
    return found
