"""The platforms, the model and the speech API, with the ways in which they fail."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import Any

from aiohttp import web

from benchmarks.faults import script
from benchmarks.faults.screens import A_PICTURE, Medium, Screen
from tests.fakes.model_api import KEY, FakeModelApi, follows_the_script
from tests.fakes.server import serving
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.fakes.wechat import FakeWeChat
from tests.fakes.wechat_robots import PATH, FakeWeCom

MODEL_SECONDS = 0.2
MODEL_TIMEOUT = 10
TAKEN_BUT_FAILED = "502 after taking it"

_SENDS = ("/sendMessage", "/sendVoice", "/sendPhoto", "/custom/send", PATH)
_TRANSFERS = ("/getFile", ".oga", "/media/get", "/media/upload")
_OVERSPENT = "sent beyond the quota"
"""No fault here: a send that was never confirmed uses the quota without the product's knowing."""

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@dataclass
class Outside:
    telegram: FakeTelegram
    wechat: FakeWeChat
    wecom: FakeWeCom
    model: FakeModelApi
    random: Random
    screens: dict[str, Screen] = field(default_factory=lambda: defaultdict(Screen))
    """By address."""
    failing_share: float = 0
    """Of sends, downloads, uploads and calls to the speech API."""
    model_hangs: bool = False
    unanswered_model_calls: int = 0
    """Not counting the probes that look for the end of an outage."""
    failed_calls: Counter[str] = field(default_factory=Counter)
    on_send: Callable[[str, Medium], None] | None = None
    """Given the process, once a platform has taken its message and before it can hear so."""

    @property
    def complaints(self) -> set[str]:
        """What the strict fakes would never have been sent by a sound client. A killed one may hang up."""
        found = *self.telegram.bad_requests, *self.wechat.faults, *self.wecom.faults, *self.model.faults
        return {str(each) for each in found if each != _OVERSPENT and "ConnectionResetError" not in str(each)}

    @asynccontextmanager
    async def seen_by(self, process: str) -> AsyncIterator[dict[str, Any]]:
        """Settings with an address of the process's own, so that its calls can be told from the others'."""
        platform = partial(partial, self._call_platform, process)
        routes = [
            web.post("/bot{token}/{method}", platform(self.telegram.handle)),
            web.get("/file/bot{token}/voice/{file_id}.oga", platform(self.telegram.download)),
            web.route("*", "/cgi-bin/{path:.+}", platform(self.wechat.handle)),
            web.post("/v1/chat/completions", self._call_model),
            web.post("/v1/audio/transcriptions", partial(self._call_speech, script.transcribe)),
            web.post("/v1/audio/speech", partial(self._call_speech, script.synthesise)),
        ]
        async with serving(routes) as url:
            yield self.wechat.settings | {
                "WECHAT_API_URL": url,
                "WECOM_API_URL": self.wecom.url,
                "TELEGRAM_API_URL": url,
                "TELEGRAM_BOT_TOKEN": TOKEN,
                "OPENAI_BASE_URL": f"{url}/v1",
                "OPENAI_API_KEY": KEY,
                "SCENETALK_MODEL": "speaker",
                "SCENETALK_MODEL_TIMEOUT": MODEL_TIMEOUT,
                "SCENETALK_RECOGNISER": "api",
                "WITHOUT_PRONUNCIATION": "1",
                "SCENETALK_SYNTHESISER": "api",
            }

    async def call_robot(self, request: web.Request) -> web.StreamResponse:
        """All processes share its address, since a teacher pastes it."""
        return await self._call_platform("any", self.wecom.handle, request)

    async def _call_platform(self, process: str, handle: Handler, request: web.Request) -> web.StreamResponse:
        self.wechat.calls_by_day.clear()  # a test account's day would last a minute
        is_send = request.path.endswith(_SENDS)
        if (is_send or request.path.endswith(_TRANSFERS)) and self.random.random() < self.failing_share:
            how = self.random.choices(["429", "500", "503", TAKEN_BUT_FAILED], weights=[4, 2, 2, is_send])[0]
            self.failed_calls[how] += 1
            if how == TAKEN_BUT_FAILED:
                await handle(request)
                self._show_what_came(is_confirmed=False)
            return _failure(how, request.path)
        response = await handle(request)
        if is_send and (medium := self._show_what_came()) and self.on_send:
            self.on_send(process, medium)
        return response

    def _show_what_came(self, *, is_confirmed: bool = True) -> Medium | None:
        """Moves a message from the fake that has just taken it to its screen."""
        if not (taken := self._taken()):
            return None
        address, medium, content = taken
        shown = script.line_in(content) if medium is Medium.VOICE else content
        self.screens[str(address)].show(medium, shown, is_confirmed=is_confirmed)
        return medium

    def _taken(self) -> tuple[object, Medium, Any] | None:
        match _take(self.telegram.sent):
            case chat, {"text": text}:
                return chat, Medium.POST if chat in self.telegram.groups else Medium.TEXT, text
            case chat, {"voice": {"file_id": file}}:
                return chat, Medium.VOICE, self.telegram.files[file]
            case chat, {"photo": _}:
                return chat, Medium.PICTURE, A_PICTURE
        match _take(self.wechat.received):
            case user, {"text": {"content": text}}:
                return user, Medium.TEXT, text
            case user, {"voice": {"media_id": media}}:
                return user, Medium.VOICE, self.wechat.media[media][0]
            case user, {"image": _}:
                return user, Medium.PICTURE, A_PICTURE
        if text := _take(self.wecom.texts):
            return text[0], Medium.POST, text[1]
        return (picture[0], Medium.POST, A_PICTURE) if (picture := _take(self.wecom.pictures)) else None

    async def _call_model(self, request: web.Request) -> web.StreamResponse:
        if self.model_hangs:
            self.unanswered_model_calls += self.model.purpose_of(await request.json()) != "probe"
            await asyncio.Event().wait()  # until the caller hangs up
        return await self.model.handle(request)

    async def _call_speech(self, handle: Handler, request: web.Request) -> web.StreamResponse:
        if self.random.random() >= self.failing_share:
            return await handle(request)
        self.failed_calls["429 from the speech API"] += 1
        refusal = {"error": {"message": "Rate limit reached", "type": "requests", "code": "rate_limit_exceeded"}}
        return web.json_response(refusal, status=429, headers={"Retry-After": "1"})


