"""Receives updates, by webhook or by polling. Either way an update is confirmed only once it is stored."""

import asyncio
import hmac
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

import structlog
from aiohttp import web
from telegram import Bot, BotCommand, ChatMember, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from bots.background import forever
from bots.channel import SendError
from bots.classroom.posting.groups import on_group_event
from bots.commands.registry import menu
from bots.pipeline.jobs import Jobs
from bots.settings import SetupError
from bots.telegram.groups import is_from_group, translate_group
from bots.telegram.sending import waiting_time
from bots.telegram.updates import ALLOWED_UPDATES, NAME, translate
from storage import threads
from storage.database import OUTAGES

WEBHOOK_PATH = "/telegram"
POLL_SECONDS = 25
RETRY_SECONDS = 3
POLLING_LEASE = timedelta(seconds=60)

log = structlog.get_logger()

# `get_updates` would raise for a whole batch when one update cannot be parsed, so we ask for the raw ones.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)


class Receiver:
    def __init__(self, bot: Bot, jobs: Jobs, handle: Callable[[], Awaitable[str]]) -> None:
        self._bot = bot
        self._handle = handle
        self._jobs = jobs
        self._bot_id = bot.token.partition(":")[0]
        # Derived from the token, so that every process agrees on it without another setting.
        self._secret = hmac.new(bot.token.encode(), b"webhook", "sha256").hexdigest()

    async def run(self, public_url: str | None) -> None:
        while not await self._introduce(public_url):  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        if public_url is None:
            await forever("Telegram polling", self._poll_if_alone, pause=1)

    async def on_webhook(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            raw = await request.json()
        except (ValueError, RecursionError, web.HTTPRequestEntityTooLarge):
            log.warning("a webhook body is unusable")
            return web.Response()  # any other status would make Telegram repeat it and hold up the chat
        try:
            await self._accept(raw)
        except (*OUTAGES, SendError):
            log.exception("an update could not be stored")
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _introduce(self, public_url: str | None) -> bool:
        try:
            me = await self._bot.get_me()
            if public_url:
                address = public_url + WEBHOOK_PATH
                await self._bot.set_webhook(address, allowed_updates=ALLOWED_UPDATES, secret_token=self._secret)
            else:
                await self._bot.delete_webhook()
        except InvalidToken:
            raise SetupError("Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather.") from None
        except TelegramError as error:
            log.warning("Telegram is not ready; `scenetalk doctor telegram` says why", reason=str(error))
            return False
        await self._install_menus()
        log.info("receiving from Telegram", bot=me.username, by="webhook" if public_url else "polling")
        return True

    async def _install_menus(self) -> None:
        try:
            for code, commands in ((None, menu("en")), ("zh", menu("zh"))):
                await self._bot.set_my_commands([BotCommand(*each) for each in commands.items()], language_code=code)
        except TelegramError as error:
            log.warning("the command menus were not installed", reason=str(error))

    async def _poll_if_alone(self) -> None:
        async with self._jobs.services.database.sole_holder(f"telegram:{self._bot_id}", POLLING_LEASE) as lock:
            offset = None
            while lock and not lock.is_closed():
                await lock.execute("SELECT")  # renews the lease
                offset = await self._poll(offset)

    async def _poll(self, offset: int | None) -> int | None:
        """The offset that confirms this batch. It is used once, since ids start afresh after a quiet week."""
        asking = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": ALLOWED_UPDATES}
        try:
            batch = await self._bot.do_api_request("getUpdates", asking, read_timeout=POLL_SECONDS + 10)
        except TelegramError as error:
            rival = "another program is polling with this token, or has set a webhook"
            log.warning("polling Telegram failed", reason=rival if isinstance(error, Conflict) else str(error))
            await asyncio.sleep(waiting_time(error).total_seconds() if isinstance(error, RetryAfter) else RETRY_SECONDS)
            return offset
        for raw in batch:
            await self._accept(raw)
        return int(batch[-1]["update_id"]) + 1 if batch else None

    async def _accept(self, raw: Any) -> None:
        try:
            update = Update.de_json(raw, self._bot)
            incoming = translate(update, self._bot_id)
            event = translate_group(update, int(self._bot_id), await self._handle()) if is_from_group(update) else None
        except SendError:
            raise
        except Exception as error:  # PTB raises whatever a strange shape happens to cause
            log.warning("an update cannot be read and is passed over", reason=type(error).__name__)
            return
        if update.callback_query:
            self._jobs.services.background.start("answering a tap", self._stop_spinner(update.callback_query.id))
        if event:
            await on_group_event(self._jobs.services, event)
        elif change := update.my_chat_member:
            reachable = change.new_chat_member.status not in (ChatMember.BANNED, ChatMember.LEFT)
            db = self._jobs.services.database.pool
            await threads.set_reachable(db, NAME, str(change.chat.id), reachable=reachable)
        if incoming:
            await self._jobs.receive(incoming)

    async def _stop_spinner(self, query_id: str) -> None:
        with suppress(TelegramError):
            await self._bot.answer_callback_query(query_id)
