"""The connection pools: asyncpg for our tables, and psycopg for LangGraph's checkpointer, which is here too."""

import asyncio
import json
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple, get_checkpoint_id
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from psycopg_pool import AsyncConnectionPool

from storage.db.connections import CHECK_CERTIFICATE, FOR_CHECKPOINTS, FOR_LOCKS, FOR_QUERIES, connect
from storage.db.errors import DatabaseError
from storage.db.failures import DATABASE_ERRORS

if TYPE_CHECKING:
    from asyncpg import Connection, Pool, Record
    from asyncpg.pool import PoolConnectionProxy


_PLAIN_VALUES_ONLY = JsonPlusSerializer(allowed_msgpack_modules=None)

Queries: TypeAlias = "Pool[Record] | Connection[Record] | PoolConnectionProxy[Record]"
Effect: TypeAlias = Callable[[Queries], Awaitable[object]]
"""Writes that are to happen inside somebody else's transaction."""


class TurnSaver(AsyncPostgresSaver):
    """Each turn gets its own, because a saver takes its calls one at a time.

    A turn asks for its checkpoint to open the scene, again to run the graph, and a third time as "the latest".
    One read answers all three: a checkpoint never changes, and any later one is a fork that did not count.
    """

    def __init__(self, pool: AsyncConnectionPool[Any]) -> None:
        super().__init__(pool, serde=_PLAIN_VALUES_ONLY)
        self._last_read: CheckpointTuple | None = None

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if not (self._last_read and get_checkpoint_id(config) in (None, self._last_read.checkpoint["id"])):
            self._last_read = await super().aget_tuple(config)
        return self._last_read


@dataclass(frozen=True)
class Database:
    url: str
    pool: "Pool[Record]"
    psycopg_pool: AsyncConnectionPool[Any]
    _room_for_locks: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(FOR_LOCKS))

    def saver(self) -> TurnSaver:
        return TurnSaver(self.psycopg_pool)

    async def replace_dead_connections(self) -> None:
        """After Postgres restarts, psycopg would hand out each dead connection once. asyncpg notices by itself."""
        await self.psycopg_pool.check()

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
    psycopg_pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
        url, min_size=0, max_size=FOR_CHECKPOINTS, open=False, kwargs={"autocommit": True, "prepare_threshold": 0}
    )
    opener: Any = connect  # the stubs want every one of asyncpg's parameters spelt out
    pool = asyncpg.create_pool(
        url, connect=opener, min_size=1, max_size=FOR_QUERIES, init=_set_up, reset=_keep, command_timeout=30
    )
    try:
        await pool
    except ssl.SSLError as error:  # asyncpg may check more than psycopg did for the migrations
        raise DatabaseError(f"Cannot connect to the database: {error}. {CHECK_CERTIFICATE}") from None
    async with pool, psycopg_pool:
        yield Database(url, pool, psycopg_pool)


async def _set_up(connection: "Connection[Record]") -> None:
    # A frozen process must not keep a chat's row locked for ever.
    await connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    await _set_up_json(connection)


async def _set_up_json(connection: "Connection[Record]") -> None:
    await connection.set_type_codec("json", encoder=json.dumps, decoder=json.loads, schema="pg_catalog")


async def _keep(connection: "Connection[Record]") -> None:
    """Nothing changes a pooled connection's session, so the usual reset would only cost a round trip."""
