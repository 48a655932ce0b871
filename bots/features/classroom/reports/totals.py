"""A pupil's total over a period, by the rule that their teacher has chosen."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from bots.base.locales import translator
from bots.features.classroom.reports import Entry, Row, Status
from scenarios.terms import Language
from storage.classroom.classes import TotalRule


@dataclass(frozen=True)
class Total:
    done: int
    due: int
    """Work that is not done counts only once it has closed."""
    spoken_seconds: int
    score: float | None
    """To one decimal place. None until some work has a mark."""

    @property
    def completion(self) -> float | None:
        return self.done / self.due if self.due else None


def total_of(row: Row, rule: TotalRule) -> Total:
    """With their work in a class that they were moved from."""
    entries = (*row.carried, *row.entries.values())
    marked = [(each, each.mark) for each in entries if each.mark is not None]
    done, due = sum(each.is_done for each in entries), sum(each.is_done or not each.is_open for each in entries)
    seconds = sum(each.effort.spoken_seconds for each in entries)
    if not marked:
        return Total(done, due, seconds, None)
    kept = sorted(mark * _percent_kept(each, rule) for each, mark in marked)[min(rule.dropped, len(marked) - 1) :]
    mean, share = Fraction(sum(kept), 100 * 100 * len(kept)), Fraction(rule.completion if due else 0, 100)
    score = rule.out_of * ((1 - share) * mean + share * Fraction(done, due or 1))
    return Total(done, due, seconds, floor(score * 10 + Fraction(1, 2)) / 10)  # a half goes up, as on paper


def say_rule(rule: TotalRule, language: Language) -> str:
    _ = translator(language)
    mixed = _("The total is out of {out_of}: {marks}% for the mean mark, and {completion}% for completion.")
    said = (
        mixed if rule.completion else _("The total is the mean mark, out of {out_of}."),
        _("Late work keeps {late}% of its automatic mark.") if rule.late < 100 else _("Late work loses nothing."),
        _("The lowest marks are left out of the mean: {dropped}.") if rule.dropped else "",
    )
    text = ("" if language == "zh" else " ").join(filter(None, said))
    return text.format(marks=100 - rule.completion, **dict(rule))


def _percent_kept(entry: Entry, rule: TotalRule) -> int:
    return rule.late if entry.status is Status.LATE and entry.teachers_mark is None else 100
