"""WeChat's servers, with their deadline, resends, quota, byte limit and token expiry, and the people behind them."""

import io
import itertools
import json
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs

import aiohttp
import av
from aiohttp import web

from tests.fakes import wechat_wire as wire
from tests.fakes.server import Changes, picture_in, serving

ACCOUNT = "gh_0123456789ab"
TOKEN_LIFE = timedelta(hours=2)
MEDIA_LIFE = timedelta(days=3)
DAILY_CALLS = {"media/upload": 500, "media/get": 1000}
"""A test account's."""
LINK = re.compile(r'<a href="weixin://bizmsgmenu\?([^"<> ]+)">([^<]+)</a>')
OUR_PAGES = re.compile(r"https?://(?:127\.0\.0\.1:\d+|bot\.example|t\.me|qyapi\.weixin\.qq\.com)/\S*")


class RefusedError(Exception):
    """With a `fault`, it is one that the bot should never have earned."""

    def __init__(self, code, fault=None):
        self.code, self.fault = code, fault


def require(condition, code, fault):
    if not condition:
        raise RefusedError(code, fault)


class FakeWeChat:
    def __init__(self, now, mode, can_push):
        self.url = None
        self.now = now
        self.mode = mode
        self.can_push = can_push
        self.bots = []
        """Where deliveries go, in rotation."""
        self.deadline = 5
        self.changes = Changes()
        self.received = defaultdict(list)
        """By follower, what reached them: by API, or with `passive` set."""
        self.calls = Counter()
        self.failures = defaultdict(list)
        """By API path, the codes that its next calls get."""
        self.calls_by_day = Counter()
        """By API path and date in China."""
        self.banned_words = []
        self.faults = []
        self.deliveries = 0
        self.media = {}
        self.menu = None
        self.has_qr_codes = True
        self._qr_codes = {}
        self._token, self._token_ends = None, now()
        self._grants = {}
        self._uploaded_as = {}
        self._wrote_at = {}
        self._typing_until = {}
        self._ids = itertools.count(7_000_000_000_000_000_001)

    @property
    def settings(self):
        key = {} if self.mode == "plain" else {"WECHAT_AES_KEY": wire.AES_KEY}
        account = {"WECHAT_APP_ID": wire.APP_ID, "WECHAT_APP_SECRET": wire.APP_SECRET, "WECHAT_TOKEN": wire.TOKEN}
        return account | key | {"WECHAT_API_URL": self.url}

    # What people do. Nothing happens until it is pushed.

    def message(self, user, kind="text", **fields):
        return self._from(user, kind) | {"MsgId": next(self._ids)} | fields

    def event(self, user, name, key=""):
        return self._from(user, "event") | {"Event": name, "EventKey": key}

    def scan(self, user, url):
        """Of a parametric QR code. Someone who does not follow the account is asked to, and does."""
        scene, ends = self._qr_codes[url]
        assert self.now() < ends, "the code has expired"
        return self.event(user, *(("SCAN", scene) if user in self._grants else ("subscribe", f"qrscene_{scene}")))

    def voice(self, user, audio, wideband=None):
        more = {"MediaId16K": self._keep(wideband)} if wideband else {}
        return self.message(user, "voice", MediaId=self._keep(audio), Format="amr", **more)

    def reply(self, user, to, text):
        """To the account's latest message that holds the words `to`."""
        said = next(each for each in reversed(self.texts(user)) if to in each)
        return self.message(user, Content=f"「SceneTalk：{said}」\n- - - - - - - - - - - - - - -\n{text}")

    def tap(self, user, label):
        """On the latest link with this label."""
        links = (link for text in reversed(self.texts(user)) for link in LINK.findall(text))
        query = parse_qs(next(query for query, shown in links if label in shown))
        return self.message(user, Content=query["msgmenucontent"][0], bizmsgmenuid=query["msgmenuid"][0])

    def texts(self, user):
        return [each["text"]["content"] for each in self.received[user] if each["msgtype"] == "text"]

    def voices(self, user):
        return [self.media[each["voice"]["media_id"]][0] for each in self.received[user] if each["msgtype"] == "voice"]

    def pictures(self, user):
        return [self.media[each["image"]["media_id"]][0] for each in self.received[user] if each["msgtype"] == "image"]

    def use_up(self, path):
        self.calls_by_day[path, self._today()] = DAILY_CALLS[path]

    def evict_token(self):
        self._token_ends = self.now()

    # Deliveries

    async def push(self, fields):
        """Delivers as WeChat does, and returns how many tries that took."""
        self.grant(fields)
        for attempt in range(1, 5):
            try:
                status, body = await self.post(*self.request(fields))
            except (TimeoutError, aiohttp.ClientConnectionError):
                continue
            assert status == 200
            if body not in ("", "success"):
                self._arrive(fields["FromUserName"], self.read_reply(body, fields["FromUserName"]))
            return attempt
        raise AssertionError("the learner is shown a fault notice")

    def request(self, fields, mode=None, age=0):
        """The query and body of one delivery."""
        mode, query = mode or self.mode, self.signed(age)
        if mode == "plain":
            return query, wire.to_xml(fields)
        encrypted = wire.encrypt(wire.to_xml(fields))
        signature = wire.signature(query["timestamp"], query["nonce"], encrypted)
        outside = fields if mode == "compatible" else {"ToUserName": ACCOUNT}
        body = wire.to_xml(outside | {"Encrypt": encrypted})
        return query | {"encrypt_type": "aes", "msg_signature": signature}, body

    def signed(self, age=0):
        timestamp, nonce = str(int(self.now().timestamp()) - age), str(next(self._ids))
        return {"timestamp": timestamp, "nonce": nonce, "signature": wire.signature(timestamp, nonce)}

    async def post(self, query, body, method="POST"):
        self.deliveries += 1
        self.changes.announce()
        url, patience = (
            self.bots[self.deliveries % len(self.bots)],
            aiohttp.ClientTimeout(self.deadline, ceil_threshold=60),
        )
        async with aiohttp.request(method, url, params=query, data=body, timeout=patience) as response:
            return response.status, await response.text()

    def read_reply(self, body, user):
        reply = wire.from_xml(body)
        if self.mode != "plain":
            assert reply["MsgSignature"] == wire.signature(reply["TimeStamp"], reply["Nonce"], reply["Encrypt"])
            reply = wire.from_xml(wire.decrypt(reply["Encrypt"]))
        assert (reply["FromUserName"], reply["ToUserName"], reply["MsgType"]) == (ACCOUNT, user, "text")
        assert reply["CreateTime"].isdecimal()
        _check_text(reply["Content"])
        return {"msgtype": "text", "text": {"content": reply["Content"]}, "passive": True}

    # The API

    async def handle(self, request):
        path = request.match_info["path"]
        self.calls[path] += 1
        try:
            if self.failures[path]:
                raise RefusedError(self.failures[path].pop(0))
            if path != "stable_token":
                self._admit(path, request.query["access_token"])
            result = await getattr(self, "_" + path.replace("/", "_"))(request)
        except RefusedError as refusal:
            self.faults += [refusal.fault] if refusal.fault else []
            text = "invalid ip 203.0.113.7, not in whitelist" if refusal.code in (40164, 61004) else "refused"
            result = {"errcode": refusal.code, "errmsg": f"{text} rid: {next(self._ids)}"}
        except Exception as error:
            self.faults.append(f"{path}: {error!r}")
            raise
        self.changes.announce()
        if isinstance(result, bytes):
            return web.Response(body=result, content_type="audio/amr")
        return web.Response(text=json.dumps(result or {"errcode": 0, "errmsg": "ok"}))

    def _admit(self, path, token):
        require(token == self._token, 40001, None)
        require(self.now() < self._token_ends, 42001, None)
        require(self.can_push or path == "media/get", 48001, None)
        self.calls_by_day[path, self._today()] += 1
        require(path not in DAILY_CALLS or self.calls_by_day[path, self._today()] <= DAILY_CALLS[path], 45009, None)

    def _today(self):
        return (self.now().astimezone(UTC) + timedelta(hours=8)).date()

    async def _stable_token(self, request):
        body = await request.json()
        require(body["grant_type"] == "client_credential" and not body.get("force_refresh"), 40002, "evicts tokens")
        require(body["appid"] == wire.APP_ID, 40013, None)
        require(body["secret"] == wire.APP_SECRET, 40125, None)
        if self._token_ends - self.now() < timedelta(minutes=5):
            self._token, self._token_ends = f"access-{next(self._ids)}", self.now() + TOKEN_LIFE
        return {"access_token": self._token, "expires_in": int((self._token_ends - self.now()).total_seconds())}

    async def _message_custom_send(self, request):
        require("\\u" not in await request.text(), 40033, "escaped JSON")
        body = await request.json()
        user = body["touser"]
        require(user in self._grants, 43004, None)
        left, closes = self._grants[user]
        require(self.now() < closes, 45015, "sent after the window closed")
        require(left > 0, 45047, "sent beyond the quota")
        if body["msgtype"] == "text":
            _check_text(body["text"]["content"])
            require(not any(word in body["text"]["content"] for word in self.banned_words), 87014, None)
        else:
            media_id = body[body["msgtype"]]["media_id"]
            require(self._file(media_id), 40007, "sent media that is gone")
            require(self._uploaded_as[media_id] == body["msgtype"], 40007, "sent media as another type")
            is_made = body["msgtype"] == "voice" and _has_ai_label(self._file(media_id))
            require(is_made == ("aimsgcontext" in body), 40008, "an AI label on only one of a message and its file")
        self._typing_until.pop(user, None)
        self._grants[user] = left - 1, closes
        self._arrive(user, body)

    async def _message_custom_typing(self, request):
        body, now = await request.json(), self.now()
        user = body["touser"]
        require(body["command"] == "Typing", 45072, "unknown typing command")
        require(user in self._wrote_at and now - self._wrote_at[user] < timedelta(seconds=30), 45080, None)
        require(now >= self._typing_until.get(user, now), 45081, None)
        self._typing_until[user] = now + timedelta(seconds=15)

    async def _media_upload(self, request):
        upload = (await request.post())["media"]
        content, kind = upload.file.read(), request.query["type"]
        require(len(content) < 2 * 2**20, 40006, "too large a file")
        {"voice": _check_voice, "image": _check_picture}[kind](content, upload.filename)
        self._uploaded_as[media_id := self._keep(content)] = kind
        return {"type": kind, "media_id": media_id}

    async def _media_get(self, request):
        require(content := self._file(request.query["media_id"]), 40007, None)
        return content

    async def _qrcode_create(self, request):
        require(self.has_qr_codes, 48001, None)
        body = await request.json()
        scene, seconds = body["action_info"]["scene"]["scene_str"], body.get("expire_seconds", 60)
        require(body["action_name"] == "QR_STR_SCENE", 40052, "not a temporary code with a text")
        require(1 <= len(scene) <= 64 and 0 < seconds <= 30 * 86400, 40053, "a code outside the limits")
        self._qr_codes[url := f"http://weixin.qq.com/q/{next(self._ids)}"] = scene, self.now() + timedelta(0, seconds)
        return {"ticket": f"ticket-{next(self._ids)}", "expire_seconds": seconds, "url": url}

    async def _menu_create(self, request):
        columns = (await request.json())["button"]
        require(len(columns) <= 3, 40016, "too many columns")
        for column in columns:
            require(len(column["name"].encode()) <= 16, 40018, "too long a name")
            require(len(column.get("sub_button", [])) <= 5, 40023, "too many items")
        self.menu = {item["name"]: item["key"] for column in columns for item in column.get("sub_button", [column])}

    def _from(self, user, kind):
        return {"ToUserName": ACCOUNT, "FromUserName": user, "CreateTime": int(self.now().timestamp()), "MsgType": kind}

    def grant(self, fields):
        self._wrote_at[user := fields["FromUserName"]] = self.now()
        if fields.get("Event") == "unsubscribe":
            self._grants.pop(user, None)
        elif fields.get("Event") in ("subscribe", "SCAN", "CLICK") or "bizmsgmenuid" in fields:
            self._grants[user] = 3, self.now() + timedelta(minutes=1)
        elif "Event" not in fields:
            self._grants[user] = 5, self.now() + timedelta(hours=48)

    def _arrive(self, user, message):
        self.received[user].append(message)
        self.changes.announce()

    def _keep(self, content):
        self.media[media_id := f"media-{next(self._ids)}"] = content, self.now() + MEDIA_LIFE
        return media_id

    def _file(self, media_id):
        content, ends = self.media.get(media_id, (None, self.now()))
        return content if self.now() < ends else None


