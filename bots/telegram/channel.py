"""Telegram as a channel."""

from datetime import timedelta

from aiohttp import web
from aiolimiter import AsyncLimiter
from telegram import Bot, LinkPreviewOptions
from telegram.constants import ChatAction
from telegram.request import HTTPXRequest

from bots.channel import Abilities
from bots.messages import Outgoing
from bots.pipeline.jobs import Jobs
from bots.telegram.buttons import keyboard
from bots.telegram.receiving import WEBHOOK_PATH, Receiver
from bots.telegram.sending import as_send_errors, parts
from bots.telegram.updates import NAME

MESSAGES_PER_SECOND = 30


class TelegramChannel:
    name = NAME
    abilities = Abilities(buttons=True, reading_time=timedelta(seconds=2))

    def __init__(self, token: str, api_url: str, public_url: str | None = None) -> None:
        self._public_url = public_url
        self._request = HTTPXRequest(read_timeout=15, pool_timeout=10)
        self._bot = Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._request,
            get_updates_request=self._request,
        )
        self._pace = AsyncLimiter(MESSAGES_PER_SECOND, 1)

    async def send(self, address: str, message: Outgoing) -> None:
        pieces = parts(message.in_full)
        for number, (text, entities) in enumerate(pieces, 1):
            await self._pace.acquire()
            with as_send_errors():
                await self._bot.send_message(
                    int(address),
                    text,
                    entities=entities or None,
                    reply_markup=keyboard(message.choices) if number == len(pieces) else None,
                    link_preview_options=LinkPreviewOptions(is_disabled=True),
                )

    async def show_typing(self, address: str) -> None:
        with as_send_errors():
            await self._bot.send_chat_action(int(address), ChatAction.TYPING)

    def routes(self, jobs: Jobs) -> list[web.RouteDef]:
        return [web.post(WEBHOOK_PATH, Receiver(self._bot, jobs).on_webhook)] if self._public_url else []

    async def receive(self, jobs: Jobs) -> None:
        await Receiver(self._bot, jobs).run(self._public_url)

    async def close(self) -> None:
        await self._request.shutdown()
