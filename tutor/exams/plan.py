"""What to practise on each of the days before an exam."""

from collections.abc import Mapping

from scenarios.schema import Exam
from tutor.exams.formats import FORMATS, WHOLE

LAST_STRETCH = 14
_MOCK_EVERY, _MOCK_EVERY_AT_THE_END = 7, 3
_LAST_MOCK = 2
"""Days before the exam. The eve is for something light."""


def _part_for(exam: Exam, days_left: int, done: Mapping[int, float], *, is_rested: bool) -> int:
    """`done` is how fully each part was done at its last try. Every other day goes to the weakest, if known."""
    parts = list(FORMATS[exam].parts)
    interval = _MOCK_EVERY_AT_THE_END if days_left <= LAST_STRETCH else _MOCK_EVERY
    if WHOLE not in done or (is_rested and (days_left - _LAST_MOCK) % interval == 0):
        return WHOLE
    if days_left < _LAST_MOCK:
        return parts[0]
    if not done.keys() >= set(parts):
        return parts[-days_left % len(parts)]
    weakest = min(parts, key=done.__getitem__)
    return weakest if days_left % 2 else parts[-days_left // 2 % len(parts)]


def parts_ahead(exam: Exam, days_left: int, done: Mapping[int, float]) -> list[int]:
    """One for each day from today. It begins with a mock if there has been none, and no two mocks come together."""
    parts: list[int] = []
    for left in range(days_left, 0, -1):
        so_far = {WHOLE: 0.0, **done} if parts else done
        parts.append(_part_for(exam, left, so_far, is_rested=parts[-1:] != [WHOLE]))
    return parts
