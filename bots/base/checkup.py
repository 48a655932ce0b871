"""What a check has to say."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Literal

import aiohttp

from bots.base.settings import Settings

_TIMEOUT = aiohttp.ClientTimeout(10)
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


async def check(settings: Settings) -> AsyncIterator[Finding]:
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


async def fetch(url: str, **query: str) -> tuple[int, str]:
    """The status, and how the page begins. Like the platforms, it follows no redirect."""
    async with aiohttp.request("GET", url, params=query, timeout=_TIMEOUT, allow_redirects=False) as response:
        return response.status, (await response.content.read(_MAX_BYTES)).decode(errors="replace")
