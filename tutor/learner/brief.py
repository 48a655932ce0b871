"""What a scene is told about its learner. Its size does not depend on how long they have been learning."""

from scenarios.terms import ErrorType, Value

MAX_WEAK_POINTS = 2
MAX_DUE_WORDS = 3


class Brief(Value):
    weak_points: tuple[ErrorType, ...] = ()
    due_words: tuple[str, ...] = ()
    detours: tuple[str, ...] = ()
    """The keys of the follow-ups and the surprise that call for those forms or words."""
    memories: tuple[str, ...] = ()
    """Most useful first. They are for the coach: the role is a stranger, and never sees them."""
