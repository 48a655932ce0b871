"""The progress picture, laid out for a phone."""

from collections import Counter
from datetime import date, timedelta
from io import BytesIO
from itertools import count

from babel.dates import format_skeleton, get_day_names
from PIL import Image, ImageDraw

from bots.base.locales import N_, translator
from bots.chat.drawing import font
from bots.chat.presenting.corrections import error_name
from bots.features.progress.report import Report
from scenarios.terms import ErrorType, Language
from tutor.profile.history import Span

WIDTH, HEIGHT, MARGIN = 1080, 1620, 60
WEEKS = 20
MAX_LISTED = 3

_PAPER, _CARD, _INK, _MUTED, _RULE, _ACCENT = "#f5f3ee", "#ffffff", "#1f2a37", "#667085", "#e7e5df", "#14795a"
_PRACTICE = (_RULE, "#8fd3b6", "#3fa982", _ACCENT)
_TO_COME = "#f7f6f3"
_TYPES = ("#0072b2", "#e69f00", "#cc79a7", "#56b4e9")  # told apart by colour-blind eyes too
_OTHER_TYPES = "#b8bcc4"
_SPANS = {Span.DAY: N_("by day"), Span.WEEK: N_("by week"), Span.MONTH: N_("by month")}
_MOST_DATES = 6
_FEWEST_SLOTS = 5
_MOST_RULES = 4
_BAR_SHARE = 0.68


def draw(report: Report, language: Language) -> bytes:
    """A PNG. It blocks."""
    sheet = _Sheet(report, language)
    sheet.heading(top=50)
    sheet.figures(top=150)
    sheet.calendar(top=345)
    sheet.errors(top=775)
    sheet.habits(top=1340)
    png = BytesIO()
    sheet.image.save(png, "PNG", compress_level=3)
    return png.getvalue()


