"""Telegram as a channel: what it can do, and each way of sending."""

from datetime import timedelta
from hashlib import sha256
from typing import cast

from aiohttp import web
from cachetools import LRUCache
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters, WebhookInfo
from telegram.constants import ChatAction
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from bots.base.channel import Abilities, FileTooLargeError, MediaGoneError, Rates, RejectedError, SendError
from bots.base.messages import MAX_UPLOAD_BYTES, Choices, Document, Outgoing, Picture, VoiceReply
from bots.base.rich_text import Rich, paragraphs, rich, unstyled
from bots.base.settings import SetupError
from bots.channels.telegram.receiving import WEBHOOK_PATH, Receiver
from bots.channels.telegram.sending import as_group_errors, as_send_errors, entities, keyboard, parts
from bots.channels.telegram.settings import NAME, TelegramSettings, proxy_url
from bots.channels.telegram.updates import ALLOWED_UPDATES
from bots.chat.feature import Runtime
from bots.chat.group_channel import GroupMessage, Place
from bots.pipeline.jobs import Jobs
from tutor.speech import MAX_BYTES, AudioRefusedError


class TelegramChannel:
    name = NAME
    abilities = Abilities(
        buttons=True,
        reading_time=timedelta(seconds=2),
        voice_format="ogg",
        pictures=True,
        files=True,
        drafts=True,
        rates=Rates(per_second=30, per_chat=10, chat_window=timedelta(seconds=10)),
    )

    def __init__(self, token: str, api_url: str, public_url: str | None = None, proxy: str | None = None) -> None:
        self._public_url = public_url
        self._request = HTTPXRequest(read_timeout=15, pool_timeout=10, proxy=proxy)
        self._bot = Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._request,
            get_updates_request=self._request,
        )
        self._username = ""
        self._uploaded: LRUCache[bytes, str] = LRUCache(maxsize=2000)

    async def send(self, address: str, message: Outgoing) -> None:
        pieces = parts(message.in_full)
        for done, piece in enumerate(pieces):
            try:
                await self._send_part(address, piece, message.choices if done == len(pieces) - 1 else ())
            except SendError as error:
                error.unsent = message.but(body=paragraphs(*pieces[done:]), speaker=None, footer=()) if done else None
                raise

    async def send_voice(self, address: str, reply: VoiceReply, audio: bytes) -> None:
        """An authored line is uploaded once, and then sent by its id."""
        key = sha256(audio).digest()
        with as_send_errors():
            sent = await self._bot.send_voice(int(address), self._uploaded.pop(key, audio), filename="line.ogg")
        if reply.authored and sent.voice:
            self._uploaded[key] = sent.voice.file_id

    async def send_picture(self, address: str, picture: Picture) -> None:
        with as_send_errors():
            await self._bot.send_photo(int(address), picture.content, filename=f"picture.{picture.format}")

    async def send_document(self, address: str, document: Document) -> None:
        with as_send_errors():
            await self._bot.send_document(int(address), document.content, filename=document.filename)

    async def fetch_audio(self, media: str) -> bytes:
        return await self._download(media, MAX_BYTES, AudioRefusedError("too_large"))

    async def fetch_file(self, media: str) -> bytes:
        return await self._download(media, MAX_UPLOAD_BYTES, FileTooLargeError())

    async def show_draft(self, address: str, draft_id: int, text: str) -> None:
        with as_send_errors():
            await self._bot.send_message_draft(int(address), draft_id, unstyled(parts(rich(text))[0]))

    async def show_typing(self, address: str) -> None:
        with as_send_errors():
            await self._bot.send_chat_action(int(address), ChatAction.TYPING)

    async def handle(self) -> str:
        if not self._username:
            with as_send_errors():
                self._username = str((await self._bot.get_me()).username)
        return f"@{self._username}"

    async def start_link(self, payload: str, *, in_group: bool = False) -> str:
        chat = f"https://t.me/{(await self.handle()).removeprefix('@')}"
        return f"{chat}?{'startgroup' if in_group else 'start'}={payload}" if payload else chat

    async def post(self, place: Place, message: GroupMessage) -> None:
        button = InlineKeyboardButton(message.button.label, url=message.button.url) if message.button else None
        reply = ReplyParameters(message.reply_to, allow_sending_without_reply=True) if message.reply_to else None
        with as_send_errors(), as_group_errors():
            await self._bot.send_message(
                int(place.address),
                unstyled(message.text),
                entities=entities(message.text) or None,
                message_thread_id=place.topic,
                reply_parameters=reply,
                reply_markup=InlineKeyboardMarkup.from_button(button) if button else None,
                link_preview_options=LinkPreviewOptions(is_disabled=True),
            )

    def routes(self, jobs: Jobs) -> list[web.RouteDef]:
        return [web.post(WEBHOOK_PATH, self.receiver(jobs).on_webhook)] if self._public_url else []

    async def receive(self, jobs: Jobs) -> None:
        await self.receiver(jobs).run()

    async def watch(self, jobs: Jobs) -> None:
        await self.receiver(jobs).watch()

    def receiver(self, jobs: Jobs) -> Receiver:
        return Receiver(self._bot, jobs, self.handle, self._public_url)

    async def webhook(self) -> WebhookInfo:
        return await self._bot.get_webhook_info()

    async def waiting_senders(self) -> dict[int, str]:
        """The names of those whose private messages wait, by chat. The messages stay where they are."""
        waiting = await self._bot.get_updates(allowed_updates=ALLOWED_UPDATES)
        senders = (each.message.from_user for each in waiting if each.message and each.message.chat.type == "private")
        return {sender.id: "".join(filter(str.isprintable, sender.full_name)) for sender in senders if sender}

    async def close(self) -> None:
        await self._request.shutdown()

    async def _download(self, media: str, limit: int, too_large: Exception) -> bytes:
        try:
            with as_send_errors():
                file = await self._bot.get_file(media)
                if (file.file_size or 0) > limit:
                    raise too_large
                if len(content := await file.download_as_bytearray(read_timeout=60)) > limit:
                    raise too_large
                return bytes(content)
        except RejectedError as error:
            raise (too_large if "too big" in str(error) else MediaGoneError()) from None

    async def _send_part(self, address: str, text: Rich, choices: Choices) -> None:
        with as_send_errors():
            await self._bot.send_message(
                int(address),
                unstyled(text),
                entities=entities(text) or None,
                reply_markup=keyboard(choices),
                link_preview_options=LinkPreviewOptions(is_disabled=True),
            )


def configured_channel(settings: TelegramSettings) -> TelegramChannel:
    """Raises SetupError, naming what is missing or wrong."""
    if not settings.telegram_bot_token:
        raise SetupError("To use Telegram, set TELEGRAM_BOT_TOKEN.")
    proxy = proxy_url(settings.telegram_proxy.get_secret_value().strip()) if settings.telegram_proxy else None
    token = settings.telegram_bot_token.get_secret_value()
    return TelegramChannel(token, settings.telegram_api_url, settings.public_url, proxy)


async def take_over(services: Runtime) -> None:
    """`scenetalk telegram take-over`."""
    channel = configured_channel(cast(TelegramSettings, services.settings))
    try:
        await channel.receiver(Jobs(services)).take_over()
    except TelegramError as error:
        reason = "the token is refused" if isinstance(error, InvalidToken) else error
        raise SetupError(f"Telegram did not take the change ({reason}); try `scenetalk doctor telegram`.") from None
    finally:
        await channel.close()
