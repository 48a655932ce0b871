"""What the running processes themselves find wrong."""

import asyncio
from collections.abc import AsyncIterator
from typing import get_args

from bots.base.checkup import Finding, failed, off, ok
from bots.base.settings import Settings
from storage.db import troubles
from storage.db.cluster import running_url
from storage.db.database import connected
from storage.db.failures import DATABASE_ERRORS
from storage.db.troubles import Part, Trouble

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


async def reported_of(settings: Settings, part: str) -> list[Finding]:
    found = await _reported(settings) if part in get_args(Part) else None
    return [as_finding(trouble) for trouble in found or () if trouble.part == part]


def as_finding(trouble: Trouble) -> Finding:
    text = str(trouble).removesuffix(".")
    return failed(f"{text[0].upper()}{text[1:]}.")


async def _reported(settings: Settings) -> list[Trouble] | None:
    """It starts no Postgres, since nothing can be running without one."""
    given = settings.database_url
    if not (
        url := given.get_secret_value() if given else await asyncio.to_thread(running_url, settings.scenetalk_home)
    ):
        return None
    try:
        async with connected(url, CONNECT_SECONDS) as db:
            return list({str(each): each for each in await troubles.of_others(db)}.values())
    except (*DATABASE_ERRORS, ValueError):  # the `database` part says why
        return None
