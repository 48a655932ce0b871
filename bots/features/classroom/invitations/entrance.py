"""How someone who sees a poster gets into its scene."""

from dataclasses import dataclass

import structlog

from bots.base.channel import SendError
from bots.chat.group_channel import ScanChannel, group_channel, scan_channel
from bots.chat.services import Services
from scenarios.terms import Text

_SCAN_TO_START = Text(zh="长按识别二维码，马上开始", en="Press and hold, or scan, to start")
_SCAN_TO_FOLLOW = Text(zh="长按识别二维码，关注公众号", en="Press and hold, or scan, to follow")
_FIND = Text(zh="在微信里搜索并关注", en="Find and follow us on WeChat")
_OPEN = Text(zh="打开与 SceneTalk 的对话", en="Open your chat with SceneTalk")
_OR_SEND = Text(zh="也可以发送邀请码", en="Or send the code")
_THEN_SEND = Text(zh="然后发送邀请码", en="Then send the code")

log = structlog.get_logger()


@dataclass(frozen=True)
class Entrance:
    code: str
    """Sent as a message, it starts the scene, even after the QR code has expired."""
    steps: tuple[Text, Text]
    """What stands above the account's name, and what stands above the code."""
    account: str = ""
    link: str | None = None
    """What the QR code holds."""


async def find_entrance(services: Services, code: str) -> Entrance:
    """The best that this deployment has: WeChat's code for the scene, its follow code, or the Telegram link."""
    if wechat := scan_channel(services):
        return await _by_wechat(services, wechat, code)
    if (telegram := group_channel(services)) and (link := await join_link(services, code)):
        return Entrance(code, (_SCAN_TO_START, _OR_SEND), f"Telegram {await telegram.handle()}", link)
    return Entrance(code, (_OPEN, _THEN_SEND))


async def join_link(services: Services, payload: str) -> str | None:
    """A link that sends `/start payload`. None where no channel has such links, or it cannot be reached just now."""
    channel = group_channel(services)
    try:
        return await channel.start_link(payload) if channel else None
    except SendError as error:
        log.warning("a join link is left out", reason=str(error))
        return None


async def _by_wechat(services: Services, channel: ScanChannel, code: str) -> Entrance:
    name, follow = services.settings.wechat_account_name, services.settings.wechat_follow_url
    account = f"微信公众号「{name}」" if name else "微信公众号"
    try:
        return Entrance(code, (_SCAN_TO_START, _OR_SEND), account, await channel.scan_link(code))
    except SendError as error:
        instead = "the follow code" if follow else "none; set WECHAT_FOLLOW_URL"
        log.warning("WeChat gives no QR code for a poster", reason=str(error), instead=instead)
        return Entrance(code, (_SCAN_TO_FOLLOW if follow else _FIND, _THEN_SEND), account, follow)
