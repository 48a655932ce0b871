"""One turn's view of a chat. Commands change it freely: nothing is stored until the pipeline commits it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, TypeVar

from bots.base.locales import translator
from bots.base.messages import Choices, Form, Incoming, Kind, Outgoing
from bots.base.rich_text import Rich, rich
from bots.chat.command import Command
from bots.chat.events import Event
from bots.chat.question import LONG_PAUSE, Entry, Question, YesOrNo, read_question
from bots.chat.replies import Reply
from bots.chat.services import Services
from bots.chat.state import State
from scenarios.schema import Scene
from scenarios.terms import Language, Level
from storage.chat.checkpoints import TurnSaver
from storage.db.database import Effect
from storage.learner.learners import VoiceReplies
from storage.queue import errands
from storage.queue.inbox import Claim
from tutor.lesson.requests import Request, Wish
from tutor.lesson.state import Lesson
from tutor.speech import Heard

E = TypeVar("E", bound=Event)
Listener = Callable[["Conversation", E], Awaitable[None]]
Spotter = Callable[["Conversation", str], Awaitable[bool]]
Reader = Callable[["Conversation", str], Awaitable[str]]
"""Finds a request's argument in some words. Empty if there is none."""
SmallTalk = Callable[["Conversation", str], Awaitable[bool]]


class Hooks(Protocol):
    """What the features add to a turn, as wiring hands it down."""

    commands: dict[str, Command["Conversation"]]
    requests: tuple[Request, ...]
    learners_requests: tuple[Request, ...]
    readers: dict[str, Reader]
    spotters: dict[str, Spotter]
    small_talk: SmallTalk | None
    listeners: Mapping[type[Event], Sequence[Listener[Any]]]


@dataclass(frozen=True)
class OpenScene:
    scene: Scene
    lesson: Lesson

    def is_above(self, level: Level | None) -> bool:
        return level is not None and level.rank < max(self.lesson.level.rank, self.scene.easiest_level.rank)


@dataclass(frozen=True)
class SpokenTurn:
    """A voice note that was played as a turn, and so is to be appraised."""

    lesson: Lesson
    heard: Heard
    expected: tuple[str, ...]


class Conversation:
    def __init__(self, services: Services, claim: Claim, hooks: Hooks) -> None:
        self.services = services
        self.claim = claim
        self.commands = hooks.commands
        self.hooks = hooks
        self.channel = services.channels[claim.thread.channel]
        self.abilities = self.channel.abilities
        self.incoming = Incoming.model_validate(claim.message)
        self.learner = claim.learner
        self.player = claim.learner.child_name
        """On a shared phone, the child whose turn it is once this one ends."""
        self.thread = claim.thread
        self.state = State(claim.thread.kept)
        self.asked = _still_open(claim)
        """The question that this message may answer."""
        self.question: Question | None = None
        """The question that the next message may answer."""
        self.is_answering = False
        """Whether this message is the rest of a command that asked for it."""
        self.wish: Wish | None = None
        """Set if the command that is running was asked for in plain words."""
        self.open: OpenScene | None = None
        self.saver = TurnSaver(services.database.pool)
        self.has_listened = False
        """Whether this turn has done all that can be done to hear its voice note."""
        self.heard: Heard | None = None
        self.spoken_turn: SpokenTurn | None = None
        self.replies: tuple[Reply, ...] = ()
        self.held_line: Outgoing | None = None
        """The role's next line, while an aside is dealt with."""
        self.effects: tuple[Effect, ...] = ()
        self._events: tuple[Event, ...] = ()

    @property
    def language(self) -> Language:
        return self.learner.language

    @property
    def is_returning(self) -> bool:
        return self.claim.pause >= LONG_PAUSE

    @property
    def has_more_to_do(self) -> bool:
        """Whether the message asks for something else after the command that is running."""
        return self.wish is not None and self.wish.is_followed

    @property
    def does_several_things(self) -> bool:
        """Whether the command that is running is only a part of what the message does."""
        return self.wish is not None and (self.wish.beside_answer or bool(self.wish.others))

    @property
    def is_read_by_model(self) -> bool:
        model = self.services.tutor.engines.model
        return model is not None and not model.is_out

    @property
    def hears_replies(self) -> bool:
        """Whether this turn's lines are said aloud."""
        setting, was_spoken = self.learner.choices.voice_replies, self.incoming.form is Form.VOICE
        is_wanted = setting is VoiceReplies.ALWAYS or (setting is VoiceReplies.MATCHING and was_spoken)
        return is_wanted and self.abilities.voice_format is not None

    def gettext(self, text: str) -> str:
        return translator(self.language)(text)

    def reply(self, reply: Reply) -> None:
        self.replies += (reply,)

    def tell(self, text: Rich | str, choices: Choices = (), **more: Any) -> None:
        self.reply(Outgoing(kind=Kind.NOTICE, body=rich(text), choices=choices, **more))

    def expect(self, command: str, argument: str = "", *, takes_anything: bool = False) -> None:
        """Takes the next message, unless it is a command itself, as the rest of `/command argument`."""
        self.question = Entry(id=self.claim.id, command=command, argument=argument, takes_anything=takes_anything)

    def renew_question(self) -> None:
        """For a message that could not be taken, so that it can be sent again."""
        self.question = None if isinstance(self.asked, YesOrNo) else self.asked

    def on_commit(self, effect: Effect) -> None:
        """Writes that happen exactly when this turn counts."""
        self.effects += (effect,)

    def schedule(self, kind: str, due_at: datetime | None = None, *, key: str = "", **details: Any) -> None:
        """An errand for this learner: at once, unless it has a time."""
        due = due_at or self.services.now()
        self.on_commit(lambda db: errands.schedule(db, self.learner.id, kind, due, key=key, details=details))

    async def emit(self, event: Event) -> None:
        self._events += (event,)
        for listener in self.hooks.listeners.get(type(event), ()):
            await listener(self, event)

    def happened(self, kind: type[E]) -> list[E]:
        """So far in this turn."""
        return [event for event in self._events if isinstance(event, kind)]


def _still_open(claim: Claim) -> Question | None:
    question = read_question(claim.thread.question)
    return question if question and claim.thread.active_at and claim.pause <= question.lifetime else None
