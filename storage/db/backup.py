"""Backups: `pg_dump`'s plain SQL, gzipped, which any supported Postgres can load under any account."""

import errno
import gzip
import os
import re
import shutil
import subprocess
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import IO, Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from storage.db.binaries import find_binaries
from storage.db.connections import connect_blocking, require_sessions
from storage.db.errors import DatabaseError

_PORTABLE = ("--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces", "--encoding=UTF8")
_ALL_OR_NOTHING = ("--single-transaction", "--set=ON_ERROR_STOP=1")
# Postgres would otherwise quote the row that it could not load, which is a learner's text.
_DISCREET = ("--no-psqlrc", "--quiet", "--set=VERBOSITY=terse")

_OUR_TABLE = re.compile(rb"CREATE TABLE \S+\.scene_copies \(")
_LAST_COMMENT = b"-- PostgreSQL database dump complete\n"
_IN_EVERY_DATABASE = b"CREATE SCHEMA public;\n"
_UNKNOWN_BEFORE_17 = b"SET transaction_timeout = 0;\n"


def back_up(
    url: str, backup: IO[bytes], mirror: str | None = None, more: Callable[[str], Iterable[bytes]] | None = None
) -> None:
    """Writes the database as it is at one moment, while other processes go on using it.

    Given the name of our schema, `more` has the SQL for what is stored elsewhere.
    """
    major, schema = _look_at(url)
    if not schema:
        raise DatabaseError("This database holds nothing to back up; check DATABASE_URL or SCENETALK_HOME.")
    with TemporaryFile() as sql:
        # A host keeps schemas and extensions of its own beside ours, which we may neither read nor make again.
        _run(_find_client("pg_dump", major, mirror), url, *_PORTABLE, f"--schema={schema}", stdout=sql)
        sql.seek(0)
        with gzip.GzipFile("", "wb", compresslevel=6, fileobj=backup) as packed:
            packed.writelines(line for line in sql if line != _IN_EVERY_DATABASE)
            packed.writelines(more(schema) if more else ())


def restore(url: str, backup: IO[bytes], mirror: str | None = None) -> None:
    """Loads all of a backup or none of it, and never over existing data."""
    major, schema = _look_at(url)
    if schema:
        raise DatabaseError(
            "SceneTalk has already used this database, and a restore overwrites nothing. "
            "Set DATABASE_URL to an empty database, or SCENETALK_HOME to a new folder."
        )
    with TemporaryFile() as sql:
        _unpack(backup, sql)
        sql.write(b"ANALYZE;\n")
        sql.seek(0)
        psql = _find_client("psql", major, mirror)
        _run(psql, url, *_ALL_OR_NOTHING, *_DISCREET, "--file=-", stdin=sql, stdout=subprocess.DEVNULL)


def _look_at(url: str) -> tuple[int, str | None]:
    """The server's major version, and the schema that holds our tables, if any does."""
    try:
        require_sessions(url)
        with connect_blocking(url) as connection:
            query = "SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('scene_copies')"
            found = connection.execute(query).fetchone()
            return connection.info.server_version // 10_000, found[0] if found else None
    except psycopg.OperationalError as error:
        raise DatabaseError(f"Cannot connect to the database; check DATABASE_URL. {error}") from None


def _unpack(backup: IO[bytes], sql: IO[bytes]) -> None:
    """Reads to the end before anything is loaded, since psql would commit the first half of a file."""
    is_ours = is_whole = is_cut_short = False
    try:
        with gzip.GzipFile(fileobj=backup, mode="rb") as lines:
            for line in lines:
                is_ours = is_ours or bool(_OUR_TABLE.match(line))
                is_whole = is_whole or line == _LAST_COMMENT
                if line != _UNKNOWN_BEFORE_17:
                    sql.write(line)
    except (EOFError, zlib.error):
        is_cut_short = True
    except gzip.BadGzipFile:
        is_whole = False
    if is_cut_short or (is_ours and not is_whole):
        raise DatabaseError("The backup is damaged or cut short, so nothing was restored.")
    if not is_ours:
        raise DatabaseError("The file is empty, or not one that `scenetalk backup` wrote, so nothing was restored.")


def _run(program: Path, url: str, *arguments: str, **streams: Any) -> None:
    address = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    # Anyone on the machine can read a command line.
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    command = [str(program), "--no-password", "--dbname", make_conninfo(**address), *arguments]
    done = subprocess.run(command, env=os.environ | secret, stderr=subprocess.PIPE, check=False, **streams)
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip()
        if os.strerror(errno.ENOSPC) in cause:
            cause += f"\nThe disk is full: the database's, or that of TMPDIR ({gettempdir()}), which holds the SQL."
        raise DatabaseError(f"{program.name} failed, and nothing was changed: {cause}")


def _find_client(program: str, major: int, mirror: str | None) -> Path:
    """`pg_dump` refuses a server that is newer than itself."""
    on_path = [Path(found) for found in [shutil.which(program)] if found]
    for path in [*on_path, *Path("/usr/lib/postgresql").glob(f"*/bin/{program}")]:
        version = re.search(rb"\d+", subprocess.run([path, "--version"], capture_output=True, check=False).stdout)
        if version and int(version[0]) >= major:
            return path
    return find_binaries(major, mirror) / program
