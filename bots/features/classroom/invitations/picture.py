"""Draws a poster. It is always in both languages, since one picture serves a whole group."""

import io
from dataclasses import dataclass
from datetime import date, datetime

import segno
from babel.dates import format_date
from PIL import Image

from bots.chat.drawing import (
    AMBER,
    BUBBLE,
    COLUMN,
    EDGE,
    GREY,
    INK,
    LIGHT_TEAL,
    MARGIN,
    MIST,
    TEAL,
    WHITE,
    WIDTH,
    Sheet,
    both,
    fitted,
)
from bots.features.classroom.invitations.entrance import Entrance
from scenarios.schema import Scene, StageKind
from scenarios.terms import Text

_QR_SIDE = 340


@dataclass(frozen=True)
class Poster:
    class_name: str
    day: date
    scene: Scene
    entrance: Entrance
    due_at: datetime | None = None
    needs_speech: bool = False


def draw(poster: Poster) -> bytes:
    """A PNG that is as tall as its words need."""
    sheet = Sheet()
    _heading(sheet, poster)
    _situation(sheet, poster.scene)
    _terms(sheet, poster)
    _way_in(sheet, poster.entrance)
    return sheet.as_png()


def _heading(sheet: Sheet, poster: Poster) -> None:
    scene, day = poster.scene, poster.day
    title = fitted(scene.title.say("zh"), 96, 2)
    subtitle = fitted(scene.title.en if scene.title.zh else None, 52, 2)
    sheet.pen.rectangle((0, 0, WIDTH, 470 + title.height + subtitle.height), TEAL)
    sheet.pen.ellipse((WIDTH - 330, -220, WIDTH + 210, 320), LIGHT_TEAL)
    sheet.write(fitted("今日英语口语 · Today's scene", 34), AMBER, gap=72, bold=True)
    sheet.write(fitted(poster.class_name, 34), MIST, gap=4)
    sheet.write(title, WHITE, gap=40, bold=True)
    sheet.write(subtitle, WHITE)
    sheet.y += 36
    when = f"{format_date(day, 'M月d日 EEE', 'zh')} · {format_date(day, 'EEE d MMM', 'en')}"
    x = sheet.pill(fitted(when, 30), MARGIN, INK, AMBER)
    sheet.pill(fitted(f"约 {scene.minutes} 分钟 · {scene.minutes} min", 30), x, WHITE, LIGHT_TEAL)
    sheet.y += 110


def _situation(sheet: Sheet, scene: Scene) -> None:
    chinese = fitted(scene.setting.zh, 36, 4)
    english = fitted(scene.setting.en, 32, 5)
    opening, inside = _first_words(scene), COLUMN - 72
    bubble = (
        (fitted(both(scene.roles.agent.name), 26, width=inside), LIGHT_TEAL),
        (fitted(opening.en, 40, 3, inside), INK),
        (fitted(opening.zh, 30, 2, inside), GREY),
    )
    bubble_height = sum(block.height for block, _ in bubble) + 56
    bottom = sheet.y + chinese.height + english.height + bubble_height + 210
    sheet.pen.rounded_rectangle((EDGE, sheet.y, WIDTH - EDGE, bottom), 36, WHITE)
    sheet.write(chinese, INK, gap=44)
    sheet.write(english, GREY, gap=10)
    sheet.y += 32
    box = (MARGIN, sheet.y, WIDTH - MARGIN, sheet.y + bubble_height)
    sheet.pen.rounded_rectangle(box, 32, BUBBLE, corners=(False, True, True, True))
    sheet.y += 28
    for block, colour in bubble:
        sheet.write(block, colour, x=MARGIN + 36)
    sheet.y += 50
    turn = fitted("轮到你了 · Your turn", 30)
    sheet.pill(turn, WIDTH - MARGIN - turn.width - 42, WHITE, TEAL)
    sheet.y = bottom + 52


def _first_words(scene: Scene) -> Text:
    """The line of an `answer` is to be heard, and not seen."""
    stage = scene.stages[0]
    if stage.kind is StageKind.READ:
        return stage.passage[0]
    return stage.line(scene.level) if stage.kind in (StageKind.ROLE_PLAY, StageKind.OPEN) else stage.goal


def _terms(sheet: Sheet, poster: Poster) -> None:
    said = ["请用语音完成，打字不算 · Voice only: typing doesn't count"] * poster.needs_speech
    if due := poster.due_at:
        chinese, english = format_date(due, "M月d日", "zh"), format_date(due, "d MMM", "en")
        said.append(f"{chinese} {due:%H:%M} 截止 · Due {english}, {due:%H:%M}")
    for text in said:
        sheet.pill(fitted(text, 30), EDGE, INK, AMBER)
        sheet.y += 80


def _way_in(sheet: Sheet, entrance: Entrance) -> None:
    top, x = sheet.y, MARGIN
    if entrance.link:
        sheet.pen.rounded_rectangle((EDGE, top, EDGE + _QR_SIDE + 32, top + _QR_SIDE + 32), 28, WHITE)
        code = _qr(entrance.link)
        inset = 16 + (_QR_SIDE - code.width) // 2
        sheet.image.paste(code, (EDGE + inset, top + inset))
        x = EDGE + _QR_SIDE + 76
    width = WIDTH - EDGE - x
    first, second = entrance.steps
    sheet.write(fitted(first.zh, 42, width=width), INK, x=x, gap=8, bold=True)
    sheet.write(fitted(first.en, 28, width=width), GREY, x=x)
    sheet.write(fitted(entrance.account, 34, 2, width), LIGHT_TEAL, x=x, gap=18, bold=True)
    sheet.write(fitted(both(second), 28, width=width), GREY, x=x, gap=26)
    sheet.y += 12
    sheet.pill(fitted(entrance.code, 44, width=width - 66), x, INK, AMBER, bold=True)
    sheet.y = max(sheet.y + 84, top + _QR_SIDE + 32 if entrance.link else 0)
    footer = fitted("一对一练习，群里看不到你的回答 · The group never sees your answers", 26)
    sheet.write(footer, GREY, x=(WIDTH - footer.width) // 2, gap=40)
    sheet.y += 48


def _qr(link: str) -> Image.Image:
    """With a whole number of pixels to a module, so that it survives a chat's compression."""
    code, content = segno.make_qr(link, error="m"), io.BytesIO()
    modules, _ = code.symbol_size(border=2)
    code.save(content, kind="png", scale=_QR_SIDE // modules, border=2, dark=INK)
    return Image.open(content).convert("RGB")
