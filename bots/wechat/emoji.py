"""WeChat's own emoji, which arrive as codes. Only known codes are removed, since brackets may hold real words."""

import re
from importlib.resources import files

STICKERS = ("【收到不支持的消息类型，暂无法显示】", "[收到不支持的消息类型，暂无法显示]", "[Unsupported Message]")


def _known_codes() -> re.Pattern[str]:
    listed = (files(__package__) / "emoji.txt").read_text(encoding="utf-8").splitlines()
    names = [name for line in listed if not line.startswith("#") for name in line.split("  ")]
    codes = [name if name.startswith("/:") else f"[{name}]" for name in names if name]
    return re.compile("|".join(map(re.escape, sorted((*codes, *STICKERS), key=len, reverse=True))))


_RUN = re.compile(rf" ?(?:(?:{_known_codes().pattern}) ?)+")


def without_emoji(text: str) -> str:
    return _RUN.sub(" ", text).strip()
