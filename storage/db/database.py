"""The pool of connections for our own queries."""

import asyncio
import json
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg

from storage.db.connections import CHECK_CERTIFICATE, FOR_LOCKS, FOR_QUERIES, connect
from storage.db.errors import DatabaseError
from storage.db.failures import DATABASE_ERRORS

if TYPE_CHECKING:
    from asyncpg import Connection, Pool, Record
    from asyncpg.pool import PoolConnectionProxy

Queries: TypeAlias = "Pool[Record] | Connection[Record] | PoolConnectionProxy[Record]"
Effect: TypeAlias = Callable[[Queries], Awaitable[object]]
"""Writes that are to happen inside somebody else's transaction."""


@dataclass(frozen=True)
class Database:
    url: str
    pool: "Pool[Record]"
    _room_for_locks: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(FOR_LOCKS))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        """Inside it, use only this connection: those who held one and waited for another would deadlock."""
        async with self.pool.acquire() as connection, connection.transaction():
            yield connection

    @asynccontextmanager
    async def sole_holder(self, name: str, lease: timedelta) -> AsyncIterator["Connection[Record] | None"]:
        """A connection that holds the named lock, or None if another process has it.

        Any statement renews the lease. Without one Postgres hangs up, so a frozen process gives way to another.
        """
        async with self._room_for_locks, connected(self.url) as connection:
            milliseconds = lease // timedelta(milliseconds=1)
            await connection.execute(f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = {milliseconds}")
            won = await connection.fetchval("SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))", name)
            yield connection if won else None
            with suppress(*DATABASE_ERRORS):  # hanging up frees the lock too, but only a moment later
                await connection.execute("ROLLBACK")


@asynccontextmanager
async def connected(url: str, seconds: float = 60) -> AsyncIterator["Connection[Record]"]:
    """A connection outside the pools."""
    connection = await connect(url, seconds)
    try:
        await _set_up_json(connection)
        yield connection
    finally:
        connection.terminate()


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    opener: Any = connect  # the stubs want every one of asyncpg's parameters spelt out
    pool = asyncpg.create_pool(
        url, connect=opener, min_size=1, max_size=FOR_QUERIES, init=_set_up, reset=_keep, command_timeout=30
    )
    try:
        await pool
    except ssl.SSLError as error:  # asyncpg may check more than psycopg did for the migrations
        raise DatabaseError(f"Cannot connect to the database: {error}. {CHECK_CERTIFICATE}") from None
    async with pool:
        yield Database(url, pool)


async def _set_up(connection: "Connection[Record]") -> None:
    # A frozen process must not keep a chat's row locked for ever.
    await connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    await _set_up_json(connection)


async def _set_up_json(connection: "Connection[Record]") -> None:
    await connection.set_type_codec("json", encoder=json.dumps, decoder=json.loads, schema="pg_catalog")


async def _keep(connection: "Connection[Record]") -> None:
    """Nothing changes a pooled connection's session, so the usual reset would only cost a round trip."""
