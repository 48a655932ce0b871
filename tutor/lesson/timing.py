"""How long someone spoke, and where they stopped."""

from scenarios.terms import Value

LONG_PAUSE = 1.0
"""Seconds. A shorter silence is a breath, or the end of a sentence."""

_FEWEST_SECONDS_FOR_PACE = 5


class Timing(Value):
    seconds: float = 0.0
    """From the first word to the last."""
    pauses: tuple[float, ...] = ()
    """The length of each long one."""

    def __add__(self, other: "Timing") -> "Timing":
        """The time between two notes is the chat's, and so is no pause."""
        return Timing(seconds=self.seconds + other.seconds, pauses=self.pauses + other.pauses)

    def pace(self, words: int) -> int | None:
        """Words a minute, pauses included."""
        return round(60 * words / self.seconds) if self.seconds >= _FEWEST_SECONDS_FOR_PACE else None
