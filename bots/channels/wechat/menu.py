"""The menu at the foot of the chat. Each item sends a command."""

from typing import Any

from bots.base.channel import CannotPushError, SendError
from bots.base.settings import SetupError
from bots.channels.wechat.api import Api
from bots.channels.wechat.settings import Account
from bots.chat.services import wall_clock

# One menu serves every follower, so it is in Chinese. WeChat allows three columns of five.
MENU: dict[str, str | dict[str, str]] = {
    "场景": {
        "开始 / 继续": "/play",
        "提示": "/hint",
        "翻译上一句": "/translate",
        "跳过": "/skip",
        "结束": "/end",
    },
    "学习": {
        "班级今日场景": "/today",
        "选择场景": "/scenes",
        "复习": "/review",
        "查词": "/word",
        "我的进步": "/progress",
    },
    "更多": {
        "我的班级": "/class",
        "今日海报（老师）": "/poster",
        "我的级别": "/level",
        "Language": "/language",
        "帮助": "/help",
    },
}


async def install(account: Account) -> None:
    api = Api(account, wall_clock)
    try:
        await api.post("menu/create", {"button": [_button(*item) for item in MENU.items()]})
    except CannotPushError:
        raise SetupError("This account may not set its menu by API (48001). Typed commands work without it.") from None
    except SendError as error:
        raise SetupError(f"The menu was not installed. {error}") from None
    finally:
        await api.close()


def _button(name: str, action: str | dict[str, str]) -> dict[str, Any]:
    if isinstance(action, str):
        return {"type": "click", "name": name, "key": action}
    return {"name": name, "sub_button": [_button(*item) for item in action.items()]}
