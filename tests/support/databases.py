import asyncio
from contextlib import asynccontextmanager, contextmanager
from uuid import uuid4

import asyncpg
import psycopg

from storage.db.database import Database


@contextmanager
def empty_database(postgres):
    """Its URL, for an account that owns it and is no superuser, as on a managed server."""
    name = f"guest_{uuid4().hex}"
    with psycopg.connect(postgres.replace("/postgres?", "/template1?"), autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {name} LOGIN")
        admin.execute(f"CREATE DATABASE {name} OWNER {name} TEMPLATE template0")
        try:
            yield postgres.replace("//scenetalk@/postgres?", f"//{name}@/{name}?")
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
            admin.execute(f"DROP ROLE {name}")


def forbid_second_connections(monkeypatch):
    """A transaction that also uses the pool works until a crowd comes, and then deadlocks. Here it fails at once."""
    transaction, acquire, holders = Database.transaction, asyncpg.Pool.acquire, set()

    @asynccontextmanager
    async def watched_transaction(database):
        async with transaction(database) as db:
            holders.add(holder := (asyncio.current_task(), database.pool))
            try:
                yield db
            finally:
                holders.remove(holder)

    def checked_acquire(pool, **how):
        assert (asyncio.current_task(), pool) not in holders, "inside a transaction, use its own connection"
        return acquire(pool, **how)

    monkeypatch.setattr(Database, "transaction", watched_transaction)
    monkeypatch.setattr(asyncpg.Pool, "acquire", checked_acquire)


def contents(url):
    """Every row of every table, and the next number of every sequence."""
    with psycopg.connect(url) as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        queries = {table: f"SELECT t::text FROM {table} t" for (table,) in tables}
        queries["sequences"] = "SELECT sequencename, last_value FROM pg_sequences"
        return {name: rows for name, query in queries.items() if (rows := sorted(connection.execute(query)))}


@asynccontextmanager
async def failing(database, event, error="division_by_zero", when="true"):
    """Meanwhile Postgres itself raises the error at each such row, for an event such as `INSERT ON inbox`."""
    await database.pool.execute(f"""
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE {error}; END $$;
        CREATE TRIGGER fail BEFORE {event} FOR EACH ROW WHEN ({when}) EXECUTE FUNCTION fail()
    """)
    yield
    await database.pool.execute("DROP FUNCTION fail CASCADE")
