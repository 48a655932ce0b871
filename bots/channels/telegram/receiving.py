"""Receives updates, by webhook or by polling. Either way an update is confirmed only once it is stored."""

import asyncio
import hmac
import warnings
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from time import monotonic
from typing import Any

import structlog
from aiohttp import web
from telegram import Bot, BotCommand, ChatMember, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from bots.base.background import forever
from bots.base.channel import SendError
from bots.base.settings import SetupError
from bots.channels.telegram.rivals import Rivals
from bots.channels.telegram.sending import waiting_time
from bots.channels.telegram.settings import NAME
from bots.channels.telegram.updates import ALLOWED_UPDATES, is_from_group, translate, translate_group
from bots.features.classroom.invitations.group_events import on_group_event
from bots.features.help import menu
from bots.pipeline.jobs import Jobs
from storage.chat import threads, webhooks
from storage.db.failures import DATABASE_ERRORS, is_outage
from storage.db.troubles import Trouble

WEBHOOK_PATH = "/telegram"
POLL_SECONDS = 25
RETRY_SECONDS = 3
WATCH_SECONDS = 10.0
POLLING_LEASE = timedelta(seconds=60)
CALM_SECONDS = 60
"""Of two programs that poll, the one that has not been left in peace for this long gives way."""
MAX_REFUSALS = 3

UNREACHABLE = "Telegram cannot be reached"
_CONTESTED = Trouble(
    part=NAME, what="another program polled Telegram with this token", cause="it may have taken some messages"
)

log = structlog.get_logger()

# `get_updates` would raise for a whole batch when one update cannot be parsed, so we ask for the raw ones.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)


class Receiver:
    def __init__(self, bot: Bot, jobs: Jobs, handle: Callable[[], Awaitable[str]], public_url: str | None) -> None:
        self._bot = bot
        self._handle = handle
        self._jobs = jobs
        self._troubles = jobs.services.troubles
        self._bot_id = bot.token.partition(":")[0]
        # Derived from the token, so that every process agrees on it without another setting.
        self._secret = hmac.new(bot.token.encode(), b"webhook", "sha256").hexdigest()
        self._address = public_url + WEBHOOK_PATH if public_url else ""
        self._rivals = Rivals(bot, jobs.services, self._address)
        self._calm_since = monotonic()
        self._refusals: Counter[int] = Counter()

    async def run(self) -> None:
        while not await self._introduce():  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        if not self._address:
            is_all = len(self._jobs.services.channels) == 1
            await forever("Telegram polling", self._poll_if_alone, pause=1, vital=is_all)

    async def watch(self) -> None:
        if self._address:
            await forever("watching Telegram's webhook", self._look_at_webhook, pause=WATCH_SECONDS)

    async def take_over(self) -> None:
        """Has the messages come here, wherever they went before."""
        if self._address:
            await self._bot.set_webhook(self._address, allowed_updates=ALLOWED_UPDATES, secret_token=self._secret)
        else:
            await self._bot.delete_webhook()
        await webhooks.remember(self._jobs.services.database.pool, self._bot_id, self._address)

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
        except (*DATABASE_ERRORS, SendError):
            log.exception("an update could not be stored")
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _introduce(self) -> bool:
        db = self._jobs.services.database.pool
        try:
            me, webhook = await self._bot.get_me(), await self._bot.get_webhook_info()
            if webhook.url in ("", self._address) or await webhooks.is_ours(db, self._bot_id, webhook.url):
                await self.take_over()
        except InvalidToken:
            raise SetupError("Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather.") from None
        except TelegramError as error:
            self._report_unreachable(error)
            return False
        except DATABASE_ERRORS:
            log.exception("Telegram could not be set up, and will be tried again")
            return False
        self._troubles.clear(UNREACHABLE)
        await self._install_menus()
        log.info("receiving from Telegram", bot=me.username, by="webhook" if self._address else "polling")
        return True

    def _report_unreachable(self, error: TelegramError) -> None:
        cause = "TELEGRAM_BOT_TOKEN is refused" if isinstance(error, InvalidToken) else str(error)
        self._troubles.report(Trouble(part=NAME, what=UNREACHABLE, cause=cause))

    async def _look_at_webhook(self) -> None:
        try:
            webhook = await self._bot.get_webhook_info()
            self._troubles.clear(UNREACHABLE)
            if webhook.url != self._address:
                await self._rivals.stand_back()
                await self.take_over()
        except TelegramError as error:
            self._report_unreachable(error)

    async def _install_menus(self) -> None:
        try:
            known = self._jobs.services.features.commands
            for code, commands in ((None, menu(known, "en")), ("zh", menu(known, "zh"))):
                await self._bot.set_my_commands([BotCommand(*each) for each in commands.items()], language_code=code)
        except TelegramError as error:
            log.warning("the command menus were not installed", reason=str(error))

    async def _poll_if_alone(self) -> None:
        async with self._jobs.services.database.sole_holder(f"telegram:{self._bot_id}", POLLING_LEASE) as lock:
            offset = None
            while lock and not lock.is_closed():
                await lock.execute("SELECT")  # renews the lease
                try:
                    offset = await self._poll(offset)
                except Conflict:
                    if monotonic() - self._calm_since < CALM_SECONDS:
                        await self._rivals.stand_back(partial(lock.execute, "SELECT"))
                    else:
                        self._troubles.report(_CONTESTED, CALM_SECONDS)
                    self._calm_since = monotonic()
                except TelegramError as error:
                    self._report_unreachable(error)
                    told = isinstance(error, RetryAfter) and waiting_time(error).total_seconds()
                    await asyncio.sleep(told or RETRY_SECONDS)
        self._troubles.clear(UNREACHABLE)  # for the process that polls to say

    async def _poll(self, offset: int | None) -> int | None:
        """The offset that confirms this batch. It is used once, since ids start afresh after a quiet week."""
        asking = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": ALLOWED_UPDATES}
        batch = await self._bot.do_api_request("getUpdates", asking, read_timeout=POLL_SECONDS + 10)
        self._troubles.clear(UNREACHABLE)
        await self._accept_all(batch)
        return int(batch[-1]["update_id"]) + 1 if batch else None

    async def _accept_all(self, batch: list[Any]) -> None:
        """An update that keeps failing is passed over, but only once a later one shows that the fault is its own."""
        failure: Exception | None = None
        for raw in batch:
            try:
                if await self._accept(raw) and failure:
                    log.error("an update that cannot be stored is passed over", exc_info=failure)
                    failure = None
            except Exception as error:
                if is_outage(error) or isinstance(error, SendError):
                    raise
                self._refusals[raw["update_id"]] += 1
                if self._refusals[raw["update_id"]] < MAX_REFUSALS:
                    raise
                failure = error
        if failure:
            raise failure
        self._refusals.clear()

    async def _accept(self, raw: Any) -> bool:
        """Whether it held a message, which is now stored."""
        try:
            update = Update.de_json(raw, self._bot)
            incoming = translate(update, self._bot_id)
            event = translate_group(update, int(self._bot_id), await self._handle()) if is_from_group(update) else None
        except SendError:
            raise
        except Exception as error:  # PTB raises whatever a strange shape happens to cause
            log.warning("an update cannot be read and is passed over", reason=type(error).__name__)
            return False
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
        return incoming is not None

    async def _stop_spinner(self, query_id: str) -> None:
        with suppress(TelegramError):
            await self._bot.answer_callback_query(query_id)
