"""Settings, from the environment or a `.env` file. `docs/settings.md` describes each."""

import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Any, Literal, TypeVar, get_args

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bots.base.environment import Reading, is_set, rewritten
from bots.base.locales import N_
from scenarios.terms import fold

ENV_FILE = Path(".env")

S = TypeVar("S", bound="Settings")


class SetupError(Exception):
    """Something that the operator has to put right. The message says what."""


def _web_address(url: str) -> str:
    scheme, _, rest = url.partition("://")
    if scheme.lower() not in ("http", "https") or not rest.strip("/"):
        raise ValueError(N_("it must begin with https:// or http://, and name a server"))
    return f"{scheme.lower()}://{rest.rstrip('/')}"


def chat_ids(listed: str | None) -> list[str]:
    """Such as `telegram:123` or just `123`, however the list is punctuated."""
    text = re.sub(r"\s*:\s*", ":", unicodedata.normalize("NFKC", listed or ""))
    return re.findall(r"[^\s,;、\[\]\"'“”‘’]+", text)


def without_path(path: str) -> AfterValidator:
    """For a server's root, which is often copied together with the path that we add ourselves."""
    return AfterValidator(lambda url: url.removesuffix(path) if url.count("/") > 2 else url)


Url = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_web_address)]
Folded = BeforeValidator(lambda value: fold(str(value)))
Folder = Annotated[Path, AfterValidator(Path.expanduser)]


class Settings(BaseSettings):
    """The common ones. Each platform adds its own in its folder."""

    model_config = SettingsConfigDict(extra="ignore", str_strip_whitespace=True)

    database_url: SecretStr | None = None
    scenetalk_home: Folder = Field(default_factory=lambda: user_data_path("scenetalk"))
    scenetalk_scenes: Folder | None = None

    scenetalk_model: str | None = None
    scenetalk_judge_model: str | None = None
    scenetalk_model_timeout: float = Field(15, gt=0, le=120)
    scenetalk_model_concurrency: int = Field(100, ge=2)
    scenetalk_learner_daily_tokens: int = Field(500_000, ge=0)
    scenetalk_daily_tokens: int = Field(50_000_000, ge=0)
    openai_base_url: Url | None = None
    openai_api_key: SecretStr | None = None
    scenetalk_second_model: str | None = None
    scenetalk_second_url: Url | None = None
    scenetalk_second_key: SecretStr | None = None

    scenetalk_recogniser: Annotated[Literal["whisper", "openai-whisper", "api"], Folded] = "whisper"
    scenetalk_whisper_model: str | None = None
    scenetalk_synthesiser: Annotated[Literal["piper", "api", "none"], Folded] = "piper"
    scenetalk_speech_url: Url | None = None
    scenetalk_speech_key: SecretStr | None = None
    scenetalk_transcription_model: str | None = None
    scenetalk_speech_model: str | None = None

    # For class posters and WeCom robots, which are the classroom's and no channel's.
    wechat_account_name: str | None = None
    wechat_follow_url: Url | None = None
    wecom_api_url: Url = "https://qyapi.weixin.qq.com"

    scenetalk_messages_per_minute: int = Field(120, ge=0)
    scenetalk_helpline: str | None = Field(None, max_length=300)
    scenetalk_operator: str | None = None
    scenetalk_teachers: str | None = None
    scenetalk_classes_only: Annotated[bool, Folded] = False
    scenetalk_free_talk: Annotated[bool, Folded] = True
    scenetalk_mcp_config: Folder | None = None
    scenetalk_keep_days: int | None = Field(None, ge=60, le=36_500)

    scenetalk_recordings_days: int = Field(30, ge=1, le=365)
    scenetalk_recordings_mb: int = Field(2000, ge=0)
    scenetalk_bucket_url: Url | None = None
    scenetalk_bucket_region: str = "us-east-1"
    scenetalk_bucket_key_id: SecretStr | None = None
    scenetalk_bucket_secret: SecretStr | None = None

    scenetalk_log_format: Annotated[Literal["text", "json"], Folded] = "text"
    scenetalk_log_level: Annotated[Literal["info", "warning", "error"], Folded] = "info"
    scenetalk_metrics_host: str = "127.0.0.1"
    scenetalk_metrics_port: int | None = Field(None, ge=1, le=65535)
    scenetalk_metrics_token: SecretStr | None = Field(None, min_length=16)

    hf_endpoint: Url | None = None
    scenetalk_conda_mirror: Url | None = None

    public_url: Url | None = None
    host: str = "0.0.0.0"
    port: int = Field(8080, ge=0, le=65535)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if not isinstance(value, str) or is_set(name, value)}

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]


def load_settings(kind: type[Settings], platforms: Sequence[str]) -> Settings:
    reading = _read(kind, platforms)
    _refuse([*reading.faults, *(f"{name}: {why}" for name, why in faults_in(kind, reading.values).items())])
    return settings_of(kind, reading.values)


def read_values(kind: type[Settings], platforms: Sequence[str]) -> dict[str, str]:
    """As they are written, right or wrong, by their names in capitals."""
    _refuse((reading := _read(kind, platforms)).faults)
    return reading.values


def write_values(changes: Mapping[str, str | None]) -> None:
    """Replaces `.env` in one step, with a file that only its owner can read."""
    file = ENV_FILE.resolve()
    try:
        text = rewritten(file.read_bytes().decode("utf-8-sig") if file.exists() else "", changes)
        with NamedTemporaryFile("wb", dir=file.parent, prefix=".env.", delete=False) as draft:
            draft.write(text.encode())
        Path(draft.name).replace(file)
    except OSError as error:
        raise SetupError(f"{file} cannot be written: {error.strerror}.") from None


def settings_of(kind: type[S], values: Mapping[str, str]) -> S:
    given: dict[str, Any] = {name.lower(): value for name, value in values.items()}
    return kind(**given)


def faults_in(kind: type[Settings], values: Mapping[str, str]) -> dict[str, str]:
    """Why each setting that is wrong is so."""
    try:
        settings_of(kind, values)
    except ValidationError as error:
        return {str(each["loc"][0]).upper(): each["msg"].removeprefix("Value error, ") for each in error.errors()}
    return {}


def _read(kind: type[Settings], platforms: Sequence[str]) -> Reading:
    # Compose and honcho export a `.env`'s blank lines, and libraries take a blank HF_ENDPOINT for an address.
    for name in map(str.upper, kind.model_fields):
        if not os.environ.get(name, "").strip():
            os.environ.pop(name, None)
    is_text = {name.upper(): _is_text(field.annotation) for name, field in kind.model_fields.items()}
    reading = Reading(is_text, platforms)
    try:
        reading.read(ENV_FILE, os.environ)
    except UnicodeDecodeError:
        raise SetupError(".env is not UTF-8 text; save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{error.filename} cannot be read: {error.strerror}.") from None
    return reading


def _refuse(faults: Sequence[str]) -> None:
    if faults:
        raise SetupError("\n".join(faults))


def _is_text(annotation: object) -> bool:
    return annotation in (str, Path, SecretStr) or any(map(_is_text, get_args(annotation)))
