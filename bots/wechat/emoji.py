"""WeChat's own emoji, which arrive as codes. Only known codes are removed, since brackets may hold real words."""

import re
import unicodedata
from importlib.resources import files

STICKERS = ("【收到不支持的消息类型，暂无法显示】", "[收到不支持的消息类型，暂无法显示]", "[Unsupported Message]")
# Symbols, with the skin tones, variation marks and joiners that emoji are built from, and spaces.
_PICTORIAL = {"So", "Sk", "Mn", "Cf", "Zs"}


def _known_codes() -> re.Pattern[str]:
    listed = (files(__package__) / "emoji.txt").read_text(encoding="utf-8").splitlines()
    names = [name for line in listed if not line.startswith("#") for name in line.split("  ")]
    codes = [name if name.startswith("/:") else f"[{name}]" for name in names if name]
    return re.compile("|".join(map(re.escape, sorted((*codes, *STICKERS), key=len, reverse=True))))


_RUN = re.compile(rf" ?(?:(?:{_known_codes().pattern}) ?)+")


def without_emoji(text: str) -> str:
    """Empty for a message that is nothing but emoji, WeChat's or Unicode's."""
    text = _RUN.sub(" ", text).strip()
    return "" if all(unicodedata.category(each) in _PICTORIAL for each in text) else text
