"""A learner's mistakes by kind, with those that matter most first."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from scenarios.terms import ErrorType
from tutor.lesson.assessment import Mistake, Severity
from tutor.lesson.state import Correction

_COST = {Severity.BLOCKING: 9, Severity.MEDIUM: 3, Severity.SLIP: 1}
_IN_FOCUS = 2
"""How many times as much a kind counts when it is being practised."""


class Instance(NamedTuple):
    mistake: Mistake
    correction: Correction
    """The sentence that it was made in."""


def by_kind(corrections: Iterable[Correction], focus: Collection[ErrorType] = ()) -> dict[ErrorType, list[Instance]]:
    """Kinds that hid the meaning come first, and then those that were gravest and most frequent."""
    kinds = defaultdict(list)
    for correction in {each.said: each for each in corrections}.values():
        for mistake in correction.mistakes:
            kinds[mistake.type].append(Instance(mistake, correction))

    def importance(kind: ErrorType) -> tuple[bool, int]:
        severities = [each.mistake.severity for each in kinds[kind]]
        cost = sum(_COST[severity] for severity in severities)
        return Severity.BLOCKING in severities, cost * (_IN_FOCUS if kind in focus else 1)

    return {
        kind: sorted(kinds[kind], key=lambda each: -_COST[each.mistake.severity])
        for kind in sorted(kinds, key=importance, reverse=True)
    }
