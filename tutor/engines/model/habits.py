"""What one server takes in a request for one model, as learnt from its answers.

A first request holds every switch that turns thinking off, because a refusal is quick and free, whereas thinking is
slow and paid for. Whatever the server refuses is then left out.
"""

import asyncio
import hashlib
import re
import time
from enum import StrEnum
from typing import Any, Protocol

import structlog

from scenarios.terms import Value

ROOMS = (0, 2000, 6000)
"""Tokens that are added to the limit for thinking that cannot be turned off."""
LIFE_SECONDS = 7 * 24 * 3600
"""A server says when it has stopped taking something, but not when it has begun to."""
REREAD_SECONDS = 10

log = structlog.get_logger()


class Option(StrEnum):
    """What a request can do without. When a refusal names several, the first is given up."""

    NO_EFFORT = "reasoning_effort=none"
    LOW_EFFORT = "reasoning_effort=low"
    TEMPLATE_SWITCH = "chat_template_kwargs"
    ENABLE_THINKING = "enable_thinking"
    THINKING = "thinking"
    JSON = "response_format"
    TEMPERATURE = "temperature"
    STREAM_USAGE = "stream_options"
    MAX_TOKENS = "max_tokens"
    """Its stand-in is `max_completion_tokens`, which many servers would silently ignore."""


_EFFORTS = {Option.NO_EFFORT: "none", Option.LOW_EFFORT: "low"}
_SWITCHES = {
    Option.TEMPLATE_SWITCH: {"enable_thinking": False},
    Option.ENABLE_THINKING: False,
    Option.THINKING: {"type": "disabled"},
}
_NAMED_BY = {
    **dict.fromkeys(_EFFORTS, r"reasoning(?!_content)|effort"),
    Option.THINKING: r"\bthinking|思考",
    Option.JSON: r"response.?format|json.(object|mode)",
    Option.STREAM_USAGE: r"stream_options|include_usage",
    Option.MAX_TOKENS: r"^(?=.*max_tokens).*(unsupported|not supported|unrecognized|unknown|not permitted)",
}


class Habits(Value):
    refused: frozenset[Option] = frozenset()
    refused_with_tools: frozenset[Option] = frozenset()
    room: int = 0
    """Above 0 once the model has been seen to think in spite of the switches."""
    unopened: bool | None = None
    """Its thinking has no opening tag, so nothing is shown until the closing one. None until a whole reply tells."""
    since: float = 0

    def options(self, wanted: set[Option], *, tools: bool) -> set[Option]:
        """Those to send, of the ones that a call could use."""
        left = wanted - self.refused - (self.refused_with_tools if tools else set())
        if self.room:  # some servers take "none" for a value that they do not know, and think their hardest
            efforts = [Option.LOW_EFFORT, Option.NO_EFFORT]
        else:  # a low effort contradicts the switch, or even overrides it
            efforts = [Option.NO_EFFORT] if Option.THINKING in left else [Option.NO_EFFORT, Option.LOW_EFFORT]
        return (left - set(_EFFORTS)) | set([effort for effort in efforts if effort in left][:1])

    def found(self, refused: set[Option], *, among: set[Option], tools: bool) -> "Habits":
        """After trying some options. An effort may be refused only beside tools, so that is remembered apart."""
        apart = among & set(_EFFORTS) if tools else set()
        return self.but(
            refused=(self.refused - (among - apart)) | (refused - apart),
            refused_with_tools=(self.refused_with_tools - apart) | (refused & apart),
        )

    def body(self, options: set[Option], temperature: float, max_tokens: int) -> dict[str, Any]:
        room = max(self.room, ROOMS[1]) if Option.LOW_EFFORT in options else self.room
        values = {
            **_EFFORTS,
            **_SWITCHES,
            Option.JSON: {"type": "json_object"},
            Option.TEMPERATURE: temperature,
            Option.STREAM_USAGE: {"include_usage": True},
        }
        return {
            "max_tokens" if Option.MAX_TOKENS in options else "max_completion_tokens": max_tokens + room,
            **{option.partition("=")[0]: value for option, value in values.items() if option in options},
        }

    def changed_like(self, before: "Habits", after: "Habits") -> "Habits":
        """So that calls which learn at the same time lose nothing of each other's."""
        return self.but(
            refused=_changed(self.refused, before.refused, after.refused),
            refused_with_tools=_changed(self.refused_with_tools, before.refused_with_tools, after.refused_with_tools),
            room=max(self.room, after.room),
            unopened=self.unopened if after.unopened is None else self.unopened or after.unopened,
        )


def _changed(options: frozenset[Option], before: frozenset[Option], after: frozenset[Option]) -> frozenset[Option]:
    return (options - (before - after)) | (after - before)


def named_in(refusal: str, sent: set[Option]) -> Option | None:
    return next((each for each in Option if each in sent and re.search(_NAMED_BY.get(each, each), refusal, re.S)), None)


class HabitStore(Protocol):
    """Shared by all processes. It raises nothing, as a call can do without it."""

    async def load(self, server: str) -> Habits | None: ...

    async def save(self, server: str, habits: Habits) -> None: ...


class HabitBook:
    """One server's habits as they stand. Without a store they last as long as the process."""

    def __init__(self, url: str, model: str, store: HabitStore | None) -> None:
        self.clock = time.time
        self._model = model
        self._server = hashlib.sha256(f"{url} {model}".encode()).hexdigest()  # a URL may hold a secret
        self._store = store
        self._habits = Habits()
        self._read_at = 0.0
        self._lock = asyncio.Lock()

    async def current(self) -> Habits:
        async with self._lock:
            if abs(self.clock() - self._read_at) >= REREAD_SECONDS:
                await self._read()
            return self._habits

    async def learn(self, before: Habits, after: Habits) -> None:
        if after != before:
            await asyncio.shield(self._write(before, after))  # the call may be about to be stopped

    async def _read(self) -> None:
        known = (self._store and await self._store.load(self._server)) or self._habits
        self._read_at = self.clock()
        self._habits = known if abs(self.clock() - known.since) < LIFE_SECONDS else Habits()

    async def _write(self, before: Habits, after: Habits) -> None:
        async with self._lock:
            await self._read()
            if (learnt := self._habits.changed_like(before, after)) == self._habits:
                return
            self._habits = learnt.but(since=learnt.since or self.clock())
            refused = sorted(map(str, learnt.refused | learnt.refused_with_tools))
            log.info("a server's habits are learnt", model=self._model, refused=refused, room=learnt.room)
            if self._store:
                await self._store.save(self._server, self._habits)
