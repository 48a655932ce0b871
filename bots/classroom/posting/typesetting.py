"""Lines of mixed Chinese and English, broken to fit a width."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import ImageFont

from bots.fonts import CHINESE_FONT

# What is never broken: a word or one Chinese character, with the punctuation that belongs to it.
_UNIT = re.compile(r"[“‘（《「]*(?:[!-ɏ’]+|.)[”’）》」，。、；：！？…]* *")
_NOT_A_CHARACTER = "\U0010ffff"
_ELLIPSIS = "..."


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(CHINESE_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@dataclass(frozen=True)
class Block:
    lines: tuple[str, ...]
    size: int

    @property
    def leading(self) -> int:
        return round(self.size * 1.42)

    @property
    def height(self) -> int:
        return len(self.lines) * self.leading

    @property
    def width(self) -> int:
        return round(max(map(font(self.size).getlength, self.lines), default=0))


def typeset(text: str, width: int, sizes: range, most_lines: int) -> Block:
    """At the first of the sizes that fits. If none does, the text is cut short."""
    # The font's curly apostrophe is as wide as a Chinese character.
    text = " ".join("".join(filter(is_drawable, " ".join(text.replace("’", "'").split()))).split())
    for size in sizes:
        if len(lines := _broken(text, width, size)) <= most_lines:
            return Block(tuple(lines), size)
    last = lines[most_lines - 1]
    while font(size).getlength(last + _ELLIPSIS) > width:
        last = last[:-1]
    return Block((*lines[: most_lines - 1], last + _ELLIPSIS), size)


@lru_cache(maxsize=8192)
def is_drawable(character: str) -> bool:
    """False for what the font would draw as an empty box, such as an emoji in a class's name."""
    return _ink(character) != _ink(_NOT_A_CHARACTER)


def _ink(character: str) -> bytes:
    return bytes(font(16).getmask(character))


def _broken(text: str, width: int, size: int) -> list[str]:
    measure = font(size).getlength
    lines: list[str] = []
    for unit in _UNIT.findall(text):
        for piece in [unit] if measure(unit.rstrip()) <= width else unit:
            if lines and measure((lines[-1] + piece).rstrip()) <= width:
                lines[-1] += piece
            else:
                lines.append(piece)
    return [line.rstrip() for line in lines]
