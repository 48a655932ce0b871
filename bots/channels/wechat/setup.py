"""WeChat's part of `scenetalk setup`: the account's credentials, and what to enter in its console."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from bots.base.channel import SendError
from bots.base.interview import Blank, Entrance, Interview, WrongSettingError
from bots.base.locales import N_, Translate
from bots.channels.wechat.api import AccountError, Api
from bots.channels.wechat.receiving import PATH
from bots.channels.wechat.settings import AES_KEY, WeChatSettings, configured_account
from bots.chat.services import wall_clock


def _shaped(pattern: str, otherwise: str) -> Callable[[str], str]:
    def read(typed: str) -> str:
        if re.fullmatch(pattern, typed):
            return typed
        raise ValueError(otherwise)

    return read


def _address(typed: str) -> str:
    if urlsplit(typed).port not in (None, 80, 443):
        raise ValueError(N_("WeChat calls only port 80 or 443. Put a proxy in front of the bot, and give its address."))
    return typed.rstrip("/").removesuffix(PATH)


_APP_ID = Blank(
    "WECHAT_APP_ID",
    N_("What is the account's AppID?"),
    read=_shaped(r"wx[0-9A-Za-z]+", N_("An AppID begins with wx. The ID that begins with gh_ is another one.")),
)
_SECRET = Blank("WECHAT_APP_SECRET", N_("What is its AppSecret?"))
_SERVER = Blank("WECHAT_API_URL", N_("Do you reach WeChat through another server? What is its address?"), optional=True)
_TOKEN = Blank(
    "WECHAT_TOKEN",
    N_("Is a Token already set under message push? If not, I will make one."),
    optional=True,
    read=_shaped(r"[0-9A-Za-z]{3,32}", N_("A Token has 3 to 32 letters and digits.")),
)
_KEY = Blank(
    "WECHAT_AES_KEY",
    N_("What is the EncodingAESKey? A real account should use safe mode; a test account has no such key."),
    optional=True,
    read=_shaped(AES_KEY, N_("An EncodingAESKey has 43 letters and digits.")),
)
_NAME = Blank(
    "WECHAT_ACCOUNT_NAME", N_("What is the account called? Posters will say so."), optional=True, verbatim=True
)
_ADDRESS = Blank(
    "PUBLIC_URL", N_("What is this server's public address, such as https://bot.example?"), optional=True, read=_address
)
_SUSPECTS = {40013: (_APP_ID,), 40125: (_SECRET, _APP_ID)}


def set_up(interview: Interview[WeChatSettings]) -> Entrance:
    _ = interview.gettext
    interview.say(
        _("An account's values are at developers.weixin.qq.com/platform, under 我的业务; see docs/wechat.md.")
    )
    for blank in (_APP_ID, _SECRET, _TOKEN, _KEY):
        interview.ask(blank)
    made = secrets.token_hex(16)
    is_new = interview.values.setdefault(_TOKEN.setting, made) == made
    interview.take_flags(_SERVER.setting, "WECHAT_FOLLOW_URL")
    link = interview.check(partial(_link, _))
    if link is not None:
        interview.say("✓ " + _("WeChat accepts the AppID and the AppSecret."))
    for blank in (_NAME, _ADDRESS):
        interview.ask(blank)
    console = _(
        "Once it runs, turn on message push (消息推送) in WeChat's console. That switches off the account's own "
        "automatic replies and menu.\n  URL: {url}\n  Token: {token}\nThen follow the account, and send it 1."
    )
    url = (interview.settings.public_url or "https://your.server") + PATH
    return Entrance(console.format(url=url, token=made if is_new else _("the one that you gave")), link or None)


async def _link(_: Translate, settings: WeChatSettings) -> str:
    """What a QR code for the account holds. Empty if WeChat makes none for it."""
    api = Api(configured_account(settings), wall_clock)
    try:
        await api.token()
        with suppress(SendError):
            return await api.qr_link("zh")  # the welcome, in Chinese
        return settings.wechat_follow_url or ""
    except AccountError as error:
        fault = _("WeChat error {code}: {cause} ({detail})")
        fault = fault.format(code=error.code, cause=_(error.cause), detail=error.detail)
        raise WrongSettingError(fault, *_SUSPECTS.get(error.code, ())) from None
    except SendError as error:
        fault = _("{address} gives no access token. Check the network. ({why})")
        raise WrongSettingError(fault.format(address=settings.wechat_api_url, why=error), _SERVER) from None
    finally:
        await api.close()
