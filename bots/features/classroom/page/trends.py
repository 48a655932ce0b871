"""How one pupil's work has gone, week by week."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from bots.base.locales import N_
from bots.base.times import DAY
from bots.features.classroom.reports import Entry

_MEASURES: dict[str, Callable[[Entry], tuple[int, int]]] = {
    N_("Work done"): lambda entry: (entry.is_done, 1),
    N_("Marks of the work done"): lambda entry: (entry.mark or 0, 100) if entry.is_done else (0, 0),
    N_("Words read right"): lambda entry: (entry.figures.words_read, entry.figures.words),
}
"""So many, of so many."""


@dataclass(frozen=True)
class Trend:
    name: str
    """Untranslated."""
    overall: float
    weeks: dict[date, float]
    """By their Mondays, in order. A week with nothing to measure is left out."""


def trends(entries: Iterable[Entry]) -> list[Trend]:
    """Work that there is still time for says nothing yet."""
    by_week = defaultdict(list)
    for entry in sorted((each for each in entries if each.is_settled), key=lambda each: each.piece.day):
        by_week[entry.piece.day - entry.piece.day.weekday() * DAY].append(entry)
    found = []
    for name, measure in _MEASURES.items():
        sums = {monday: _summed(map(measure, its)) for monday, its in by_week.items()}
        part, whole = _summed(sums.values())
        if whole:
            found.append(Trend(name, part / whole, {monday: some / of for monday, (some, of) in sums.items() if of}))
    return found


def _summed(pairs: Iterable[tuple[int, int]]) -> tuple[int, int]:
    listed = list(pairs)
    return sum(part for part, _whole in listed), sum(whole for _part, whole in listed)
