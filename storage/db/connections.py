"""Opens single connections in either driver, and says how many a process may hold."""

import socket
from typing import TYPE_CHECKING, Any

import asyncpg
import psycopg

from storage.db.address import Options, for_asyncpg, options_of
from storage.db.errors import DatabaseError

if TYPE_CHECKING:
    from asyncpg import Connection, Record

# Whoever finds theirs taken waits. Nothing that holds one asks for a second of the same kind, so all waits end.
FOR_QUERIES = 7
FOR_JOBS = 2
FOR_LOCKS = 3
FOR_LISTENING = 2
"""To the job queue, and for `/stop`."""
PER_PROCESS = FOR_QUERIES + FOR_JOBS + FOR_LOCKS + FOR_LISTENING
"""Within the 15 of the smallest plans."""

CONNECT_SECONDS = 10
CHECK_CERTIFICATE = (
    "In DATABASE_URL, use the host name that its certificate is for, and set sslrootcert to your provider's CA file. "
    "Both are checked under sslmode=verify-full, and under channel_binding=require."
)

_TCP_OPTIONS = {
    "keepalives_idle": getattr(socket, "TCP_KEEPIDLE", None) or getattr(socket, "TCP_KEEPALIVE", None),  # on macOS
    "keepalives_interval": socket.TCP_KEEPINTVL,
    "keepalives_count": socket.TCP_KEEPCNT,
    "tcp_user_timeout": getattr(socket, "TCP_USER_TIMEOUT", None),
}
_SAMPLES = 4


async def connect(url: str, seconds: float = 60, **more: Any) -> "Connection[Record]":
    """With asyncpg. The URL's own `connect_timeout` comes before `seconds`."""
    options = options_of(url)
    timeout: Any = float(options.get("connect_timeout", seconds)) or None
    connection: Connection[Record] = await asyncpg.connect(for_asyncpg(url), timeout=timeout, **more)
    _keep_alive(socket_of(connection), options)
    return connection


def socket_of(connection: "Connection[Record]") -> socket.socket:
    """asyncpg has no public way to it."""
    found: socket.socket = connection._transport.get_extra_info("socket")  # type: ignore[attr-defined]
    return found


def _keep_alive(line: socket.socket, options: Options) -> None:
    """As libpq does, where it is on by default and 0 leaves the system's own timing."""
    if line.family != socket.AF_UNIX and int(options.get("keepalives", 1)):
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, option in _TCP_OPTIONS.items():
            if option and (value := int(options.get(name, 0))):
                line.setsockopt(socket.IPPROTO_TCP, option, value)


def connect_blocking(url: str) -> psycopg.Connection[Any]:
    """With psycopg, in autocommit. It prepares no statement, so that it leaves nothing behind in a pooler."""
    seconds = options_of(url).get("connect_timeout", CONNECT_SECONDS)
    try:
        return psycopg.connect(url, autocommit=True, prepare_threshold=None, connect_timeout=seconds)
    except psycopg.Error as error:
        raise DatabaseError(f"Cannot connect to the database; check DATABASE_URL. {error}") from None


def require_sessions(url: str) -> None:
    """Raises DatabaseError unless each connection has a server process of its own, and keeps it."""
    with connect_blocking(url) as one, connect_blocking(url) as other:
        first, second = (
            {each.execute("SELECT pg_backend_pid()").fetchone() for _ in range(_SAMPLES)} for each in (one, other)
        )
    if len(first) > 1 or len(second) > 1 or first == second:
        raise DatabaseError(
            "DATABASE_URL leads to a pooler in transaction mode, which breaks locks, LISTEN and prepared statements. "
            "Use the database's direct address, or a pooler in session mode."
        )
