"""What stands out in a report: the commonest errors, where people stall, and who may need help."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from bots.features.classroom.reports import Report, Row, Status
from scenarios.terms import ErrorType, Text
from tutor.lesson.coursework import Example, Trouble

MIN_DAYS_UNDONE = 2
MIN_GOALS = 3
MIN_REPEATS = 3

_WEIGHTS = {Trouble.STOPPED: 3, Trouble.STUCK: 2, Trouble.SKIPPED: 2, Trouble.HELPED: 1, Trouble.DROPPED: 1}


@dataclass(frozen=True)
class CommonError:
    type: ErrorType
    learners: int
    examples: tuple[Example, ...]
    """One from each learner, without repeats."""


@dataclass(frozen=True)
class Stall:
    title: Text
    goal: Text
    learners: Counter[Trouble]

    @property
    def weight(self) -> int:
        return sum(_WEIGHTS[trouble] * count for trouble, count in self.learners.items())


@dataclass(frozen=True)
class Concern:
    """Each reason is None where it does not apply."""

    name: str
    opened_none: bool
    undone: tuple[int, int] | None
    """So many of their scenes were missed or left unfinished, of so many."""
    alone: tuple[int, int] | None
    """Only so many of their goals were met alone, of so many."""
    error: tuple[ErrorType, int] | None
    stopped_at: Text | None


def common_errors(report: Report) -> list[CommonError]:
    """The one that most learners made comes first."""
    by_learner = defaultdict(list)
    for row in report.rows:
        for kind, examples in row.errors.items():
            by_learner[kind].append(examples)
    ranked = sorted(by_learner.items(), key=lambda item: (-len(item[1]), -sum(map(len, item[1]))))
    return [CommonError(kind, len(made), tuple(dict.fromkeys(each[-1] for each in made))) for kind, made in ranked]


def stalls(report: Report) -> list[Stall]:
    """The worst first. Someone who meets the same trouble on two days counts once."""
    found: dict[tuple[Text, Text], Counter[Trouble]] = defaultdict(Counter)
    for row in report.rows:
        snags = dict.fromkeys((entry.piece.title, snag) for entry in row.entries.values() for snag in entry.snags)
        for title, snag in snags:
            found[title, snag.goal][snag.trouble] += 1
    return sorted((Stall(*place, learners) for place, learners in found.items()), key=lambda stall: -stall.weight)


def concerns(report: Report) -> list[Concern]:
    """Those who are dropping out come first, then those who struggle most. Work in progress does not count."""
    settled = [
        Row(row.member, {key: each for key, each in row.entries.items() if each.is_settled}) for row in report.rows
    ]
    players = [row for row in settled if row.effort.turns]
    totals = Counter(example.type for row in players for made in row.errors.values() for example in made)

    def stands_out(kind: ErrorType, count: int) -> bool:
        """An error that the others make about as often is the class's weak point, not this learner's."""
        return count * (len(players) - 1) >= 2 * (totals[kind] - count)

    everyone = map(_concern, settled, map(_opened_none, report.rows))
    found = [each for each in everyone if each.undone or each.alone or (each.error and stands_out(*each.error))]
    return sorted(found, key=lambda each: (not each.opened_none, -_share(each.undone, 0), _share(each.alone, 1)))


def _opened_none(row: Row) -> bool:
    return row.statuses.keys() - {Status.OPEN} == {Status.MISSED}


def _concern(row: Row, opened_none: bool) -> Concern:
    stops = [entry.stopped_at for entry in row.entries.values() if entry.stopped_at]
    undone = row.statuses[Status.MISSED] + row.statuses[Status.UNFINISHED]
    due, effort = row.statuses.total(), row.effort
    repeated = ((kind, len(made)) for kind, made in row.errors.items() if len(made) >= MIN_REPEATS)
    return Concern(
        row.name,
        opened_none,
        undone=(undone, due) if opened_none or (undone >= MIN_DAYS_UNDONE and 2 * undone >= due) else None,
        alone=(effort.alone, effort.goals) if effort.goals >= MIN_GOALS and 2 * effort.alone < effort.goals else None,
        error=next(repeated, None),
        stopped_at=stops[-1] if stops else None,
    )


def _share(counts: tuple[int, int] | None, otherwise: float) -> float:
    return counts[0] / counts[1] if counts else otherwise
