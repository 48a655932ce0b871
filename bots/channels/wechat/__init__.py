"""A WeChat official account."""

from collections.abc import AsyncIterator

from bots.base.checkup import Finding
from bots.base.interview import Entrance, Interview
from bots.base.locales import N_
from bots.channels import Platform, ServedChannel
from bots.channels.wechat.settings import NAME, WeChatSettings, configured_account


def _open(settings: WeChatSettings) -> ServedChannel | None:
    if not settings.wants_wechat:
        return None
    from bots.channels.wechat.channel import WeChatChannel

    return WeChatChannel(configured_account(settings))


def _check(settings: WeChatSettings) -> AsyncIterator[Finding]:
    from bots.channels.wechat.checkup import check

    return check(settings)


def _set_up(interview: Interview[WeChatSettings]) -> Entrance:
    from bots.channels.wechat.setup import set_up

    return set_up(interview)


PLATFORM = Platform(
    NAME,
    WeChatSettings,
    needs="WECHAT_APP_ID, WECHAT_APP_SECRET and WECHAT_TOKEN",
    open=_open,
    check=_check,
    title=N_("WeChat"),
    set_up=_set_up,
)
