"""WeChat: the account's credentials, what it may do, and the address check that its console makes."""

import secrets
from collections.abc import AsyncIterator
from contextlib import suppress

import aiohttp
from wechatpy.utils import WeChatSigner

from bots.base.channel import CannotPushError, QuotaSpentError, RejectedError, SendError, UnreachableError
from bots.base.checkup import Finding, failed, fetch, off, ok, warning
from bots.channels.wechat.api import Api
from bots.channels.wechat.receiving import PATH
from bots.channels.wechat.settings import Account, WeChatSettings, configured_account
from bots.chat.services import wall_clock


async def check(settings: WeChatSettings) -> AsyncIterator[Finding]:
    if not settings.wants_wechat:
        yield off("WECHAT_APP_ID is not set.")
        return
    account = configured_account(settings)
    api = Api(account, wall_clock)
    try:
        await api.token()
        yield ok("WeChat gives this account an access token.")
        yield await _may_push(api)
    except SendError as error:
        is_refusal = str(error).startswith("WeChat error")  # those name their mend
        yield failed(f"{error}.", None if is_refusal else "Check the network and WECHAT_API_URL.")
    finally:
        await api.close()
    if settings.public_url:
        yield await _address_check(account, settings.public_url + PATH)
    if not settings.wechat_account_name:
        yield warning("Class posters cannot name the account.", "Set WECHAT_ACCOUNT_NAME.")


async def _may_push(api: Api) -> Finding:
    """Asks to show nobody the typing sign. Any complaint about that nobody means that the call itself is allowed.

    This assumes that WeChat reports 48001 before an unknown user, which was not tried live.
    """
    try:
        with suppress(UnreachableError, QuotaSpentError, RejectedError):
            await api.show_typing("nobody")
    except CannotPushError:
        found = "The account may only reply (48001), so it sends no voice, pictures or reminders."
        return warning(found, "Have the account verified, or use a test account; see docs/wechat.md.")
    return ok("It may send messages of its own accord.")


async def _address_check(account: Account, url: str) -> Finding:
    query = {"timestamp": str(int(wall_clock().timestamp())), "nonce": secrets.token_hex(8)}
    signer, echo = WeChatSigner(), secrets.token_hex(8)
    signer.add_data(account.token, *query.values())
    try:
        status, text = await fetch(url, **query, signature=signer.signature, echostr=echo)
    except (aiohttp.ClientError, TimeoutError):
        return warning(f"{url} does not answer.", "Start `scenetalk serve` before saving it in WeChat's console.")
    if text == echo:
        return ok(f"{url} passes WeChat's address check.")
    if status == 403:
        return failed(f"{url} refuses our signature.", "Restart `serve` with this WECHAT_TOKEN, and check its clock.")
    return failed(f"{url} answers HTTP {status}.", "Restart `serve` with the WECHAT_ settings, and check the proxy.")
