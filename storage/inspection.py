"""What a database is like, found without changing it."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from alembic.script import ScriptDirectory

from scenarios.terms import Value
from storage.database import Queries

Age = Literal["empty", "older", "current", "newer"]


class Server(Value):
    major: int
    encoding: str
    read_only: bool
    may_create: bool
    free_connections: int
    clock: datetime


async def server(db: Queries) -> Server:
    [row] = await db.fetch(
        """
        SELECT current_setting('server_version_num')::int / 10000 AS major,
               current_setting('server_encoding') AS encoding,
               current_setting('transaction_read_only')::boolean AS read_only,
               coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS may_create,
               current_setting('max_connections')::int - (SELECT sum(numbackends) FROM pg_stat_database)
                   AS free_connections,
               now() AS clock
        """
    )
    return Server(**row)


async def tables_age(db: Queries) -> Age:
    """Against the migrations of this version."""
    exists = await db.fetchval("SELECT to_regclass('alembic_version') IS NOT NULL")
    if not (revision := exists and await db.fetchval("SELECT version_num FROM alembic_version")):
        return "empty"
    newest, *earlier = ScriptDirectory(Path(__file__).parent / "migrations").walk_revisions()
    if revision == newest.revision:
        return "current"
    return "older" if any(revision == each.revision for each in earlier) else "newer"