@asynccontextmanager
async def open_outside(seed: int, *, can_push: bool) -> AsyncIterator[Outside]:
    now = partial(datetime.now, UTC)
    outside = Outside(FakeTelegram(), FakeWeChat(now, "safe", can_push), FakeWeCom(now), FakeModelApi(), Random(seed))
    outside.model.delay = MODEL_SECONDS
    outside.model.will_always("speak", follows_the_script)
    outside.model.will_always("assess", script.judge_strictly)
    outside.model.will_always("extract", {"facts": []})
    # Nobody reads these records here.
    outside.telegram.calls, outside.model.requests = deque(maxlen=0), defaultdict(partial(deque, maxlen=0))
    async with serving([web.post(PATH, outside.call_robot)]) as outside.wecom.url:
        yield outside


def _take(received: dict[Any, list[Any]]) -> tuple[Any, Any] | None:
    if not received:
        return None
    address, (message,) = received.popitem()
    return address, message


def _failure(how: str, path: str) -> web.Response:
    if how != "429":
        return web.Response(status=int(how[:3]), text="<html>Try again later</html>", content_type="text/html")
    if path.startswith("/cgi-bin"):
        return web.json_response({"errcode": -1 if path == PATH else 45011, "errmsg": "busy"})
    refusal = {"ok": False, "error_code": 429, "description": "Too Many Requests", "parameters": {"retry_after": 2}}
    return web.json_response(refusal, status=429)
