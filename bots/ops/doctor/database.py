"""The database: whether it can be used, and whether work is piling up in it."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from datetime import timedelta

import asyncpg

from bots.base.checkup import Finding, failed, ok, warning
from bots.base.settings import Settings
from bots.chat.services import wall_clock
from bots.ops.doctor import processes
from bots.ops.monitoring import lack_of_room
from bots.ops.parts import configured_database
from storage.db import inspection
from storage.db.address import HOW_TO_WRITE
from storage.db.binaries import OLDEST_MAJOR
from storage.db.connections import CHECK_CERTIFICATE, CONNECT_SECONDS, PER_PROCESS, connect, require_sessions
from storage.db.failures import DATABASE_ERRORS, in_words
from storage.db.inspection import Age, Limit, Server
from storage.queue import backlog
from storage.queue.backlog import Backlog

_MAX_SKEW = timedelta(seconds=30)
_LONG_WAIT_SECONDS = 60

_MENDS = {
    asyncpg.InvalidAuthorizationSpecificationError: "Check the user, password and sslmode in DATABASE_URL.",
    asyncpg.InvalidCatalogNameError: "Create that database, or correct the name at the end of DATABASE_URL.",
    asyncpg.TooManyConnectionsError: "Run fewer processes, or raise the limit that is named.",
    ssl.SSLError: CHECK_CERTIFICATE,
    ValueError: HOW_TO_WRITE,
    Exception: "Check the host and port in DATABASE_URL, that the server is running, and that it lets this machine in.",
}
_TABLES: dict[Age, Finding] = {
    "empty": ok("It has no tables yet; the first start makes them."),
    "older": warning("Its tables are an earlier version's.", "Back it up; the next start upgrades them."),
    "current": ok("Its tables are up to date."),
    "newer": failed("It was written by a newer SceneTalk.", "Upgrade this one, or restore a backup."),
}


async def check(settings: Settings) -> AsyncIterator[Finding]:
    with ExitStack() as stack:
        url = await asyncio.to_thread(stack.enter_context, configured_database(settings))
        try:
            await (await connect(url, CONNECT_SECONDS)).close()
            await asyncio.to_thread(require_sessions, url)  # which tries the other driver too
            db = await connect(url, CONNECT_SECONDS)
        except (*DATABASE_ERRORS, ValueError) as error:
            yield _refusal(error)
            return
        stack.callback(db.terminate)
        server, age = await inspection.server(db), await inspection.tables_age(db)
        which = "The one at DATABASE_URL" if settings.database_url else f"The private one in {settings.scenetalk_home}"
        yield ok(f"{which} answers: Postgres {server.major}.")
        for finding in (*_faults_of(server), _room_in(await inspection.tightest_limit(db)), _TABLES[age]):
            yield finding
        if trouble := lack_of_room(settings):
            yield processes.as_finding(trouble)
        try:
            if not server.read_only:
                await inspection.try_writing(db)
            for finding in _piling_up(await backlog.measure(db, wall_clock())) if age == "current" else ():
                yield finding
        except asyncpg.PostgresError as error:
            yield failed(f"A trial failed: {in_words(error)}.")


def _refusal(error: Exception) -> Finding:
    mend = next(mend for kind, mend in _MENDS.items() if isinstance(error, kind))
    if mend == HOW_TO_WRITE:  # the error may quote the URL, and so the password
        return failed("DATABASE_URL cannot be read.", mend)
    return failed(f"Cannot connect: {str(error) or 'no answer'}.", mend)


def _faults_of(server: Server) -> Iterator[Finding]:
    if server.major < OLDEST_MAJOR:
        yield failed("That version is too old.", f"Use Postgres {OLDEST_MAJOR} or later.")
    if server.encoding != "UTF8":
        yield failed(f"Its encoding is {server.encoding}.", "Create the database with ENCODING 'UTF8'.")
    if server.read_only:
        yield failed("It is read-only.", "Point DATABASE_URL at the primary server, not at a replica.")
    if not server.may_create:
        yield failed("This user may not create tables.", "Make it the database's owner, or grant it CREATE on public.")
    if (skew := abs(server.clock - wall_clock())) > _MAX_SKEW:
        yield warning(f"Its clock is {skew.total_seconds():.0f} seconds from this machine's.", "Turn on NTP on both.")


def _room_in(limit: Limit) -> Finding:
    taken = f", of which other programs hold {limit.taken}" if limit.taken else ""
    found = f"{limit.name} allows {limit.allowed} connections{taken}; a busy process takes {PER_PROCESS}"
    if processes := max(0, limit.allowed - limit.taken) // PER_PROCESS:
        return ok(f"{found}, so there is room for {processes}.")
    report = failed if limit.allowed < PER_PROCESS else warning
    return report(f"{found}.", "Raise that limit, or choose a larger plan.")


def _piling_up(waiting: Backlog) -> Iterator[Finding]:
    if waiting.oldest_message_seconds > _LONG_WAIT_SECONDS:
        minutes = waiting.oldest_message_seconds / 60
        found = f"Messages waiting: {waiting.messages_waiting}, the oldest for {minutes:.0f} min."
        if waiting.workers:
            yield warning(found, "Check that the workers have every platform's settings, or start another worker.")
        else:
            yield warning(f"{found} No worker is running.", "Start `scenetalk serve` or `scenetalk worker`.")
    if waiting.messages_set_aside:
        yield warning(f"Messages set aside: {waiting.messages_set_aside}.", "See `scenetalk set-aside list`.")
