"""What someone asks a model to write, and how that can fail."""

from scenarios.terms import ErrorType, Level, Value

MAX_DRAFTS_A_DAY = 20


class Request(Value):
    wish: str = ""
    """In their own words: the scene that they want, or the change."""
    level: Level = Level.A2
    """For a new scene, unless the wish names another."""
    passage: str = ""
    """In place of a wish: a text to write questions and a role-play on."""
    focus: tuple[ErrorType, ...] = ()


class DeclinedError(Exception):
    """The model found the wish unsuitable or unclear."""


class NoSoundDraftError(Exception):
    """Every draft had faults."""
