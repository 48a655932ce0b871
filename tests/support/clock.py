from datetime import UTC, datetime, timedelta


class Clock:
    """Time that moves only when a test says so."""

    def __init__(self):
        self._now = datetime(2030, 3, 4, 9, tzinfo=UTC)

    def __call__(self):
        return self._now

    def advance(self, **amount):
        self._now += timedelta(**amount)
