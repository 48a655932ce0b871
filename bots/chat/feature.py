"""How a part of the product, such as classes or review, plugs into the pipeline."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from bots.chat.command import Command
from bots.chat.conversation import Conversation, E, Listener, Reader, SmallTalk, Spotter
from bots.chat.events import Event
from bots.chat.services import Services
from storage.db.database import Effect
from storage.queue.errands import Errand
from tutor.lesson.requests import Request

ErrandRunner = Callable[[Services, Errand], Awaitable[Effect | None]]
"""Does the slow work, which may be repeated, and returns the writes, which happen exactly once."""
Taker = Callable[[Conversation], Awaitable[bool]]
"""Returns True if it has dealt with the message."""


@dataclass(frozen=True)
class Duty:
    """Run by every worker, again and again, so it must be safe to run twice at once."""

    run: Callable[[Services], Awaitable[None]]
    pause_seconds: float


def on(event: type[E], listener: Listener[E]) -> tuple[type[Event], Listener[Any]]:
    return event, listener


@dataclass(frozen=True)
class Feature:
    commands: tuple[Command[Conversation], ...] = ()
    requests: tuple[Request, ...] = ()
    """How people ask for those commands in plain words, read by `requests_of`."""
    readers: Mapping[str, Reader] = field(default_factory=dict)
    """By a request's call, where its argument is more than free text."""
    spotters: Mapping[str, Spotter] = field(default_factory=dict)
    """By a request's call, where its form or what came just before can show it for certain. Asked before phrasings."""
    small_talk: SmallTalk | None = None
    """For one feature only: takes words outside a scene that ask for nothing. True if it has answered them."""
    gate: Taker | None = None
    """Sees a message before it is admitted."""
    intercept: Taker | None = None
    """Takes a message that is its own, such as a voice note during its drill. No two may want the same one."""
    listeners: tuple[tuple[type[Event], Listener[Any]], ...] = ()
    """Each made by `on`."""
    errands: dict[str, ErrandRunner] = field(default_factory=dict)
    """By kind."""
    duties: tuple[Duty, ...] = ()
    routes: Callable[[Services], list[web.RouteDef]] | None = None


class Features:
    """All of them, as tables. Their order means nothing."""

    def __init__(self, *features: Feature) -> None:
        self.each = features
        self.commands = {command.name: command for feature in features for command in feature.commands}
        self.requests = tuple(request for feature in features for request in feature.requests)
        self.learners_requests = tuple(request for request in self.requests if not request.teachers)
        self.readers = {call: reader for feature in features for call, reader in feature.readers.items()}
        self.spotters = {call: spotter for feature in features for call, spotter in feature.spotters.items()}
        self.small_talk = next((feature.small_talk for feature in features if feature.small_talk), None)
        self.gates = [feature.gate for feature in features if feature.gate]
        self.intercepts = [feature.intercept for feature in features if feature.intercept]
        self.errands = {kind: runner for feature in features for kind, runner in feature.errands.items()}
        self.duties = [duty for feature in features for duty in feature.duties]
        listeners = defaultdict(list)
        for event, listener in (pair for feature in features for pair in feature.listeners):
            listeners[event].append(listener)
        self.listeners: Mapping[type[Event], Sequence[Listener[Any]]] = dict(listeners)

    def routes(self, services: Services) -> list[web.RouteDef]:
        return [route for feature in self.each if feature.routes for route in feature.routes(services)]


@dataclass(frozen=True, kw_only=True)
class Runtime(Services):
    """What the pipeline works with. A feature is handed it as `Services`, and so knows of no other."""

    features: Features
