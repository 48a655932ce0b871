from contextlib import contextmanager
from uuid import uuid4

import psycopg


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


def contents(url):
    """Every row of every table, and the next number of every sequence."""
    with psycopg.connect(url) as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        queries = {table: f"SELECT t::text FROM {table} t" for (table,) in tables}
        queries["sequences"] = "SELECT sequencename, last_value FROM pg_sequences"
        return {name: rows for name, query in queries.items() if (rows := sorted(connection.execute(query)))}
