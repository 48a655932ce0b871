"""What people may ask for in plain words, and what one message asked for. The tutor carries out neither."""

from scenarios.terms import Named, Text, Value

WHOLE_MESSAGE = "message"


class Place(Named):
    """Where a chat stands."""

    SCENE = "scene"
    TALK = "talk"  # free conversation
    FORM = "form"  # a drill, or a command that has asked for more
    OUTSIDE = "outside"


class Request(Value):
    """One entry of a feature's `requests.yaml`."""

    call: str
    """The command that it runs, with any fixed argument, such as `language zh`."""
    means: Text
    """A few words in the imperative. A model chooses by them, and they are read back."""
    say: tuple[str, ...]
    """Example phrasings, with any argument in braces: `remind me at {8 pm}`."""
    argument: str | None = None
    """What follows the call, as a model is told it. `message` is the whole message."""
    where: frozenset[Place] = frozenset(Place)
    changes: bool = False
    """It changes or deletes something without asking, and so is read back first."""
    back: str | None = None
    """For a change that is made at once: the command that takes it back."""
    teachers: bool = False
    """Only someone who teaches a class can mean it."""


class Wish(Value):
    """A request, as one message made it."""

    call: str
    argument: str = ""
    is_sure: bool = True
    """False if the message may as well be an answer, or mere talk."""
