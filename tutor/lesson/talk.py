"""What an open stage keeps between turns, and what an engine offers to say next in one."""

from scenarios.schema import Task
from scenarios.terms import Level, Text, Value


class Talk(Value):
    question: Task | None = None
    """The one that is waiting for an answer, unless that is the stage's own. A model makes its own up."""
    asked: tuple[str, ...] = ()
    """The latest questions, so that none comes twice."""
    denied: tuple[str, ...] = ()
    """Words for what the learner does not have, do or like."""
    answers: int = 0
    """In a free talk, all of them; otherwise those at this stage."""
    stuck: int = 0
    """Messages in a row that needed help."""
    part: str | None = None
    """Whom the partner is playing, in a situation that the learner asked to practise."""
    situation: str | None = None


class Response(Value):
    """The policy chooses which parts are said."""

    reaction: Text | None = None
    question: Task | None = None
    """None if the engine has no more."""
    name: str | None = None
    """The question's, before a word of the learner's was put into it."""
    topic: str | None = None
    """The stage that the question belongs to, in a free talk."""
    is_goodbye: bool = False
    lacks_topic: bool = False
    """The engine has no questions on the subject that was asked for."""
    denied: tuple[str, ...] = ()
    part: str | None = None
    situation: str | None = None
    by_model: bool = False


def name_of(question: Task) -> str:
    """Its easiest wording, which stands for it at every level."""
    return question.line(Level.A1).en
