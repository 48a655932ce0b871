"""Brings a database up to date, safely when several processes start together."""

import time
from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from langgraph.checkpoint.postgres import PostgresSaver
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from storage.db.connections import connect_blocking, require_sessions
from storage.db.errors import DatabaseError
from storage.db.failures import NO_ANSWER, in_words

_LOCK = 0x5CE7A1C


def migrate(url: str) -> None:
    try:
        require_sessions(url)
        with connect_blocking(url) as guard:
            # Polled, because waiting in `pg_advisory_lock` deadlocks the checkpointer's CREATE INDEX CONCURRENTLY.
            while guard.execute("SELECT pg_try_advisory_lock(%s)", [_LOCK]).fetchone() != (True,):
                time.sleep(0.1)
            _upgrade(url)
    except (psycopg.Error, DBAPIError) as error:
        if in_words(error) == NO_ANSWER:
            raise DatabaseError(f"Cannot connect to the database; check DATABASE_URL. {error}") from None
        raise DatabaseError(f"The tables cannot be brought up to date: {in_words(error) or error}.") from None
    except CommandError as error:
        raise DatabaseError(f"The database was written by a newer SceneTalk; upgrade this one. {error}") from None


def _upgrade(url: str) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parents[1] / "migrations").replace("%", "%%"))
    engine = create_engine("postgresql+psycopg://", creator=lambda: psycopg.connect(url), poolclass=NullPool)
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    with PostgresSaver.from_conn_string(url) as saver:
        saver.setup()
