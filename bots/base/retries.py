"""How soon, and how often, work that has failed is tried again.

The attempts are counted in the work's own row, so a retry outlasts the process. Being told to wait is no failure.
"""

from dataclasses import dataclass
from datetime import timedelta

_MOST_DOUBLINGS = 20
"""Work that is never given up would otherwise overflow a timedelta."""


@dataclass(frozen=True)
class RetryPolicy:
    """The wait doubles with each attempt. Attempts are numbered from 1."""

    first_wait: timedelta
    longest_wait: timedelta = timedelta.max
    attempts: int | None = None
    """None for work that is tried until it expires."""

    def allows(self, attempt: int) -> bool:
        return self.attempts is None or attempt <= self.attempts

    def wait_after(self, attempt: int) -> timedelta:
        return min(self.first_wait * (1 << min(attempt - 1, _MOST_DOUBLINGS)), self.longest_wait)


TURN = RetryPolicy(timedelta(seconds=0.5), attempts=5)
"""Then the message is set aside."""
ERRAND = RetryPolicy(timedelta(seconds=10), attempts=8)
REPLY = RetryPolicy(timedelta(seconds=1), longest_wait=timedelta(minutes=5), attempts=5)
"""Only failures of an unknown kind use these up. A rate limit or an outage is waited out, however long it lasts."""
CLASS_POST = RetryPolicy(timedelta(seconds=2), longest_wait=timedelta(minutes=5))
