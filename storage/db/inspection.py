"""What a database is like, found without changing it."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

import asyncpg

from scenarios.terms import Value
from storage.db.database import Queries
from storage.db.failures import is_outage
from storage.db.migrate import revisions

if TYPE_CHECKING:
    from asyncpg import Connection, Record
    from asyncpg.pool import PoolConnectionProxy

Age = Literal["empty", "older", "current", "newer"]


class Server(Value):
    major: int
    encoding: str
    read_only: bool
    may_create: bool
    clock: datetime


class Limit(Value):
    """On connections."""

    name: str
    allowed: int
    taken: int
    """By others than this role in this database."""


async def server(db: Queries) -> Server:
    [row] = await db.fetch(
        """
        SELECT current_setting('server_version_num')::int / 10000 AS major,
               current_setting('server_encoding') AS encoding,
               current_setting('transaction_read_only')::boolean AS read_only,
               coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS may_create,
               now() AS clock
        """
    )
    return Server(**row)


async def tightest_limit(db: Queries) -> Limit:
    """The server's, the role's or the database's. A superuser is held only to the first."""
    [row] = await db.fetch(
        """
        WITH me AS (SELECT * FROM pg_roles WHERE rolname = session_user),
        others AS (
            SELECT usename = session_user AS same_role, datname = current_database() AS same_database
            FROM pg_stat_activity
            WHERE datname IS NOT NULL AND usename IS NOT NULL
              AND (usename, datname) <> (session_user, current_database())
        ),
        limits (name, allowed, taken) AS (
            SELECT 'The server''s max_connections',
                   current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
                       - coalesce(current_setting('reserved_connections', true)::int, 0),
                   (SELECT count(*) FROM others)
            UNION ALL
            SELECT 'The role''s connection limit', rolconnlimit, (SELECT count(*) FROM others WHERE same_role)
            FROM me WHERE NOT rolsuper
            UNION ALL
            SELECT 'The database''s connection limit', datconnlimit, (SELECT count(*) FROM others WHERE same_database)
            FROM pg_database, me WHERE datname = current_database() AND NOT rolsuper
        )
        SELECT * FROM limits WHERE allowed >= 0 ORDER BY allowed - taken LIMIT 1
        """
    )
    return Limit(**row)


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
    *earlier, newest = revisions()
    if revision == newest:
        return "current"
    return "older" if revision in earlier else "newer"
