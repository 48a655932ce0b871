"""The official account's credentials."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import SecretStr

from bots.base.settings import Settings, SetupError, Url, without_path

NAME = "wechat"
AES_KEY = r"[A-Za-z0-9+/]{43}"


class WeChatSettings(Settings):
    wechat_app_id: str | None = None
    wechat_app_secret: SecretStr | None = None
    wechat_token: SecretStr | None = None
    wechat_aes_key: SecretStr | None = None
    wechat_api_url: Annotated[Url, without_path("/cgi-bin")] = "https://api.weixin.qq.com"

    @property
    def wants_wechat(self) -> bool:
        return bool(self.wechat_app_id or self.wechat_app_secret or self.wechat_token or self.wechat_aes_key)


@dataclass(frozen=True)
class Account:
    app_id: str
    app_secret: str = field(repr=False)
    token: str = field(repr=False)
    aes_key: str | None = field(repr=False)
    api_url: str


def configured_account(settings: WeChatSettings) -> Account:
    """Raises SetupError, naming what is missing or wrong."""
    app_id, secret, token = settings.wechat_app_id, settings.wechat_app_secret, settings.wechat_token
    if not (app_id and secret and token):
        needed = {"WECHAT_APP_ID": app_id, "WECHAT_APP_SECRET": secret, "WECHAT_TOKEN": token}
        missing = " and ".join(name for name, value in needed.items() if not value)
        raise SetupError(f"To use WeChat, set {missing}. See docs/wechat.md for where to find each value.")
    key = settings.wechat_aes_key.get_secret_value() if settings.wechat_aes_key else None
    if key and not re.fullmatch(AES_KEY, key):
        raise SetupError("WECHAT_AES_KEY must be the account's EncodingAESKey: 43 letters and digits.")
    return Account(app_id, secret.get_secret_value(), token.get_secret_value(), key, settings.wechat_api_url)