def _check_voice(content, filename):
    require(filename.endswith(".mp3"), 40005, "not an MP3's name")
    with av.open(io.BytesIO(content)) as sound:
        require(sound.format.name == "mp3", 40005, "not an MP3")
        require(sound.duration <= 60 * av.time_base, 45007, "too long a recording")


def _has_ai_label(content):
    with av.open(io.BytesIO(content)) as sound:
        return json.loads(sound.metadata.get("AIGC", "{}")).get("Label") == "1"


def _check_picture(content, filename):
    require(picture := picture_in(content), 40113, "not a picture")
    require(filename.endswith({"png": ".png", "mjpeg": ".jpg"}[picture[0]]), 40005, "not this picture's name")


def _check_text(text):
    require(text.strip() and len(text.encode()) <= 2048, 45002, "an empty or over-long text")
    rest = OUR_PAGES.sub("", LINK.sub("", text))
    require(not re.search(r"</?a\b|://", rest, re.IGNORECASE), 45002, "a broken or foreign link")


@asynccontextmanager
async def fake_wechat(now=lambda: datetime.now(UTC), mode="safe", can_push=True):
    wechat = FakeWeChat(now, mode, can_push)
    async with serving([web.route("*", "/cgi-bin/{path:.+}", wechat.handle)]) as wechat.url:
        yield wechat
    assert not wechat.faults
