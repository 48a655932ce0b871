"""A Telegram bot."""

import importlib
import sys
from collections.abc import AsyncIterator

from bots.base.checkup import Finding
from bots.base.interview import Entrance, Interview
from bots.channels import Platform, ServedChannel
from bots.channels.telegram.settings import NAME, TelegramSettings


def _open(settings: TelegramSettings) -> ServedChannel | None:
    if not settings.telegram_bot_token:
        return None
    _import_without_passport()
    from bots.channels.telegram.channel import configured_channel

    return configured_channel(settings)


def _import_without_passport() -> None:
    """Where it is installed, the library loads `cryptography` for Telegram Passport: 8 MB that we never use."""
    if "cryptography" not in sys.modules:
        sys.modules["cryptography"] = None  # type: ignore[assignment]  # which makes importing it fail
        try:
            importlib.import_module("telegram")
        finally:
            del sys.modules["cryptography"]


def _check(settings: TelegramSettings) -> AsyncIterator[Finding]:
    from bots.channels.telegram.checkup import check

    return check(settings)


def _set_up(interview: Interview[TelegramSettings]) -> Entrance:
    from bots.channels.telegram.setup import set_up

    return set_up(interview)


PLATFORM = Platform(
    NAME, TelegramSettings, needs="TELEGRAM_BOT_TOKEN", open=_open, check=_check, title="Telegram", set_up=_set_up
)
