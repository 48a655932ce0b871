"""WeCom's group robots, with their limits on size and rate."""

import base64
import uuid
from collections import defaultdict
from contextlib import asynccontextmanager
from datetime import timedelta
from hashlib import md5

from aiohttp import web

from tests.fakes.server import picture_in, serving
from tests.fakes.wechat import RefusedError, require

PATH = "/cgi-bin/webhook/send"


class FakeWeCom:
    def __init__(self, now):
        self.url = None
        self.now = now
        self.keys = set()
        self.texts = defaultdict(list)
        self.pictures = defaultdict(list)
        self.failures = []
        """What its next calls get: an error code, or a whole response."""
        self.requests = 0
        self.faults = []
        self._sent_at = defaultdict(list)

    def robot(self):
        """The key of a new robot."""
        self.keys.add(key := str(uuid.UUID(int=0x1234_5678_9012_3456_7890_1381_2345_6789 + len(self.keys))))
        return key

    def webhook(self, key):
        return f"{self.url}{PATH}?key={key}"

    async def handle(self, request):
        self.requests += 1
        if self.failures:
            failure = self.failures.pop(0)
            return web.json_response({"errcode": failure}) if isinstance(failure, int) else failure
        try:
            self._receive(request.query["key"], await request.json())
        except RefusedError as refusal:
            self.faults += [refusal.fault] if refusal.fault else []
            return web.json_response({"errcode": refusal.code, "errmsg": "refused"})
        return web.json_response({"errcode": 0, "errmsg": "ok"})

    def _receive(self, key, body):
        require(key in self.keys, 93000, None)
        require(sum(self.now() - at < timedelta(minutes=1) for at in self._sent_at[key]) < 20, 45009, None)
        if body["msgtype"] == "text":
            require(0 < len(body["text"]["content"].encode()) <= 2048, 40058, "an empty or over-long text")
            self.texts[key].append(body["text"]["content"])
        else:
            content = base64.b64decode(body["image"]["base64"], validate=True)
            require(md5(content).hexdigest() == body["image"]["md5"], 301019, "a wrong checksum")
            require(len(content) <= 2 * 2**20 and picture_in(content), 40009, "not a picture of up to 2 MB")
            self.pictures[key].append(content)
        self._sent_at[key].append(self.now())


@asynccontextmanager
async def fake_wecom(now):
    wecom = FakeWeCom(now)
    async with serving([web.post(PATH, wecom.handle)]) as wecom.url:
        yield wecom
    assert not wecom.faults
