"""Telegram's part of `scenetalk setup`: the token, the way there, and who the operator is."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import urlsplit

from telegram.error import InvalidToken, TelegramError

from bots.base.interview import Blank, Entrance, Interview, WrongSettingError
from bots.base.locales import N_, Translate
from bots.base.settings import SetupError
from bots.channels.telegram.channel import TelegramChannel, configured_channel
from bots.channels.telegram.checkup import can_be_called
from bots.channels.telegram.receiving import WEBHOOK_PATH
from bots.channels.telegram.settings import NAME, TelegramSettings, proxy_url

MAX_SENDERS = 9


def _token(typed: str) -> str:
    """Also from the sentence around it."""
    if found := re.search(r"\d+:[\w-]{8,}", typed, re.ASCII):
        return found[0]
    raise ValueError(N_("That is not a bot's token, which looks like 123456789:AAH4k…; it is not the bot's name."))


def _proxy(typed: str) -> str:
    try:
        return proxy_url(typed)
    except SetupError:
        raise ValueError(N_("A proxy looks like http://host:port or socks5://user:password@host:port.")) from None


_TOKEN = Blank(
    "TELEGRAM_BOT_TOKEN", N_("In Telegram, send /newbot to @BotFather. What token does it give you?"), read=_token
)
_PROXY = Blank("TELEGRAM_PROXY", N_("Which proxy reaches Telegram?"), optional=True, read=_proxy)
_SERVER = Blank("TELEGRAM_API_URL", N_("Or do you use another Bot API server? What is its address?"), optional=True)
_ADDRESS = Blank("PUBLIC_URL", N_("What is this server's public address?"), optional=True)


def set_up(interview: Interview[TelegramSettings]) -> Entrance:
    _, known = interview.gettext, interview.values.get(_TOKEN.setting)
    interview.ask(_TOKEN)
    interview.take_flags("TELEGRAM_", _ADDRESS.setting)
    if not (link := interview.check(partial(_link, _))):
        return Entrance(_("In Telegram, open your bot and send /start."))
    interview.say("✓ " + _("Telegram accepts the token. The bot is {link}").format(link=link))
    # A bot that was already set up may be running, and asking for its messages would interrupt it.
    operator = _find_operator(interview, link) if interview.values[_TOKEN.setting] != known else None
    return Entrance(_("In Telegram, open this link and send /start:"), link, operator)


async def _link(_: Translate, settings: TelegramSettings) -> str:
    async with _opened(settings) as channel:
        try:
            webhook = await channel.webhook()
        except InvalidToken:
            raise WrongSettingError(_("Telegram refuses this token. Copy it again from @BotFather."), _TOKEN) from None
        except TelegramError:
            fault = _("{address} cannot be reached. Where Telegram is blocked, as in mainland China, it needs a proxy.")
            raise WrongSettingError(fault.format(address=settings.telegram_api_url), _PROXY, _SERVER) from None
        if not can_be_called(settings):
            fault = _("Telegram calls only an https address, on port 443, 80, 88 or 8443. With none, the bot fetches.")
            raise WrongSettingError(fault, _ADDRESS)
        if webhook.url and webhook.url != f"{settings.public_url}{WEBHOOK_PATH}":
            fault = _(
                "This bot's messages go to {host}. Make a new bot, or skip this and run `scenetalk telegram take-over`."
            )
            raise WrongSettingError(fault.format(host=urlsplit(webhook.url).hostname), _TOKEN)
        return await channel.start_link("")


def _find_operator(interview: Interview[TelegramSettings], link: str) -> str | None:
    _ = interview.gettext
    prompt = _("So that I know who you are, open {link} now and press Start. Then press Enter here.").format(link=link)
    if interview.terminal.read(prompt, secret=False) is None:
        return None
    senders = interview.check(_senders) or {}
    if not senders:
        interview.say(_("Nobody has written to the bot yet, so I will do without."))
        return None
    options = {f"{NAME}:{chat}": f"{name} ({NAME}:{chat})" for chat, name in list(senders.items())[-MAX_SENDERS:]}
    nobody = {"nobody": _("None of these")}
    likely = next(iter(options)) if len(options) == 1 else "nobody"
    chosen = interview.choose("operator", _("Which of these is you?"), options | nobody, likely)
    return chosen if chosen in options else None


async def _senders(settings: TelegramSettings) -> dict[int, str]:
    async with _opened(settings) as channel:
        try:
            return await channel.waiting_senders()
        except TelegramError:
            return {}


@asynccontextmanager
async def _opened(settings: TelegramSettings) -> AsyncIterator[TelegramChannel]:
    channel = configured_channel(settings)
    try:
        yield channel
    finally:
        await channel.close()
