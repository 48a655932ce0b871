"""How a part of the product outside the scene itself, such as classes or review, plugs into the pipeline."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from aiohttp import web

from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.services import Services
from storage.db.database import Effect
from storage.queue.errands import Errand

ErrandRunner = Callable[[Services, Errand], Awaitable[Effect | None]]
"""Does the slow work, which may be repeated, and returns the writes, which happen exactly once."""


@dataclass(frozen=True)
class Duty:
    """Run by every worker, again and again, so it must be safe to run twice at once."""

    run: Callable[[Services], Awaitable[None]]
    pause_seconds: float


@dataclass(frozen=True)
class Feature:
    commands: tuple[Command, ...] = ()
    intercept: Callable[[Conversation], Awaitable[bool]] | None = None
    """Sees each message before the router, and returns True if it has dealt with it."""
    after_turn: Callable[[Conversation], Awaitable[None]] | None = None
    """Sees each turn before its commit. The learner is waiting, so slow work belongs in an errand."""
    errands: dict[str, ErrandRunner] = field(default_factory=dict)
    """By kind."""
    duties: tuple[Duty, ...] = ()
    routes: Callable[[Services], list[web.RouteDef]] | None = None
