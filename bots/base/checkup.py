"""What a check of `doctor` has to say, and how it fetches one of our own addresses."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Literal

from bots.base.settings import Settings

_FETCH_SECONDS = 10
_MAX_BYTES = 1024


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "off", "warning", "failed"]
    found: str
    mend: str | None = None


Check = Callable[[Settings], AsyncIterator[Finding]]
"""It may also fail by raising SetupError or DatabaseError, whose messages name their own mend."""


def ok(found: str) -> Finding:
    return Finding("ok", found)


def off(found: str) -> Finding:
    return Finding("off", found)


def warning(found: str, mend: str) -> Finding:
    return Finding("warning", found, mend)


def failed(found: str, mend: str | None = None) -> Finding:
    return Finding("failed", found, mend)


async def fetch(url: str, **query: str) -> tuple[int, str]:
    """The status, and how the page begins. Like the platforms, it follows no redirect."""
    import aiohttp  # slow to import, and every command imports this module

    timeout = aiohttp.ClientTimeout(_FETCH_SECONDS)
    async with aiohttp.request("GET", url, params=query, timeout=timeout, allow_redirects=False) as response:
        return response.status, (await response.content.read(_MAX_BYTES)).decode(errors="replace")
