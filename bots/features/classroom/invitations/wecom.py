"""WeCom's group robots. Of a teacher's webhook only the key is kept, so nothing they type decides where we connect."""

import json
import re
import unicodedata
from base64 import b64encode
from datetime import timedelta
from hashlib import md5
from typing import Any
from urllib.parse import parse_qs, urlsplit

import aiohttp

from bots.base.channel import RejectedError, TryLaterError, UnreachableError
from bots.base.rich_text import Rich, split, unstyled

NAME = "wecom"
OWN_ADDRESS = "https://qyapi.weixin.qq.com"
PATH = "/cgi-bin/webhook/send"
MAX_TEXT_BYTES = 2048
TIMEOUT_SECONDS = 15

_ADDRESS = re.compile(r"https?://[!#-;=?-~]+", re.IGNORECASE)
_KEY = re.compile(r"[A-Za-z0-9_-]{8,64}")
_BUSY, _TOO_OFTEN = -1, (45009, 45033)
_NO_SUCH_ROBOT = (93000, 93001, 93004, 93008)


class Robot:
    """Each call sends once, or raises a SendError."""

    def __init__(self, api_url: str, key: str) -> None:
        self._url = api_url + PATH
        self._key = key

    async def send_text(self, text: Rich) -> None:
        """As plain text, since WeCom's Markdown has no escapes."""
        for part in split(text, MAX_TEXT_BYTES, "utf-8"):
            await self._send("text", {"content": unstyled(part)})

    async def send_picture(self, content: bytes) -> None:
        checksum = md5(content, usedforsecurity=False).hexdigest()
        await self._send("image", {"base64": b64encode(content).decode(), "md5": checksum})

    async def _send(self, kind: str, content: dict[str, str]) -> None:
        code = await self._request({"msgtype": kind, kind: content})
        reason = f"WeCom error {code}"
        if code == _BUSY:
            raise TryLaterError(reason)
        if code in _TOO_OFTEN:
            raise TryLaterError(reason, timedelta(minutes=1))
        if code:
            raise UnreachableError(reason) if code in _NO_SUCH_ROBOT else RejectedError(reason)

    async def _request(self, body: dict[str, Any]) -> int:
        timeout, query = aiohttp.ClientTimeout(TIMEOUT_SECONDS), {"key": self._key}
        try:
            async with aiohttp.request(
                "POST", self._url, params=query, json=body, timeout=timeout, allow_redirects=False
            ) as response:
                return int(json.loads(await response.read())["errcode"])
        except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as error:
            raise TryLaterError(f"WeCom cannot be reached: {type(error).__name__}") from None  # its text has the key


def read_key(pasted: str, api_url: str) -> str | None:
    """The key in a message that holds one address, if that is a robot's webhook at WeCom or the operator's server."""
    match _ADDRESS.findall(unicodedata.normalize("NFKC", pasted)):
        case [address]:
            before, _, _ = address.partition("?")
        case _:
            return None
    if before.lower() not in (OWN_ADDRESS + PATH, api_url.lower() + PATH):
        return None
    keys = parse_qs(urlsplit(address.rstrip(".,;!)'")).query).get("key", [])
    return keys[0] if len(keys) == 1 and _KEY.fullmatch(keys[0]) else None
