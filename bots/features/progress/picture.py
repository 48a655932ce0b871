"""The progress picture, laid out for a phone. Importing this loads matplotlib."""

from collections import Counter
from datetime import date, timedelta
from io import BytesIO
from typing import Any

from babel.dates import format_skeleton, get_day_names
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import FancyBboxPatch
from matplotlib.ticker import MaxNLocator

from bots.base.locales import N_, translator
from bots.base.messages import CHINESE_FONT
from bots.chat.presenting.corrections import error_name
from bots.features.progress.report import Report
from scenarios.terms import ErrorType, Language
from tutor.profile.history import Span

WIDTH, HEIGHT, MARGIN = 1080, 1620, 60
WEEKS = 20
MAX_LISTED = 3

_DPI = 72  # a point is then a pixel
_PAPER, _CARD, _INK, _MUTED, _RULE, _ACCENT = "#f5f3ee", "#ffffff", "#1f2a37", "#667085", "#e7e5df", "#14795a"
_PRACTICE = (_RULE, "#8fd3b6", "#3fa982", _ACCENT)
_TO_COME = "#f7f6f3"
_TYPES = ("#0072b2", "#e69f00", "#cc79a7", "#56b4e9")  # told apart by colour-blind eyes too
_OTHER_TYPES = "#b8bcc4"
_SPANS = {Span.DAY: N_("by day"), Span.WEEK: N_("by week"), Span.MONTH: N_("by month")}
_MOST_DATES = 6
_FEWEST_SLOTS = 5


def draw(report: Report, language: Language) -> bytes:
    """A PNG. It blocks, and only one may be drawn at a time."""
    sheet = _Sheet(report, language)
    sheet.heading(top=50)
    sheet.figures(top=150)
    sheet.calendar(top=345)
    sheet.errors(top=775)
    sheet.habits(top=1340)
    png = BytesIO()
    sheet.figure.savefig(png, format="png")
    return png.getvalue()


class _Sheet:
    """Places are in pixels from the top left."""

    def __init__(self, report: Report, language: Language) -> None:
        self.report, self.history, self.language = report, report.history, language
        self.gettext = translator(language)
        self.figure = Figure(figsize=(WIDTH / _DPI, HEIGHT / _DPI), dpi=_DPI, facecolor=_PAPER)
        self._page = self.figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(HEIGHT, 0))
        self._page.set_axis_off()

    def heading(self, top: int) -> None:
        _ = self.gettext
        self._write(MARGIN, top + 40, _("Your progress"), 56)
        aside = " · ".join(filter(None, (self.report.level, self._date(self.history.today, "yMMMd"))))
        self._write(WIDTH - MARGIN, top + 44, aside, 30, _MUTED, ha="right")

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
            self._write(left + 112, top + 62, str(figure), 68, _ACCENT, ha="center")
            self._write(left + 112, top + 130, label, 27, _MUTED, ha="center")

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
                self._write(left + week * cell + 17, top + 82, self._date(day, "MMM"), 23, _MUTED, ha="center")
        for weekday in (0, 2, 4, 6):
            name = get_day_names("abbreviated", locale=self.language)[weekday]
            self._write(MARGIN + 30, top + 120 + weekday * cell, name, 23, _MUTED)

    def errors(self, top: int) -> None:
        _ = self.gettext
        periods = self.history.periods
        self._card(top, 540, " · ".join((_("Errors per 100 words"), _(_SPANS[self.history.span]))))
        if not any(period.errors for period in periods):
            nothing = _("No errors so far") if periods else _("Answer in your own words, and this will fill in")
            self._write(WIDTH / 2, top + 280, nothing, 34, _MUTED, ha="center")
            return
        chart, heights = self._chart(top + 185, 290), [0.0] * len(periods)
        for place, (label, colour, kinds) in enumerate(self._series()):
            rates = [period.rate(kinds) for period in periods]
            chart.bar(range(len(periods)), rates, 0.68, bottom=heights, color=colour)
            heights = [height + rate for height, rate in zip(heights, rates, strict=True)]
            row, column = divmod(place, 3)
            self._box(MARGIN + 30 + column * 300, top + 88 + row * 42, 24, 24, colour, radius=5)
            self._write(MARGIN + 66 + column * 300, top + 101 + row * 42, label, 26)
        for place, height in enumerate(heights):
            chart.text(place, height, f"{height:.0f}", font=_font(24), color=_INK, ha="center", va="bottom")
        chart.set_ylim(0, max(heights) * 1.15)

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

    def _chart(self, top: int, height: int) -> Axes:
        periods, left = self.history.periods, MARGIN + 80
        place = (left / WIDTH, 1 - (top + height) / HEIGHT, (WIDTH - MARGIN - 30 - left) / WIDTH, height / HEIGHT)
        chart = self.figure.add_axes(place, xlim=(-0.6, max(len(periods), _FEWEST_SLOTS) - 0.4), axisbelow=True)
        dated = range(len(periods) - 1, -1, -(1 + (len(periods) - 1) // _MOST_DATES))
        skeleton = "yM" if self.history.span is Span.MONTH else "MMMd"
        chart.set_xticks(dated, [self._date(periods[each].start, skeleton) for each in dated], font=_font(23))
        chart.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        chart.tick_params(length=0, pad=12, labelcolor=_MUTED)
        chart.tick_params("y", labelsize=22)
        chart.grid(axis="y", color=_RULE, linewidth=1.5)
        chart.set_frame_on(False)
        return chart

    def _card(self, top: int, height: int, title: str) -> None:
        self._box(MARGIN, top, WIDTH - 2 * MARGIN, height)
        self._write(MARGIN + 30, top + 44, title, 31)

    def _box(self, left: float, top: float, width: float, height: float, colour: str = _CARD, radius: int = 22) -> None:
        style = f"round,pad=0,rounding_size={radius}"
        self._page.add_artist(FancyBboxPatch((left, top), width, height, style, facecolor=colour, linewidth=0))

    def _write(self, x: float, y: float, text: str, size: int, colour: str = _INK, **placing: Any) -> None:
        self._page.text(x, y, text, font=_font(size), color=colour, va="center", **placing)

    def _date(self, day: date, skeleton: str) -> str:
        return format_skeleton(skeleton, day, locale=self.language)


def _font(size: int) -> FontProperties:
    return FontProperties(fname=CHINESE_FONT, size=size)
