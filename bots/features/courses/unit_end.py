"""A passed check ends its unit, with a picture to share. Like a poster, that is always in both languages."""

import asyncio
from datetime import date

from babel.dates import format_date

from bots.base.messages import Picture
from bots.base.rich_text import bold, fill, lines
from bots.chat import drawing, next_steps
from bots.chat.conversation import Conversation
from bots.chat.drawing import EDGE, MARGIN, WIDTH, Sheet, both, fitted
from bots.chat.events import SceneFinished
from tutor.profile.course_path import Place, ahead, places

_PHRASES_SHOWN = 3
_DOT = 34


async def celebrate(chat: Conversation, finished: SceneFinished) -> None:
    _, scene_id = chat.gettext, finished.scene.scene_id
    if not (finished.summary.passed and (course := chat.services.catalogue.course_of.get(scene_id))):
        return
    at = await next_steps.standpoint(chat, finished)
    if not (place := next((each for each in places(course, at.profile) if each.check == scene_id), None)):
        return
    is_last = place.number == len(course.units) and not ahead(course, at.profile, at.level)
    heading = _("🏆 That was the last unit of {course}!") if is_last else _("🎉 Unit {number} of {course} is done!")
    text = lines(
        fill(heading, course=bold(course.title.say(chat.language)), number=place.number),
        place.unit.can_do.say(chat.language),
    )
    drawn = await asyncio.to_thread(draw, place, next_steps.today(chat)) if chat.abilities.pictures else None
    chat.tell(text, picture=Picture(content=drawn) if drawn else None)


def draw(place: Place, day: date) -> bytes:
    """It names nobody and shows no error."""
    sheet = Sheet()
    _heading(sheet, place)
    _achievement(sheet, place)
    _way_so_far(sheet, place, day)
    return sheet.as_png()


def _heading(sheet: Sheet, place: Place) -> None:
    unit, width = place.unit, WIDTH - 2 * MARGIN - 230
    title, subtitle = fitted(unit.title.say("zh"), 96, 2, width), fitted(unit.title.en, 48, 2)
    sheet.pen.rectangle((0, 0, WIDTH, 400 + title.height + subtitle.height), drawing.TEAL)
    sheet.pen.ellipse((WIDTH - 420, -150, WIDTH + 120, 390), drawing.LIGHT_TEAL)
    sheet.medal()
    number = place.number
    sheet.write(fitted(f"第 {number} 单元通关 · Unit {number} passed", 36), drawing.AMBER, gap=80, bold=True)
    sheet.write(fitted(f"{both(place.course.title)} · {unit.level}", 32, width=width), drawing.MIST, gap=4)
    sheet.write(title, drawing.WHITE, gap=56, bold=True)
    sheet.write(subtitle, drawing.WHITE)
    sheet.y += 60


def _achievement(sheet: Sheet, place: Place) -> None:
    unit, inside = place.unit, WIDTH - 2 * MARGIN - 72
    chinese, english = fitted(unit.can_do.zh, 44, 3), fitted(unit.can_do.en, 32, 3)
    label = fitted("这一单元的句子 · From this unit", 28)
    said = [(fitted(each.en, 40, 3, inside), fitted(each.zh, 28, 2, inside)) for each in unit.phrases[:_PHRASES_SHOWN]]
    bottom = sheet.y + chinese.height + english.height + label.height + 146
    bottom += sum(en.height + zh.height + 64 for en, zh in said)
    sheet.pen.rounded_rectangle((EDGE, sheet.y, WIDTH - EDGE, bottom), 36, drawing.WHITE)
    sheet.write(chinese, drawing.INK, gap=48, bold=True)
    sheet.write(english, drawing.GREY, gap=10)
    sheet.write(label, drawing.LIGHT_TEAL, gap=40, bold=True)
    for en, zh in said:
        top, right = sheet.y + 20, MARGIN + max(en.width, zh.width) + 72
        box = (MARGIN, top, right, top + en.height + zh.height + 44)
        sheet.pen.rounded_rectangle(box, 32, drawing.BUBBLE, corners=(False, True, True, True))
        sheet.write(en, drawing.INK, x=MARGIN + 36, gap=40)
        sheet.write(zh, drawing.GREY, x=MARGIN + 36)
        sheet.y += 24
    sheet.y = bottom


def _way_so_far(sheet: Sheet, place: Place, day: date) -> None:
    units, y = places(place.course, place.profile), sheet.y + 96
    left, right = MARGIN + _DOT, WIDTH - MARGIN - _DOT
    pitch = (right - left) / max(len(units) - 1, 1)
    sheet.pen.line((left, y, left + pitch * (len(units) - 1), y), drawing.MIST, 8)
    for number, each in enumerate(units, 1):
        centre, radius = (left + pitch * (number - 1), y), min(_DOT, pitch * 0.45)
        paint, ink = (drawing.TEAL, drawing.WHITE) if each.is_passed else (drawing.MIST, drawing.GREY)
        if number == place.number:
            paint, ink, radius = drawing.AMBER, drawing.INK, radius * 1.25
        sheet.pen.circle(centre, radius, paint)
        sheet.pen.text(centre, str(number), ink, drawing.font(round(radius)), "mm")
    sheet.y = y + 76
    sheet.sign(format_date(day, "long", "zh"))
