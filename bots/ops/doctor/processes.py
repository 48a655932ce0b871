"""The running processes: what they themselves find wrong, and whether they can be reached from outside."""

import asyncio
from collections.abc import AsyncIterator

import aiohttp

from bots.base.checkup import Finding, failed, fetch, off, ok, warning
from bots.base.settings import Settings
from storage.db import troubles
from storage.db.address import usable_url
from storage.db.cluster import running_url
from storage.db.database import connected
from storage.db.errors import DatabaseError
from storage.db.failures import DATABASE_ERRORS
from storage.db.troubles import Trouble

CONNECT_SECONDS = 3


async def check(settings: Settings) -> AsyncIterator[Finding]:
    if (found := await _reported(settings)) is None:
        yield off("The database is not in use or cannot be read, so no process can be asked.")
    elif not found:
        yield ok("No process reports a trouble.")
    elif parts := sorted({trouble.part for trouble in found} - {"running"}):
        yield failed(
            f"A process reports trouble with: {', '.join(parts)}.", f"See `scenetalk doctor {' '.join(parts)}`."
        )


async def check_address(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.public_url:
        yield off("PUBLIC_URL is not set, so Telegram is polled and nothing links to this server's pages.")
        return
    url = f"{settings.public_url}/healthz"
    try:
        answer = await fetch(url)
    except aiohttp.ClientSSLError:
        yield failed(f"{url} has no valid certificate.", "Install one, with its whole chain, for that name.")
    except (aiohttp.ClientError, TimeoutError):
        yield warning(f"{url} does not answer.", f"Start `scenetalk serve`, and route it to port {settings.port}.")
    else:
        if answer == (200, "ok"):
            yield ok(f"{url} answers.")
        else:
            mend = f"Start `scenetalk serve`, and have the proxy pass every path to port {settings.port}, unredirected."
            yield warning(f"Something else answers at {url} (HTTP {answer[0]}).", mend)


async def reported_of(settings: Settings, part: str) -> list[Finding]:
    return [as_finding(trouble) for trouble in await _reported(settings) or () if trouble.part == part]


def as_finding(trouble: Trouble) -> Finding:
    text = str(trouble).removesuffix(".")
    return failed(f"{text[0].upper()}{text[1:]}.")


async def _reported(settings: Settings) -> list[Trouble] | None:
    """It starts no Postgres, since nothing can be running without one."""
    given, home = settings.database_url, settings.scenetalk_home
    try:
        url = usable_url(given.get_secret_value()) if given else await asyncio.to_thread(running_url, home)
        if not url:
            return None
        async with connected(url, CONNECT_SECONDS) as db:
            return list({str(each): each for each in await troubles.of_others(db)}.values())
    except (*DATABASE_ERRORS, DatabaseError, ValueError):  # the `database` part says why
        return None
