"""What a check has to say."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Literal

from bots.base.settings import Settings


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
