"""A database URL as a host hands it out, and what each driver is told of it.

libpq's reading is the standard: psycopg, `pg_dump` and `psql` get the URL itself. asyncpg would send any option that it
does not know to the server, so it gets only its own, and a stricter one wherever it lacks what is asked for.
"""

import os
import re
import ssl
from pathlib import Path
from urllib.parse import quote, unquote, urlencode

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict

from storage.db.errors import DatabaseError

Options = dict[str, str]

HOW_TO_WRITE = "Write it as postgresql://user:password@host:5432/name."

_COPIED = re.compile(r"""(?:psql\s+)?(['"]?)(?P<url>.*)\1""", re.DOTALL)
_QUERY = re.compile(r"\?(?=\w+=|$)")
_PLACEHOLDERS = re.compile(r"\[YOUR[-_]PASSWORD\]|\*{4,}")
_POOLED = (
    (re.compile(r"-pooler(\.[\w.-]+\.neon\.tech(?:[:/]|$))"), r"\1"),
    (re.compile(r"(\.supabase\.com?):6543\b"), r"\1:5432"),
)
"""Poolers in transaction mode that are handed out by default, and the same database's address for sessions."""
_FOR_OTHER_CLIENTS = {"pgbouncer", "supa", "connection_limit", "pool_timeout"}

_KNOWN_TO_ASYNCPG = {
    "host", "port", "dbname", "user", "password", "passfile", "service", "options", "application_name",
    "target_session_attrs", "krbsrvname", "gsslib", "sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword",
    "sslcrl", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version",
}  # fmt: skip
_NUMBERS = {
    "connect_timeout", "keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout",
}  # fmt: skip
_PROMISE_NOTHING = {"client_encoding", "fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni"}
_HONOURED = _KNOWN_TO_ASYNCPG | _NUMBERS | _PROMISE_NOTHING | {"channel_binding"}
_IN_THE_ENVIRONMENT = {"sslmode": "PGSSLMODE", "sslrootcert": "PGSSLROOTCERT", "channel_binding": "PGCHANNELBINDING"}


def usable_url(pasted: str) -> str:
    """One that both drivers read alike. Raises DatabaseError, which never quotes the password."""
    scheme, slashes, rest = _COPIED.sub(r"\g<url>", pasted.strip(), count=1).partition("://")
    if scheme.partition("+")[0].lower() not in ("postgres", "postgresql") or not slashes:
        raise DatabaseError(f"DATABASE_URL must begin with postgresql://. {HOW_TO_WRITE}")
    base, query = [*_QUERY.split(rest, maxsplit=1), ""][:2]
    account, at, place = base.rpartition("@")
    for pooled, direct in _POOLED:
        place = pooled.sub(direct, place)
    given = {name: unquote(value) for name, _, value in (pair.partition("=") for pair in query.split("&") if pair)}
    options = {name: value for name, value in given.items() if name not in _FOR_OTHER_CLIENTS}
    base = f"postgresql://{_encoded(account)}{at}{place}"
    stricter = _with_public_authorities(_checked(_joined(base, options)))
    # Of two that set the same thing, such as `ssl` and `sslmode`, the last counts.
    return _joined(base, {name: value for name, value in options.items() if name not in stricter} | stricter)


def options_of(url: str) -> Options:
    """By libpq's names, with the host, the user and the rest."""
    inherited = {name: os.environ[variable] for name, variable in _IN_THE_ENVIRONMENT.items() if os.getenv(variable)}
    return inherited | {name: str(value) for name, value in conninfo_to_dict(url).items()}


def for_asyncpg(url: str) -> str:
    """It has no channel binding, which proves who the server is. So it must prove that by the certificate."""
    options = options_of(url)
    if options.get("channel_binding") == "require":
        options |= {"sslmode": "verify-full"}
        options |= _with_public_authorities(options)
    hosts = (f"[{host}]" if ":" in host and "/" not in host else host for host in options.get("host", "").split(","))
    ports = (port or "5432" for port in options["port"].split(",")) if "port" in options else ()
    options |= {"host": ",".join(hosts), "port": ",".join(ports)}
    return _joined("postgresql://", {name: it for name, it in options.items() if name in _KNOWN_TO_ASYNCPG and it})


def _encoded(account: str) -> str:
    """A password may have been pasted with its @, / or # as they are."""
    user, colon, password = account.partition(":")
    if _PLACEHOLDERS.fullmatch(password):
        raise DatabaseError("DATABASE_URL still has a placeholder where the database's password belongs.")
    is_encoded = not re.search("%(?![0-9A-Fa-f]{2})", password) and "\ufffd" not in unquote(password)
    return f"{quote(unquote(user), safe='')}{colon}{quote(unquote(password) if is_encoded else password, safe='')}"


def _checked(url: str) -> Options:
    try:
        options = options_of(url)
    except psycopg.ProgrammingError as error:  # most of its messages quote the URL
        unknown = re.search(r'invalid URI query parameter: "(\w+)"', str(error))
        fault = f"has {unknown[1]}, which is no option of Postgres" if unknown else "cannot be read"
        raise DatabaseError(f"DATABASE_URL {fault}. {HOW_TO_WRITE}") from None
    if not re.fullmatch(r"[\d,]*", options.get("port", "")):
        raise DatabaseError(f"DATABASE_URL cannot be read, as its port is no number. {HOW_TO_WRITE}")
    for name, value in options.items():
        if name in _NUMBERS and not value.isdecimal():
            raise DatabaseError(f"In DATABASE_URL, {name} must be a whole number.")
        if name not in _HONOURED and value not in ("disable", "allow", "prefer"):
            raise DatabaseError(f"DATABASE_URL has {name}, which the asyncpg driver cannot honour. Take it out.")
        if name in ("sslrootcert", "sslcrl") and value != "system" and not Path(value).is_file():
            raise DatabaseError(f"In DATABASE_URL, {name} names {value}, which is no file.")
    return options


def _with_public_authorities(options: Options) -> Options:
    """As a file, since asyncpg and older clients lack `system`, and psycopg's own OpenSSL looks elsewhere."""
    root = options.get("sslrootcert")
    has_none = not (root or Path("~/.postgresql/root.crt").expanduser().exists())
    if root == "system" or (has_none and options.get("sslmode") == "verify-full"):
        # Anyone can get a certificate from them, so it proves nothing unless its name is checked.
        return {"sslmode": "verify-full", "sslrootcert": ssl.get_default_verify_paths().cafile or certifi.where()}
    return {}


def _joined(base: str, options: Options) -> str:
    return f"{base}?{urlencode(options, safe='/', quote_via=quote)}" if options else base
