"""The few calls that we make to WeChat, and what its error codes mean. Every failure is a SendError."""

import asyncio
import json
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import aiohttp

from bots.base.channel import (
    AccountRefusedError,
    CannotPushError,
    MediaLimitError,
    QuotaSpentError,
    RejectedError,
    SendError,
    TryLaterError,
    UnreachableError,
)
from bots.base.locales import N_
from bots.channels.wechat.settings import Account
from tutor.speech import MAX_BYTES

TIMEOUT_SECONDS = 15
QR_LIFE = timedelta(days=30)
# WeChat hands out the same token until its last five minutes, so renewing any earlier would gain nothing.
_RENEW_BEFORE = timedelta(minutes=1)

_BAD_TOKEN = {40001, 40014, 42001}

_OVER_THE_LIMIT = 45009
_DAILY_MEDIA = {"media/upload": "uploads (500 on a test account)", "media/get": "downloads (1,000 on a test account)"}
_CHINA = ZoneInfo("Asia/Shanghai")

_NOT_ALLOWED = N_("this server's address is not on the account's IP allowlist; add the address that WeChat names")
_FOR_THE_OPERATOR = {
    40013: N_("WECHAT_APP_ID is not an AppID that WeChat knows"),
    40125: N_("WECHAT_APP_SECRET is not this account's AppSecret"),
    40164: _NOT_ALLOWED,
    61004: _NOT_ALLOWED,
    40243: N_("the AppSecret is frozen; unfreeze it in the account's console"),
    89503: N_("the account's administrator has to confirm this server's address, in the message that WeChat sent them"),
    _OVER_THE_LIMIT: N_("the account has used up today's calls to this API"),
    48004: N_("WeChat has blocked this API for the account; the account's console says why"),
    50002: N_("WeChat has restricted the account; the account's console says why"),
}
_UNTIL_MENDED = timedelta(minutes=1)
_REQUEST_ID = re.compile(r",? *(?:rid|hint): .*")
"""New in each answer, it would make one lasting trouble look like many."""

Reply = dict[str, Any]


class AccountError(AccountRefusedError):
    def __init__(self, code: int, cause: str, detail: str) -> None:
        super().__init__(f"WeChat error {code}: {cause} ({detail})", _UNTIL_MENDED)
        self.code, self.cause, self.detail = code, cause, detail


