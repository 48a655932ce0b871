"""What people may ask for in plain words, and what one message asked for. The tutor carries out neither."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator

from scenarios.terms import Named, Text, Value

WHOLE_MESSAGE = "message"
COACH = "ask"
END = "end"
REMARK = "remark"
"""The call for words to the tutor that no command carries out."""
COURTESIES = ("hello", "thanks", "ok", "bye")
_OF_THE_LINE = ("repeat", "skip", "undo", "play")


class Place(Named):
    """Where a chat stands."""

    SCENE = "scene"
    TALK = "talk"  # free conversation
    FORM = "form"  # a drill, or a command that has asked for more
    OUTSIDE = "outside"


def listed(texts: Any) -> Any:
    """A block of text holds several, parted by bars or line breaks."""
    return re.split(r"\s*[|\n]\s*", texts.strip()) if isinstance(texts, str) else texts


class Request(Value):
    """One entry of a feature's `requests.yaml`."""

    call: str
    """The command that it runs, with any fixed argument, such as `language zh`."""
    means: Text
    """A few words in the imperative. A model chooses by them, and they are read back."""
    say: Annotated[tuple[str, ...], BeforeValidator(listed)]
    """Example phrasings, with any argument in braces: `let's talk about {football}`."""
    argument: str | None = None
    """What follows the call, as a model is told it. `message` is the whole message."""
    where: frozenset[Place] = frozenset(Place)
    outside: str | None = None
    """What it comes to when there is no scene, if not the same."""
    changes: bool = False
    """It changes or deletes something without asking, and so is read back first."""
    back: str | None = None
    """For a change that is made at once: the command that takes it back."""
    teachers: bool = False
    """Only someone who teaches a class can mean it."""
    members: bool = False
    """Only someone who has a class, as its pupil or its teacher, can mean it."""
    unasked: bool = False
    """Not worth asking about, as thanks are not: a faint match is passed over, and any other is acted on."""
    harmless: bool = False
    """It changes nothing, as a hint or an answer does not, so a fair likeness is acted on without asking."""
    for_model: bool = False
    """A model, if there is one, always reads it too: a feeling, for one, may be distress."""
    trusted: bool = False
    """Its change loses nothing, so it is not read back if a model is sure of it."""
    local: bool = False
    """It is not offered to a model, whose coach does better."""

    def __hash__(self) -> int:
        """The whole table is a key of caches, at every turn, and its phrasings would take long to hash."""
        return hash(self.call)


class Wish(Value):
    """A request, as one message made it."""

    call: str
    argument: str = ""
    detail: str = ""
    """Without a model: what sort of question or remark it is."""
    terms: tuple[str, ...] = ()
    """Without a model: the words that it is about."""
    is_sure: bool = True
    """False if the message may as well be an answer, mere talk, or another request."""
    or_call: str | None = None
    """That other request."""
    is_harmless: bool = False
    """No reading of it changes anything, and nor is it an answer, so it is granted even in doubt."""
    is_choice: bool = False
    """It takes one of the choices on the screen, and `call` is that one's command."""
    score: float = 1
    """The chance that it is this request."""
    words: str = ""
    """The part of the message that makes it, if not the whole."""
    beside_answer: bool = False
    """The rest of the message was an answer, and has been played."""
    by_model: bool = False
    others: tuple["Wish", ...] = ()
    """What else a model found the message to ask for."""
    is_followed: bool = False
    """Another request comes after it in this turn, so the role does not pick up its thread yet."""

    @staticmethod
    def of_all(wishes: Sequence["Wish"]) -> "Wish":
        """The first, which carries the rest."""
        return wishes[0].but(others=tuple(wishes[1:]))

    @property
    def with_others(self) -> tuple["Wish", ...]:
        return self.but(others=()), *self.others


class Screen(Value):
    """What someone with no scene has in front of them. Only a model reads it."""

    summary: str = ""
    """That of their last scene."""
    given: tuple[str, ...] = ()
    """The English that the tutor gave them in it."""
    text: str = ""
    """What they were shown after that."""
    choices: tuple[tuple[str, str], ...] = ()
    """Each label with its command."""
    turn: int = 0
    answered: str = ""
    """The coach's answer, if it is newer than all this."""
    is_first: bool = False
    courses: tuple[str, ...] = ()
    """A line on each that they could follow."""


class Repertoire(Value):
    """All that one person could ask for, and where they are now."""

    requests: tuple[Request, ...] = ()
    place: Place = Place.SCENE
    has_class: bool = True
    wants_english: bool = False
    """A drill or a test is waiting, where there is no role to say things to in Chinese."""
    scenes: tuple[str, ...] = ()
    """A line on each of the library's that are nearest to the message, for a model to choose by."""
    proposed: str | None = None
    """The command that the tutor has just asked whether to run."""

    @property
    def open(self) -> dict[str, Request]:
        """Those that can be meant here, by their calls."""
        theirs = (each for each in self.requests if self.has_class or not each.members)
        return {each.call: each for each in theirs if self.place in each.where}

    @property
    def for_a_model(self) -> list[Request]:
        """In a scene, it reports a plea as the message's intent instead."""
        as_intents = () if self.place is Place.OUTSIDE else {each.call for each in pleas()}
        return [each for each in self.open.values() if not (each.local or each.call in as_intents)]

    def allows_aside(self, call: str) -> bool:
        """In a scene, what is asked about the role's last line cannot wait until the answer has moved on from it."""
        is_of_the_line = call in _OF_THE_LINE or any(call == each.call for each in pleas())
        return self.place is Place.OUTSIDE or not is_of_the_line

    def changes(self, call: str) -> bool:
        return call in self.open and self.open[call].changes


def read_requests(package: str, name: str = "requests.yaml") -> tuple[Request, ...]:
    entries = yaml.load((files(package) / name).read_text(encoding="utf-8"), yaml.CSafeLoader)
    return tuple(Request(call=call, **entry) for call, entry in entries.items())


@cache
def pleas() -> tuple[Request, ...]:
    """The requests that a lesson answers by itself."""
    return read_requests(__package__, "pleas.yaml")
