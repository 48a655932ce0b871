"""The platforms and the model, as one process sees them, with the ways in which they fail."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from aiohttp import web

from tests.fakes.model_api import KEY, FakeModelApi, fake_model_api, follows_the_script, meets, misses
from tests.fakes.server import serving
from tests.fakes.telegram import TOKEN, FakeTelegram, fake_telegram
from tests.fakes.wechat import FakeWeChat, fake_wechat
from tests.support.bakery import ANSWERS

PATIENCE = 300
"""Seconds after which a chat counts as stuck, or a process as hung. A busy machine is slow to start one."""
MODEL_SECONDS = 0.2
MODEL_TIMEOUT = 10
BY_MODEL = "Well then."
"""How every line of the scripted model begins."""

_ANSWER_AT = dict(zip(("bread", "slicing", "cake", "pay"), ANSWERS, strict=True))

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@dataclass
class Outside:
    telegram: FakeTelegram
    wechat: FakeWeChat
    model: FakeModelApi
    random: Random
    failing_share: float = 0
    """Of the sends to either platform."""
    model_hangs: bool = False
    unanswered_model_calls: int = 0
    """Not counting the probes that look for the end of an outage."""
    failed_sends: Counter[str] = field(default_factory=Counter)
    on_next_send: dict[str, Callable[[], None]] = field(default_factory=dict)
    """By process: called once a platform has taken its message, before the process can hear so."""

    @asynccontextmanager
    async def seen_by(self, process: str) -> AsyncIterator[dict[str, Any]]:
        """Settings with an address of the process's own, so that its calls can be told from the others'."""
        routes = [
            web.post("/bot{token}/{method}", partial(self._call_platform, process, self.telegram.handle)),
            web.route("*", "/cgi-bin/{path:.+}", partial(self._call_platform, process, self.wechat.handle)),
            web.post("/v1/chat/completions", self._call_model),
        ]
        async with serving(routes) as url:
            yield self.wechat.settings | {
                "WECHAT_API_URL": url,
                "TELEGRAM_API_URL": url,
                "TELEGRAM_BOT_TOKEN": TOKEN,
                "OPENAI_BASE_URL": f"{url}/v1",
                "OPENAI_API_KEY": KEY,
                "SCENETALK_MODEL": "speaker",
                "SCENETALK_MODEL_TIMEOUT": MODEL_TIMEOUT,
            }

    async def _call_platform(self, process: str, handle: Handler, request: web.Request) -> web.StreamResponse:
        if not request.path.endswith(("/sendMessage", "/custom/send")):
            return await handle(request)
        if self.random.random() < self.failing_share:
            return await self._fail(handle, request)
        response = await handle(request)
        if interrupt := self.on_next_send.pop(process, None):
            interrupt()
        return response

    async def _fail(self, handle: Handler, request: web.Request) -> web.Response:
        how = self.random.choices(["429", "500", "503", "502 after taking it"], weights=[4, 2, 2, 1])[0]
        self.failed_sends[how] += 1
        if how == "502 after taking it":
            await handle(request)
        if how != "429":
            return web.Response(status=int(how[:3]), text="<html>Try again later</html>", content_type="text/html")
        if request.path.startswith("/cgi-bin"):
            return web.json_response({"errcode": 45011, "errmsg": "api minute-quota reach limit"})
        refusal = {"ok": False, "error_code": 429, "description": "Too Many Requests", "parameters": {"retry_after": 2}}
        return web.json_response(refusal, status=429)

    async def _call_model(self, request: web.Request) -> web.StreamResponse:
        if self.model_hangs:
            self.unanswered_model_calls += self.model.purpose_of(await request.json()) != "probe"
            await asyncio.Event().wait()  # until the caller hangs up
        return await self.model.handle(request)


@asynccontextmanager
async def open_outside(seed: int) -> AsyncIterator[Outside]:
    async with AsyncExitStack() as stack:
        fakes = [await stack.enter_async_context(fake()) for fake in (fake_telegram, fake_wechat, fake_model_api)]
        outside = Outside(*fakes, Random(seed))
        outside.model.delay = MODEL_SECONDS
        outside.model.will_always("speak", follows_the_script)
        outside.model.will_always("assess", _judge_strictly)
        outside.model.will_always("extract", {"facts": []})
        yield outside


def _judge_strictly(prompt: str) -> dict[str, Any]:
    """Only a stage's own answer meets it, so a turn that is played twice or out of order derails the scene."""
    stage, said = re.findall(r'(?s)Current stage: (\w+).*The learner\'s message: (".*")', prompt)[-1]
    return meets() if _ANSWER_AT[stage] == json.loads(said) else misses()