class Api:
    def __init__(self, account: Account, now: Callable[[], datetime]) -> None:
        self._account = account
        self._now = now
        self._token = ""
        self._renew_at = now()
        self._renewing = asyncio.Lock()

    async def post(self, path: str, body: dict[str, Any]) -> None:
        await self._call("POST", path, lambda: _json(body))

    async def show_typing(self, address: str) -> None:
        await self.post("message/custom/typing", {"touser": address, "command": "Typing"})

    async def upload(self, kind: str, content: bytes, filename: str, content_type: str) -> str:
        """The id of the media, which WeChat keeps for three days."""

        def form() -> aiohttp.FormData:
            fields = aiohttp.FormData()
            fields.add_field("media", content, filename=filename, content_type=content_type)
            return fields

        reply = await self._call("POST", "media/upload", form, type=kind)
        if isinstance(reply, bytes) or not reply.get("media_id"):
            raise TryLaterError("WeChat named no media")
        return str(reply["media_id"])

    async def qr_link(self, payload: str) -> str:
        """What a temporary QR code holds. Permanent ones are limited to 100,000 for the life of the account."""
        scene = {"action_name": "QR_STR_SCENE", "action_info": {"scene": {"scene_str": payload}}}
        body = {"expire_seconds": int(QR_LIFE.total_seconds()), **scene}
        match await self._call("POST", "qrcode/create", lambda: _json(body)):
            case {"url": str(link)}:
                return link
        raise TryLaterError("WeChat gave no QR code")

    async def download(self, media_id: str) -> bytes:
        """Cut off a little past the largest recording that is allowed. Empty if the media is not a file."""
        reply = await self._call("GET", "media/get", lambda: None, media_id=media_id)
        return reply if isinstance(reply, bytes) else b""

    async def token(self, rejected: str | None = None) -> str:
        """From `stable_token`, which gives every process the same one and never evicts another's."""
        async with self._renewing:
            if self._token == rejected or self._now() >= self._renew_at:
                await self._renew()
            return self._token

    async def close(self) -> None:
        await self._session.close()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS))

    async def _renew(self) -> None:
        account, asked_at = self._account, self._now()
        asking = {"grant_type": "client_credential", "appid": account.app_id, "secret": account.app_secret}
        match await self._request("POST", "stable_token", _json(asking), {}):
            case {"access_token": str(token), "expires_in": int(seconds)}:
                life = timedelta(seconds=seconds)
                self._token, self._renew_at = token, asked_at + life - min(_RENEW_BEFORE, life / 2)
            case {"errcode": int(code), **rest}:
                raise _without_token(code, str(rest.get("errmsg")))
            case _:
                raise TryLaterError("WeChat gave no access token")

    async def _call(self, method: str, path: str, body: Callable[[], Any], **query: str) -> Reply | bytes:
        """The body is made anew for the second try, since a form can be sent only once."""
        token = await self.token()
        reply = await self._request(method, path, body(), query | {"access_token": token})
        if isinstance(reply, dict) and reply.get("errcode") in _BAD_TOKEN:
            reply = await self._request(method, path, body(), query | {"access_token": await self.token(token)})
        if isinstance(reply, dict) and reply.get("errcode") == _OVER_THE_LIMIT and path in _DAILY_MEDIA:
            reason = f"WeChat error {_OVER_THE_LIMIT}: the account has used up today's {_DAILY_MEDIA[path]}"
            raise MediaLimitError(reason, _rest_of_the_day(self._now()))
        if isinstance(reply, dict) and reply.get("errcode"):
            raise _refusal(reply["errcode"], str(reply.get("errmsg")))
        if isinstance(reply, bytes) and method == "POST":
            raise TryLaterError("WeChat's answer is not JSON")
        return reply

    async def _request(self, method: str, path: str, body: Any, query: dict[str, str]) -> Reply | bytes:
        url, content = f"{self._account.api_url}/cgi-bin/{path}", bytearray()
        try:
            async with self._session.request(method, url, params=query, data=body, raise_for_status=True) as response:
                while len(content) <= MAX_BYTES and (chunk := await response.content.readany()):
                    content += chunk
            # Errors come as JSON under any content type, even in place of a file.
            return dict(json.loads(content)) if content.lstrip().startswith(b"{") else bytes(content)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise TryLaterError(f"WeChat cannot be reached: {type(error).__name__}") from None  # its text has the token


def _json(body: dict[str, Any]) -> aiohttp.BytesPayload:
    """Unescaped, as WeChat would show `\\uXXXX` to the learner as it stands."""
    content = json.dumps(body, ensure_ascii=False).encode(errors="replace")
    return aiohttp.BytesPayload(content, content_type="application/json")


def _rest_of_the_day(now: datetime) -> timedelta:
    midnight = now.astimezone(_CHINA).replace(hour=0, minute=0, second=0, microsecond=0)
    return midnight + timedelta(days=1) - now


def _without_token(code: int, text: str) -> SendError:
    """Not having a token says nothing against the message, so it is never a reason to drop one."""
    error = _refusal(40125 if code == 40001 else code, text)  # here 40001 means a wrong secret
    return TryLaterError(f"{error} ({text})") if isinstance(error, RejectedError) else error


def _refusal(code: int, text: str) -> SendError:
    reason = f"WeChat error {code}"
    if cause := _FOR_THE_OPERATOR.get(code):
        return AccountError(code, cause, _REQUEST_ID.sub("", text))
    if code in (-1, 45011, *_BAD_TOKEN):
        return TryLaterError(reason)
    if code in (45015, 45047):
        return QuotaSpentError(reason)
    if code in (40003, 43004):
        return UnreachableError(reason)
    return CannotPushError(reason) if code == 48001 else RejectedError(reason)
