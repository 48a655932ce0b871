"""Draws a poster. It is always in both languages, since one picture serves a whole group."""

import io
import re
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache

import segno
from babel.dates import format_date
from PIL import Image, ImageDraw, ImageFont

from bots.base.messages import CHINESE_FONT
from bots.features.classroom.invitations.entrance import Entrance
from scenarios.schema import Scene
from scenarios.terms import Text

# What is never broken: a word or one Chinese character, with the punctuation that belongs to it.
_UNIT = re.compile(r"[“‘（《「]*(?:[!-ɏ’]+|.)[”’）》」，。、；：！？…]* *")
_NOT_A_CHARACTER = "\U0010ffff"
_ELLIPSIS = "..."

WIDTH = 1080
_TALLEST = 2400
_EDGE = 56
_MARGIN = 104
_COLUMN = WIDTH - 2 * _MARGIN
_QR_SIDE = 340

_TEAL, _LIGHT_TEAL, _MIST = "#0E4D4F", "#17615F", "#BFE0DA"
_AMBER, _CREAM, _WHITE = "#FFC857", "#FBF6EC", "#FFFFFF"
_INK, _GREY, _BUBBLE = "#1C2B2D", "#5C6B6D", "#E6F3F0"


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


@dataclass(frozen=True)
class Poster:
    class_name: str
    day: date
    scene: Scene
    entrance: Entrance


class _Sheet:
    """A picture that is written from the top down."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH, _TALLEST), _CREAM)
        self.pen = ImageDraw.Draw(self.image)
        self.y = 0

    def write(self, block: Block, colour: str, *, x: int = _MARGIN, gap: int = 0, bold: bool = False) -> None:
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


def draw(poster: Poster) -> bytes:
    """A PNG that is as tall as its words need."""
    sheet = _Sheet()
    _heading(sheet, poster)
    _situation(sheet, poster.scene)
    _way_in(sheet, poster.entrance)
    content = io.BytesIO()
    sheet.image.crop((0, 0, WIDTH, sheet.y)).save(content, "PNG", compress_level=3)
    return content.getvalue()


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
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


def _set(text: str | None, size: int, lines: int = 1, width: int = _COLUMN) -> Block:
    return typeset(text or "", width, range(size, size * 2 // 3, -2), lines)


def _heading(sheet: _Sheet, poster: Poster) -> None:
    scene, day = poster.scene, poster.day
    title = _set(scene.title.say("zh"), 96, 2)
    subtitle = _set(scene.title.en if scene.title.zh else None, 52, 2)
    sheet.pen.rectangle((0, 0, WIDTH, 470 + title.height + subtitle.height), _TEAL)
    sheet.pen.ellipse((WIDTH - 330, -220, WIDTH + 210, 320), _LIGHT_TEAL)
    sheet.write(_set("今日英语口语 · Today's scene", 34), _AMBER, gap=72, bold=True)
    sheet.write(_set(poster.class_name, 34), _MIST, gap=4)
    sheet.write(title, _WHITE, gap=40, bold=True)
    sheet.write(subtitle, _WHITE)
    sheet.y += 36
    when = f"{format_date(day, 'M月d日 EEE', 'zh')} · {format_date(day, 'EEE d MMM', 'en')}"
    x = sheet.pill(_set(when, 30), _MARGIN, _INK, _AMBER)
    sheet.pill(_set(f"约 {scene.minutes} 分钟 · {scene.minutes} min", 30), x, _WHITE, _LIGHT_TEAL)
    sheet.y += 110


def _situation(sheet: _Sheet, scene: Scene) -> None:
    chinese = _set(scene.setting.zh, 36, 4)
    english = _set(scene.setting.en, 32, 5)
    opening, inside = scene.stages[0].line(scene.level), _COLUMN - 72
    bubble = (
        (_set(_both(scene.roles.agent.name), 26, width=inside), _LIGHT_TEAL),
        (_set(opening.en, 40, 3, inside), _INK),
        (_set(opening.zh, 30, 2, inside), _GREY),
    )
    bubble_height = sum(block.height for block, _ in bubble) + 56
    bottom = sheet.y + chinese.height + english.height + bubble_height + 210
    sheet.pen.rounded_rectangle((_EDGE, sheet.y, WIDTH - _EDGE, bottom), 36, _WHITE)
    sheet.write(chinese, _INK, gap=44)
    sheet.write(english, _GREY, gap=10)
    sheet.y += 32
    box = (_MARGIN, sheet.y, WIDTH - _MARGIN, sheet.y + bubble_height)
    sheet.pen.rounded_rectangle(box, 32, _BUBBLE, corners=(False, True, True, True))
    sheet.y += 28
    for block, colour in bubble:
        sheet.write(block, colour, x=_MARGIN + 36)
    sheet.y += 50
    turn = _set("轮到你了 · Your turn", 30)
    sheet.pill(turn, WIDTH - _MARGIN - turn.width - 42, _WHITE, _TEAL)
    sheet.y = bottom + 52


def _way_in(sheet: _Sheet, entrance: Entrance) -> None:
    top, x = sheet.y, _MARGIN
    if entrance.link:
        sheet.pen.rounded_rectangle((_EDGE, top, _EDGE + _QR_SIDE + 32, top + _QR_SIDE + 32), 28, _WHITE)
        code = _qr(entrance.link)
        inset = 16 + (_QR_SIDE - code.width) // 2
        sheet.image.paste(code, (_EDGE + inset, top + inset))
        x = _EDGE + _QR_SIDE + 76
    width = WIDTH - _EDGE - x
    first, second = entrance.steps
    sheet.write(_set(first.zh, 42, width=width), _INK, x=x, gap=8, bold=True)
    sheet.write(_set(first.en, 28, width=width), _GREY, x=x)
    sheet.write(_set(entrance.account, 34, 2, width), _LIGHT_TEAL, x=x, gap=18, bold=True)
    sheet.write(_set(_both(second), 28, width=width), _GREY, x=x, gap=26)
    sheet.y += 12
    sheet.pill(_set(entrance.code, 44, width=width - 66), x, _INK, _AMBER, bold=True)
    sheet.y = max(sheet.y + 84, top + _QR_SIDE + 32 if entrance.link else 0)
    footer = _set("一对一练习，群里看不到你的回答 · The group never sees your answers", 26)
    sheet.write(footer, _GREY, x=(WIDTH - footer.width) // 2, gap=40)
    sheet.y += 48


def _qr(link: str) -> Image.Image:
    """With a whole number of pixels to a module, so that it survives a chat's compression."""
    code, content = segno.make_qr(link, error="m"), io.BytesIO()
    modules, _ = code.symbol_size(border=2)
    code.save(content, kind="png", scale=_QR_SIDE // modules, border=2, dark=_INK)
    return Image.open(content).convert("RGB")


def _both(text: Text) -> str:
    return f"{text.zh} · {text.en}" if text.zh else text.en
