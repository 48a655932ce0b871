"""Draws the cards. Like a poster, each is in both languages, since whoever it is forwarded to may read either."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from babel.dates import format_date

from bots.chat import drawing
from bots.chat.drawing import COLUMN, EDGE, MARGIN, WIDTH, Sheet, fitted
from bots.features.classroom.cards import CheckIn, Week
from bots.features.classroom.reports import Entry, Status
from bots.features.classroom.reports.periods import WEEK
from bots.features.classroom.reports.phrases import say_duration

MAX_PIECES_SHOWN = 10

_BESIDE_MEDAL = COLUMN - 230
_ROW = 112
_DONE = {Status.ON_TIME: "已完成 Done", Status.LATE: "已补交 Late"}

Figure = tuple[str, str, str]
"""A number, and what it is in Chinese and in English."""


def draw(card: CheckIn | Week) -> bytes:
    sheet = Sheet()
    if isinstance(card, CheckIn):
        _check_in(sheet, card)
    else:
        _week(sheet, card)
    return sheet.as_png()


def _check_in(sheet: Sheet, card: CheckIn) -> None:
    day = card.days[-1]
    _heading(sheet, "英语口语打卡 · Checked in", card)
    sheet.medal()
    chinese, english = fitted(card.title.say("zh"), 60, 2), fitted(card.title.en if card.title.zh else None, 36, 2)
    bottom = sheet.y + chinese.height + english.height + 380
    sheet.pen.rounded_rectangle((EDGE, sheet.y, WIDTH - EDGE, bottom), 36, drawing.WHITE)
    sheet.write(fitted("完成了 · Finished", 28), drawing.LIGHT_TEAL, gap=44, bold=True)
    sheet.write(chinese, drawing.INK, gap=6, bold=True)
    sheet.write(english, drawing.GREY)
    figures = [
        (str(len(card.days)), "累计打卡", "Check-ins"),
        *_effort(card.spoken_seconds, card.words_read, card.turns),
    ]
    _figures(sheet, figures, top=sheet.y + 36)
    sheet.y = bottom
    _days(sheet, day - timedelta(day.weekday()), card.days)
    sheet.sign(format_date(day, "long", "zh"))


def _week(sheet: Sheet, card: Week) -> None:
    entries, (first, last) = card.entries, (card.period.first, card.period.last)
    done, shown = sum(each.is_done for each in entries), entries[-MAX_PIECES_SHOWN:]
    _heading(sheet, "英语口语周报 · My week of English", card)
    if done == len(entries):
        sheet.medal()
    left_out = len(entries) - len(shown)
    bottom = sheet.y + 320 + _ROW * len(shown) + 56 * bool(left_out)
    sheet.pen.rounded_rectangle((EDGE, sheet.y, WIDTH - EDGE, bottom), 36, drawing.WHITE)
    effort = _effort(
        sum(each.effort.spoken_seconds for each in entries),
        sum(each.figures.words_read for each in entries),
        sum(each.effort.turns for each in entries),
    )
    _figures(sheet, [(f"{done}/{len(entries)}", "完成作业", "Work done"), *effort], top=sheet.y + 48)
    sheet.y += 24
    if left_out:
        sheet.write(fitted(f"此前还有 {left_out} 项 · {left_out} earlier", 28), drawing.GREY, gap=16)
    for entry in shown:
        _piece(sheet, entry)
    sheet.y = bottom
    _days(sheet, first, card.days)
    sheet.sign(f"{format_date(first, 'M月d日', 'zh')} – {format_date(last, 'M月d日', 'zh')}")


def _heading(sheet: Sheet, kind: str, card: CheckIn | Week) -> None:
    name = fitted(card.name, 104, 2, _BESIDE_MEDAL)
    sheet.pen.rectangle((0, 0, WIDTH, 400 + name.height), drawing.TEAL)
    sheet.pen.ellipse((WIDTH - 420, -150, WIDTH + 120, 390), drawing.LIGHT_TEAL)
    sheet.write(fitted(kind, 36, width=_BESIDE_MEDAL), drawing.AMBER, gap=80, bold=True)
    sheet.write(name, drawing.WHITE, gap=24, bold=True)
    sheet.write(fitted(card.class_name, 36), drawing.MIST)
    sheet.y += 64


def _effort(seconds: int, words: int, turns: int) -> list[Figure]:
    """Two at most, and no zero."""
    known = (
        (seconds, (say_duration(seconds), "开口时长", "Time spoken")),
        (words, (str(words), "朗读词数", "Words read")),
        (turns, (str(turns), "回答次数", "Answers")),
    )
    return [figure for amount, figure in known if amount][:2]


def _figures(sheet: Sheet, figures: Sequence[Figure], top: int) -> None:
    width = (COLUMN + 20) // len(figures) - 20
    for at, (number, chinese, english) in enumerate(figures):
        left = MARGIN + at * (width + 20)
        sheet.pen.rounded_rectangle((left, top, left + width, top + 220), 28, drawing.BUBBLE)
        sheet.y = top + 16
        for text, size, colour in ((number, 72, drawing.TEAL), (chinese, 30, drawing.INK), (english, 24, drawing.GREY)):
            block = fitted(text, size, width=width - 24)
            sheet.write(block, colour, x=left + (width - block.width) // 2, bold=text is number)
    sheet.y = top + 220


def _piece(sheet: Sheet, entry: Entry) -> None:
    top, piece = sheet.y, entry.piece
    label = fitted(_DONE.get(entry.status) or ("待完成 To do" if entry.is_open else "未完成 Not done"), 26)
    left = WIDTH - MARGIN - label.width - 36
    mark = "" if entry.teachers_mark is None else f" · 老师评分 Teacher's mark {entry.teachers_mark}"
    sheet.write(fitted(piece.title.say("zh"), 34, width=left - MARGIN - 24), drawing.INK, gap=14)
    sheet.write(fitted(format_date(piece.day, "M月d日 EEE", "zh") + mark, 24), drawing.GREY)
    sheet.y = top + 30
    sheet.pill(label, left, *((drawing.WHITE, drawing.TEAL) if entry.is_done else (drawing.INK, drawing.AMBER)))
    sheet.y = top + _ROW


def _days(sheet: Sheet, first: date, ticked: Collection[date]) -> None:
    y, pitch = sheet.y + 100, (COLUMN - 88) // (WEEK - 1)
    for at in range(WEEK):
        day, x = first + timedelta(at), MARGIN + 44 + at * pitch
        if day in ticked:
            sheet.tick(x, y, 44)
        else:
            sheet.pen.circle((x, y), 44, outline=drawing.MIST, width=4)
            sheet.pen.text((x, y), str(day.day), drawing.GREY, drawing.font(30), "mm")
        name = f"{format_date(day, 'EEEEE', 'zh')} {format_date(day, 'EEE', 'en')}"
        sheet.pen.text((x, y + 78), name, drawing.GREY, drawing.font(24), "mm")
    sheet.y = y + 136
