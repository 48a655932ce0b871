"""What a database is like, found without changing it."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import asyncpg
from alembic.script import ScriptDirectory

from scenarios.terms import Value
from storage.db.database import Queries
from storage.db.failures import is_outage

if TYPE_CHECKING:
    from asyncpg import Connection, Record
    from asyncpg.pool import PoolConnectionProxy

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


async def try_writing(db: "Connection[Record] | PoolConnectionProxy[Record]") -> None:
    """Raises if the database is out. It has to take new space, as a full disk still has room inside old pages."""
    await (trial := db.transaction()).start()
    try:
        await db.execute("CREATE TEMPORARY TABLE trial AS SELECT generate_series(1, 5000)")
    except asyncpg.PostgresError as error:
        if is_outage(error):  # and not, say, an account that may make no temporary table
            raise
    finally:
        await trial.rollback()


async def tables_age(db: Queries) -> Age:
    """Against the migrations of this version."""
    exists = await db.fetchval("SELECT to_regclass('alembic_version') IS NOT NULL")
    if not (revision := exists and await db.fetchval("SELECT version_num FROM alembic_version")):
        return "empty"
    newest, *earlier = ScriptDirectory(Path(__file__).parents[1] / "migrations").walk_revisions()
    if revision == newest.revision:
        return "current"
    return "older" if any(revision == each.revision for each in earlier) else "newer"
