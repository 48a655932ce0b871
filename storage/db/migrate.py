"""Brings a database up to date, safely when several processes start together."""

import time
from pathlib import Path
from typing import Any

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver

from storage.db.connections import connect_blocking, require_sessions
from storage.db.errors import DatabaseError
from storage.db.failures import NO_ANSWER, in_words

_LOCK = 0x5CE7A1C
_MIGRATIONS = Path(__file__).parents[1] / "migrations"


def migrate(url: str) -> None:
    try:
        require_sessions(url)
        with connect_blocking(url) as guard:
            # Polled, because waiting in `pg_advisory_lock` deadlocks the checkpointer's CREATE INDEX CONCURRENTLY.
            while guard.execute("SELECT pg_try_advisory_lock(%s)", [_LOCK]).fetchone() != (True,):
                time.sleep(0.1)
            if not _is_current(guard):
                _upgrade(url)
            with PostgresSaver.from_conn_string(url) as saver:
                saver.setup()
    except psycopg.Error as error:
        raise _explained(error) from None


def revisions() -> list[str]:
    """Oldest first."""
    return sorted(file.name.partition("_")[0] for file in (_MIGRATIONS / "versions").glob("[0-9]*.py"))


def _is_current(connection: psycopg.Connection[Any]) -> bool:
    """It nearly always is, and then Alembic and SQLAlchemy need not take half a second and 20 MB to say so."""
    if connection.execute("SELECT to_regclass('alembic_version')").fetchone() == (None,):
        return False
    return connection.execute("SELECT version_num FROM alembic_version").fetchall() == [(revisions()[-1],)]


def _upgrade(url: str) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.exc import DBAPIError

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    engine = create_engine("postgresql+psycopg://", creator=lambda: psycopg.connect(url), poolclass=NullPool)
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except DBAPIError as error:
        raise _explained(error) from None
    except CommandError as error:
        raise DatabaseError(f"The database was written by a newer SceneTalk; upgrade this one. {error}") from None


def _explained(error: Exception) -> DatabaseError:
    if in_words(error) == NO_ANSWER:
        return DatabaseError(f"Cannot connect to the database; check DATABASE_URL. {error}")
    return DatabaseError(f"The tables cannot be brought up to date: {in_words(error) or error}.")
