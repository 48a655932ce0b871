"""What an error says about the database: whether waiting will mend it, and how to tell the operator."""

import re
import traceback
from collections.abc import Iterator

import asyncpg
import psycopg

DATABASE_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, psycopg.Error)
"""All that a query may raise. asyncpg's internal error is for a connection that the server is just closing."""

NO_ANSWER = "the database does not answer"

# By how the SQLSTATE begins.
_OUTAGES = {
    "53100": "the database's disk is full",
    "53300": "the database has no connection to spare",
    "25006": "the database is read-only, as many become when their disk is full",
    "28": "the database refuses this account",
    "58": "the database cannot use its files",
    **dict.fromkeys(("08", "3D", "57P"), NO_ANSWER),
}
_LOST_CONNECTIONS = (asyncpg.InterfaceError, asyncpg.InternalClientError, psycopg.OperationalError)
_ABOUT_THE_SCHEMA = "42"
"""Only these messages are shown, as others may quote a row."""


def is_outage(error: BaseException) -> bool:
    """Whether the database is out for everybody, so that the work in hand is not to blame."""
    return any(map(_outage, chain(error)))


def in_words(error: BaseException) -> str | None:
    """None if the error is not the database's."""
    return next(filter(None, (_outage(each) or _refusal(each) for each in chain(error))), None)


def chain(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and those that it stands for."""
    while error:
        yield error
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__


def _outage(error: BaseException) -> str | None:
    if state := getattr(error, "sqlstate", None):
        return next((words for start, words in _OUTAGES.items() if state.startswith(start)), None)
    if isinstance(error, OSError) and not isinstance(error, TimeoutError):  # asyncpg lets the socket's errors through
        modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
        return NO_ANSWER if any(module.startswith("asyncpg") for module in modules) else None
    return NO_ANSWER if isinstance(error, _LOST_CONNECTIONS) else None


def _refusal(error: BaseException) -> str | None:
    if not (state := getattr(error, "sqlstate", None)):
        return None
    kind = re.sub("(?<=[a-z])(?=[A-Z])", " ", type(error).__name__.removesuffix("Error")).lower()
    detail = str(error).partition("\n")[0] if state.startswith(_ABOUT_THE_SCHEMA) else kind
    return f"an SQL error in a database that is up: {detail} (SQLSTATE {state})"
