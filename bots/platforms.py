"""The chat platforms. This wiring is apart from the features', as every command needs it to read the settings."""

from typing import Any

from bots.base.settings import Settings, SetupError, load_settings
from bots.channels import Platform, ServedChannel, telegram, wechat

PLATFORMS: tuple[Platform[Any], ...] = (
    telegram.PLATFORM,
    wechat.PLATFORM,
)


def settings_type() -> type[Settings]:
    """A subclass of every platform's settings, so that one value serves them all."""
    return type("AllSettings", tuple(platform.settings for platform in reversed(PLATFORMS)), {"__module__": __name__})


def read_settings() -> Settings:
    return load_settings(settings_type(), [platform.name for platform in PLATFORMS])


def configured_channels(settings: Settings) -> list[ServedChannel]:
    if channels := [channel for platform in PLATFORMS if (channel := platform.open(settings))]:
        return channels
    needs = ", or ".join(platform.needs for platform in PLATFORMS)
    raise SetupError(f"No chat platform is set up. Set {needs}; or try `scenetalk chat` first.")
