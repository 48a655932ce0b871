"""The bot's token, and the way to Telegram."""

from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import SecretStr

from bots.base.settings import Settings, SetupError, Url, without_path

NAME = "telegram"
OFFICIAL_API_URL = "https://api.telegram.org"

_PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")


class TelegramSettings(Settings):
    telegram_bot_token: SecretStr | None = None
    telegram_api_url: Annotated[Url, without_path("/bot")] = OFFICIAL_API_URL
    telegram_proxy: SecretStr | None = None


def proxy_url(given: str) -> str:
    """A bare host and port is an HTTP proxy, as it is to curl."""
    with suppress(ValueError):
        url = urlsplit(given if "://" in given else f"http://{given}")
        if url.scheme in _PROXY_SCHEMES and url.hostname and url.port != 0:
            return url.geturl()
    raise SetupError("TELEGRAM_PROXY must look like http://host:port or socks5://user:password@host:port.")
