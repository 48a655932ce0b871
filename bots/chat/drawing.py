"""The colours, type and page that posters and other pictures share."""

import io
import re
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bots.base.messages import CHINESE_FONT
from scenarios.terms import Text

# What is never broken: a word or one Chinese character, with the punctuation that belongs to it.
_UNIT = re.compile(r"[“‘（《「]*(?:[!-ɏ’]+|.)[”’）》」，。、；：！？…]* *")
_NOT_A_CHARACTER = "\U0010ffff"
_ELLIPSIS = "..."
_TICK = ((-0.48, 0.02), (-0.14, 0.39), (0.5, -0.36))

WIDTH = 1080
_TALLEST = 2600
EDGE = 56
MARGIN = 104
COLUMN = WIDTH - 2 * MARGIN

TEAL, LIGHT_TEAL, MIST = "#0E4D4F", "#17615F", "#BFE0DA"
AMBER, CREAM, WHITE = "#FFC857", "#FBF6EC", "#FFFFFF"
INK, GREY, BUBBLE = "#1C2B2D", "#5C6B6D", "#E6F3F0"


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


class Sheet:
    """A picture that is written from the top down."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH, _TALLEST), CREAM)
        self.pen = ImageDraw.Draw(self.image)
        self.y = 0

    def write(self, block: Block, colour: str, *, x: int = MARGIN, gap: int = 0, bold: bool = False) -> None:
        self.y += gap
        for line in block.lines:
            middle = (x, self.y + block.leading // 2)
            self.pen.text(middle, line, colour, font(block.size), "lm", stroke_width=block.size / 64 if bold else 0)
            self.y += block.leading

    def pill(self, label: Block, x: int, colour: str, background: str, *, bold: bool = False) -> int:
        """Stays on its line, and returns where the next one may begin."""
        top, padding = self.y, label.size // 4
        right = x + label.width + 6 * padding
        self.pen.rounded_rectangle((x, top, right, top + label.height + 2 * padding), 2 * padding, background)
        self.write(label, colour, x=x + 3 * padding, gap=padding, bold=bold)
        self.y = top
        return right + 16

    def tick(self, x: int, y: int, radius: int) -> None:
        corners = [(x + across * radius, y + down * radius) for across, down in _TICK]
        self.pen.circle((x, y), radius, AMBER)
        self.pen.line(corners, TEAL, round(radius * 0.23), "curve")

    def medal(self) -> None:
        """In the top right corner."""
        self.pen.circle((WIDTH - 190, 170), 104, outline=AMBER, width=4)
        self.tick(WIDTH - 190, 170, 88)

    def sign(self, when: str) -> None:
        """The last line."""
        footer = fitted(f"SceneTalk 英语口语 · {when}", 28)
        self.write(footer, GREY, x=(WIDTH - footer.width) // 2)
        self.y += 56

    def as_png(self) -> bytes:
        """As tall as what has been written."""
        content = io.BytesIO()
        self.image.crop((0, 0, WIDTH, self.y)).save(content, "PNG", compress_level=3)
        return content.getvalue()


@lru_cache(maxsize=3)
def font(size: int) -> ImageFont.FreeTypeFont:
    """Each size takes a megabyte, and a millisecond to open."""
    return ImageFont.truetype(CHINESE_FONT, size, layout_engine=ImageFont.Layout.BASIC)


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


def fitted(text: str | None, size: int, lines: int = 1, width: int = COLUMN) -> Block:
    return typeset(text or "", width, range(size, size * 2 // 3, -2), lines)


def both(text: Text) -> str:
    return f"{text.zh} · {text.en}" if text.zh else text.en
