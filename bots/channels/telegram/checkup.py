"""Telegram: the token, the way there, and the webhook."""

from collections.abc import AsyncIterator
from datetime import timedelta
from urllib.parse import urlsplit

from telegram import WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bots.base.checkup import Finding, failed, off, ok, warning
from bots.channels.telegram.channel import configured_channel
from bots.channels.telegram.receiving import WEBHOOK_PATH
from bots.channels.telegram.rivals import TAKE_OVER
from bots.channels.telegram.settings import OFFICIAL_API_URL, TelegramSettings
from bots.chat.services import wall_clock

_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)
_RECENTLY = timedelta(hours=1)


async def check(settings: TelegramSettings) -> AsyncIterator[Finding]:
    if not settings.telegram_bot_token:
        yield off("TELEGRAM_BOT_TOKEN is not set.")
        return
    channel = configured_channel(settings)
    try:
        webhook = await channel.webhook()
        yield ok(f"The bot is {await channel.handle()}{', by the proxy' if settings.telegram_proxy else ''}.")
        yield judge_webhook(settings, webhook)
    except InvalidToken:
        yield failed("The token is refused.", "Copy TELEGRAM_BOT_TOKEN again from @BotFather.")
    except TelegramError as error:
        yield failed(f"{settings.telegram_api_url} cannot be reached ({error}).", _way_there(settings))
    finally:
        await channel.close()


def judge_webhook(settings: TelegramSettings, webhook: WebhookInfo) -> Finding:
    # Only the host is shown, as another program's webhook may have a secret in its path.
    elsewhere = failed(
        f"Messages go to another webhook, at {urlsplit(webhook.url).hostname}.",
        f"`serve` moves only a webhook that it set itself. {TAKE_OVER}.",
    )
    if not settings.public_url:
        return elsewhere if webhook.url else ok("Messages are fetched by polling.")
    if not can_be_called(settings):
        return failed("A webhook needs https, on port 443, 80, 88 or 8443.", "Change PUBLIC_URL, or unset it to poll.")
    if webhook.url != settings.public_url + WEBHOOK_PATH:
        return elsewhere if webhook.url else warning("No webhook is set.", "`serve` sets ours when it starts.")
    if webhook.last_error_date and wall_clock() - webhook.last_error_date < _RECENTLY:
        # Telegram goes on reporting an error after it has passed.
        report = failed if webhook.pending_update_count else warning
        found = f"Telegram could not deliver ({webhook.last_error_message}); waiting: {webhook.pending_update_count}."
        return report(found, "Make PUBLIC_URL reachable from abroad, or unset it to poll.")
    return ok(f"Messages come by webhook, to {webhook.url}.")


def can_be_called(settings: TelegramSettings) -> bool:
    """A Bot API server of one's own takes any address, and with none we poll."""
    if not settings.public_url or settings.telegram_api_url != OFFICIAL_API_URL:
        return True
    ours = urlsplit(settings.public_url)
    return ours.scheme == "https" and ours.port in _WEBHOOK_PORTS


def _way_there(settings: TelegramSettings) -> str:
    if settings.telegram_proxy:
        return "Check that TELEGRAM_PROXY is running, and its scheme, port and password; then TELEGRAM_API_URL."
    return "Where Telegram is blocked, set TELEGRAM_PROXY. Otherwise check the network and TELEGRAM_API_URL."
