"""Settings, from the environment or a `.env` file. `docs/settings.md` describes each."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, StringConstraints, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict


class SetupError(Exception):
    """Something that the operator has to put right. The message says what."""


def _web_address(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must begin with https:// or http://")
    return url.rstrip("/")


Url = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_web_address)]
Folded = BeforeValidator(str.lower)
Folder = Annotated[Path, AfterValidator(Path.expanduser)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    database_url: SecretStr | None = None
    scenetalk_home: Folder = Field(default_factory=lambda: user_data_path("scenetalk"))
    scenetalk_scenes: Folder | None = None

    scenetalk_model: str | None = None
    scenetalk_judge_model: str | None = None
    scenetalk_model_timeout: float = Field(15, gt=0, le=120)
    scenetalk_model_concurrency: int = Field(100, ge=2)
    openai_base_url: Url | None = None
    openai_api_key: SecretStr | None = None

    scenetalk_recogniser: Annotated[Literal["whisper", "openai-whisper", "api"], Folded] = "whisper"
    scenetalk_whisper_model: str | None = None
    scenetalk_synthesiser: Annotated[Literal["piper", "api", "none"], Folded] = "piper"
    scenetalk_speech_url: Url | None = None
    scenetalk_speech_key: SecretStr | None = None
    scenetalk_transcription_model: str | None = None
    scenetalk_speech_model: str | None = None

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: Url = "https://api.telegram.org"

    wechat_app_id: str | None = None
    wechat_app_secret: SecretStr | None = None
    wechat_token: SecretStr | None = None
    wechat_aes_key: SecretStr | None = None
    wechat_api_url: Url = "https://api.weixin.qq.com"

    public_url: Url | None = None
    host: str = "0.0.0.0"
    port: int = Field(8080, ge=0, le=65535)

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = [
            f"{str(each['loc'][0]).upper()}: {each['msg'].removeprefix('Value error, ')}" for each in error.errors()
        ]
        raise SetupError("\n".join(faults)) from None
    except UnicodeDecodeError:
        raise SetupError(".env is not UTF-8 text; save it again with the encoding UTF-8.") from None