class _Sheet:
    """Places are in pixels from the top left."""

    def __init__(self, report: Report, language: Language) -> None:
        self.report, self.history, self.language = report, report.history, language
        self.gettext = translator(language)
        self.image = Image.new("RGB", (WIDTH, HEIGHT), _PAPER)
        self._pen = ImageDraw.Draw(self.image)

    def heading(self, top: int) -> None:
        _ = self.gettext
        self._write(MARGIN, top + 40, _("Your progress"), 56)
        aside = " · ".join(filter(None, (self.report.level, self._date(self.history.today, "yMMMd"))))
        self._write(WIDTH - MARGIN, top + 44, aside, 30, _MUTED, anchor="rm")

    def figures(self, top: int) -> None:
        _ = self.gettext
        figures = {
            _("Days in a row"): self.history.streak,
            _("Days practised"): len(self.history.practice),
            _("Scenes played"): self.history.scenes,
            _("Words learned"): self.report.words_learned,
        }
        for place, (label, figure) in enumerate(figures.items()):
            left = MARGIN + place * 245
            self._box(left, top, 225, 170)
            self._write(left + 112, top + 62, str(figure), 68, _ACCENT, anchor="mm")
            self._write(left + 112, top + 130, label, 27, _MUTED, anchor="mm")

    def calendar(self, top: int) -> None:
        _ = self.gettext
        self._card(top, 405, _("Practice days"))
        today, cell, left = self.history.today, 41, MARGIN + 110
        # A newcomer's calendar lies ahead of them: the weeks before they came are not weeks missed.
        began = max(min(self.history.practice), today - timedelta(weeks=WEEKS - 1))
        first = began - timedelta(days=began.weekday())
        for number in range(7 * WEEKS):
            day, (week, weekday) = first + timedelta(days=number), divmod(number, 7)
            colour = _PRACTICE[min(self.history.practice[day], len(_PRACTICE) - 1)] if day <= today else _TO_COME
            self._box(left + week * cell, top + 102 + weekday * cell, cell - 6, cell - 6, colour, radius=7)
            if day.day == 1 or (number == 0 and day.day < 15):
                self._write(left + week * cell + 17, top + 82, self._date(day, "MMM"), 23, _MUTED, anchor="mm")
        for weekday in (0, 2, 4, 6):
            name = get_day_names("abbreviated", locale=self.language)[weekday]
            self._write(MARGIN + 30, top + 120 + weekday * cell, name, 23, _MUTED)

    def errors(self, top: int) -> None:
        _ = self.gettext
        periods = self.history.periods
        self._card(top, 540, " · ".join((_("Errors per 100 words"), _(_SPANS[self.history.span]))))
        if not any(period.errors for period in periods):
            nothing = _("No errors so far") if periods else _("Answer in your own words, and this will fill in")
            self._write(WIDTH / 2, top + 280, nothing, 34, _MUTED, anchor="mm")
            return
        series = self._series()
        for place, (label, colour, _kinds) in enumerate(series):
            row, column = divmod(place, 3)
            self._box(MARGIN + 30 + column * 300, top + 88 + row * 42, 24, 24, colour, radius=5)
            self._write(MARGIN + 66 + column * 300, top + 101 + row * 42, label, 26)
        stacks = [{colour: period.rate(kinds) for _label, colour, kinds in series} for period in periods]
        self._chart(stacks, floor=top + 475, height=250)

    def habits(self, top: int) -> None:
        _ = self.gettext
        profile = self.report.profile
        stopped = [f"✓ {error_name(kind, self.language)}" for kind in profile.stopped]
        working = [error_name(kind, self.language) for kind in profile.weak_points]
        for left, title, listed, colour in (
            (MARGIN, _("Mistakes that have stopped"), stopped, _ACCENT),
            (WIDTH / 2 + 10, _("Working on"), working, _INK),
        ):
            self._box(left, top, WIDTH / 2 - MARGIN - 10, 230)
            self._write(left + 30, top + 44, title, 31)
            if len(listed) > MAX_LISTED:
                listed[MAX_LISTED - 1 :] = [_("and {count} more").format(count=len(listed) - MAX_LISTED + 1)]
            for row, text in enumerate(listed or [_("None yet")]):
                self._write(left + 30, top + 100 + row * 44, text, 29, colour if listed else _MUTED)

    def _series(self) -> list[tuple[str, str, list[ErrorType]]]:
        """The commonest types, each with its label and colour, and then the rest together."""
        _ = self.gettext
        totals = sum((period.errors for period in self.history.periods), Counter[ErrorType]())
        kinds = [kind for kind, _count in totals.most_common()]
        named = [(error_name(kind, self.language), colour, [kind]) for kind, colour in zip(kinds, _TYPES, strict=False)]
        return named + ([(_("Other errors"), _OTHER_TYPES, rest)] if (rest := kinds[len(_TYPES) :]) else [])

    def _chart(self, stacks: list[dict[str, float]], floor: int, height: int) -> None:
        """A bar for each period, of its rates by colour."""
        left, right, highest = MARGIN + 80, WIDTH - MARGIN - 30, max(sum(each.values()) for each in stacks)
        slot, scale = (right - left) / max(len(stacks), _FEWEST_SLOTS), height / max(highest, 1)
        steps = (first * 10**power for power in count() for first in (1, 2, 5))
        for rate in range(0, int(highest) + 1, next(step for step in steps if step * _MOST_RULES >= highest)):
            self._pen.line((left, floor - rate * scale, right, floor - rate * scale), _RULE, 2)
            self._write(left - 12, floor - rate * scale, str(rate), 22, _MUTED, anchor="rm")
        dated = range(len(stacks) - 1, -1, -(1 + (len(stacks) - 1) // _MOST_DATES))
        skeleton = "yM" if self.history.span is Span.MONTH else "MMMd"
        for place, (stack, period) in enumerate(zip(stacks, self.history.periods, strict=True)):
            middle, half, base = left + (place + 0.5) * slot, slot * _BAR_SHARE / 2, float(floor)
            for colour, share in stack.items():
                if share:
                    self._pen.rectangle((middle - half, base - share * scale, middle + half, base), colour)
                    base -= share * scale
            self._write(middle, base - 18, f"{sum(stack.values()):.0f}", 24, anchor="mm")
            if place in dated:
                self._write(middle, floor + 28, self._date(period.start, skeleton), 23, _MUTED, anchor="mm")

    def _card(self, top: int, height: int, title: str) -> None:
        self._box(MARGIN, top, WIDTH - 2 * MARGIN, height)
        self._write(MARGIN + 30, top + 44, title, 31)

    def _box(self, left: float, top: float, width: float, height: float, colour: str = _CARD, radius: int = 22) -> None:
        self._pen.rounded_rectangle((left, top, left + width, top + height), radius, colour)

    def _write(self, x: float, y: float, text: str, size: int, colour: str = _INK, anchor: str = "lm") -> None:
        self._pen.text((x, y), text, colour, font(size), anchor)

    def _date(self, day: date, skeleton: str) -> str:
        return format_skeleton(skeleton, day, locale=self.language)
