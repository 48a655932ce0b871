"""WeChat as a channel: what it can do, and each way of sending."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from typing import Any

import structlog
from aiohttp import web
from cachetools import TTLCache

from bots.base.background import forever
from bots.base.channel import Abilities, CannotPushError, Grant, MediaGoneError, Rations, RejectedError, SendError
from bots.base.locales import N_
from bots.base.messages import Outgoing, Picture, VoiceReply
from bots.channels.wechat.api import Api
from bots.channels.wechat.markup import MAX_BYTES, byte_size, write
from bots.channels.wechat.passive import Pace
from bots.channels.wechat.pushes import MEDIA_SEPARATOR
from bots.channels.wechat.receiving import PATH, Receiver, tidy
from bots.channels.wechat.settings import NAME, Account
from bots.chat.services import Services, wall_clock
from bots.pipeline.jobs import Jobs
from storage.db.troubles import Trouble
from tutor.speech import SpeechUnavailableError

MAX_VOICE_BYTES = 60 * 48_000 // 8
"""The minute that WeChat allows, at the bit rate of our MP3."""
WATCH_SECONDS = 60
NO_TOKEN = N_("WeChat gives no access token, so nothing can be sent")

_MEDIA_LIFE = timedelta(days=2)
_QR_REUSE = timedelta(days=1)
_TYPING_LIFE = timedelta(seconds=15)

log = structlog.get_logger()


class WeChatChannel:
    name = NAME
    abilities = Abilities(
        buttons=False,
        links=True,
        reading_time=timedelta(seconds=2),
        voice_format="mp3",
        pictures=True,
        rations=Rations(
            after_message=Grant(5, timedelta(hours=48)),
            after_tap=Grant(3, timedelta(minutes=1)),
            per_turn=3,
            max_bytes=MAX_BYTES,
        ),
    )

    def __init__(self, account: Account, now: Callable[[], datetime] = wall_clock, pace: Pace | None = None) -> None:
        self._account = account
        self._pace = pace or Pace()
        self._api = Api(account, now)
        self._uploaded: TTLCache[bytes, str] = _remembering(_MEDIA_LIFE, now)
        self._qr_links: TTLCache[str, str] = _remembering(_QR_REUSE, now)
        self._typing: TTLCache[str, bool] = _remembering(_TYPING_LIFE, now)

    def size(self, parts: Sequence[Outgoing]) -> int:
        return byte_size(write(parts))

    async def send(self, address: str, message: Outgoing) -> None:
        await self.send_together(address, [message])

    async def send_together(self, address: str, parts: Sequence[Outgoing]) -> None:
        await self._send(address, "text", {"content": write(parts)}, is_ai=any(part.by_model for part in parts))

    async def send_voice(self, address: str, reply: VoiceReply, audio: bytes) -> None:
        """An authored line is uploaded once, and then sent by its id."""
        if len(audio) > MAX_VOICE_BYTES:
            raise RejectedError("the recording is longer than a minute")
        key = sha256(audio).digest()
        if not (media := self._uploaded.get(key)):
            media = await self._api.upload("voice", audio, "line.mp3", "audio/mpeg")
            if reply.authored:
                self._uploaded[key] = media
        try:
            await self._send(address, "voice", {"media_id": media}, is_ai=not reply.recorded)
        except RejectedError:
            self._uploaded.pop(key, None)
            raise

    async def send_picture(self, address: str, picture: Picture) -> None:
        filename = "picture.png" if picture.format == "png" else "picture.jpg"
        media = await self._api.upload("image", picture.content, filename, f"image/{picture.format}")
        await self._send(address, "image", {"media_id": media}, is_ai=False)

    async def fetch_audio(self, media: str) -> bytes:
        """The 16 kHz recording if it is AMR. It may be bare speex, which has no header to decode it by."""
        choices = media.split(MEDIA_SEPARATOR) if media else []
        for media_id in choices:
            try:
                with suppress(RejectedError):
                    audio = await self._api.download(media_id)
                    if audio.startswith(b"#!AMR") or (audio and media_id == choices[-1]):
                        return audio
            except CannotPushError:
                raise SpeechUnavailableError("the account lacks WeChat's media API (48001)") from None
        raise MediaGoneError

    async def show_typing(self, address: str) -> None:
        if address not in self._typing:
            self._typing[address] = True
            await self._api.show_typing(address)

    async def scan_link(self, payload: str) -> str:
        if not (link := self._qr_links.get(payload)):
            link = self._qr_links[payload] = await self._api.qr_link(payload)
        return link

    def routes(self, jobs: Jobs) -> list[web.RouteDef]:
        receiver = Receiver(self._account, self._api, jobs, self._pace)
        return [web.get(PATH, receiver.on_check), web.post(PATH, receiver.on_push)]

    async def receive(self, jobs: Jobs) -> None:
        log.info("receiving from WeChat", path=PATH, encrypted=self._account.aes_key is not None)
        if not jobs.services.settings.wechat_account_name:
            log.warning("WECHAT_ACCOUNT_NAME is not set, so class posters cannot name the account")

    async def watch(self, jobs: Jobs) -> None:
        await forever("watching WeChat", partial(self.look, jobs.services), pause=WATCH_SECONDS)

    async def look(self, services: Services) -> None:
        """Asks for the token before any learner needs it, so that the operator is the first to hear of a refusal."""
        try:
            await self._api.token()
        except SendError as error:
            services.troubles.report(Trouble(part=NAME, what=NO_TOKEN, cause=str(error)))
        else:
            services.troubles.clear(NO_TOKEN)
        await tidy(services)

    async def close(self) -> None:
        await self._api.close()

    async def _send(self, address: str, kind: str, content: dict[str, str], *, is_ai: bool) -> None:
        label = {"aimsgcontext": {"is_ai_msg": 1}} if is_ai else {}
        await self._api.post("message/custom/send", {"touser": address, "msgtype": kind, kind: content, **label})
        self._typing.pop(address, None)


def _remembering(life: timedelta, now: Callable[[], datetime]) -> TTLCache[Any, Any]:
    return TTLCache(2000, life.total_seconds(), lambda: now().timestamp())
