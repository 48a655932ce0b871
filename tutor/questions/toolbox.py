"""The tools that a model may use to answer a question, and the limits on them."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import structlog

MAX_TOOLS = 16
MAX_DESCRIPTION_CHARACTERS = 600
MAX_ARGUMENT_CHARACTERS = 2000
MAX_RESULT_CHARACTERS = 4000
CALL_SECONDS = 10.0

_LONGEST_NAME = 60

log = structlog.get_logger()


class ToolError(Exception):
    """Why a call failed, worded for the model. It may quote the learner, so it is never logged."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    run: Callable[[dict[str, Any]], Awaitable[str]]
    """Checks the arguments against the schema first. Raises ToolError."""


class ToolServer(Protocol):
    name: str

    async def tools(self, *, try_again: bool) -> list[Tool]:
        """Empty while it is down. One that would not start is left alone, unless `try_again`."""

    async def aclose(self) -> None: ...


@dataclass(frozen=True)
class Offer:
    """The tools of one question, by the names that the model knows them by."""

    tools: dict[str, Tool]
    call_seconds: float

    @property
    def described(self) -> list[dict[str, Any]]:
        return [
            {
                "type": "function",
                "function": {
                    "name": name,
                    "description": tool.description[:MAX_DESCRIPTION_CHARACTERS],
                    "parameters": tool.schema,
                },
            }
            for name, tool in self.tools.items()
        ]

    async def call(self, name: str, arguments: str) -> str:
        """The result, or what went wrong: either way the model can carry on."""
        try:
            result = await self._run(name, arguments) or "The tool returned no text."
        except ToolError as error:
            log.info("a tool call failed", tool=name if name in self.tools else None)
            result = f"Error: {error}"
        return result if len(result) <= MAX_RESULT_CHARACTERS else f"{result[:MAX_RESULT_CHARACTERS]} [cut short]"

    async def _run(self, name: str, arguments: str) -> str:
        if name not in self.tools:
            raise ToolError(f"there is no such tool; there are: {', '.join(self.tools) or 'none'}")
        if len(arguments) > MAX_ARGUMENT_CHARACTERS:
            raise ToolError(f"the arguments are longer than {MAX_ARGUMENT_CHARACTERS} characters")
        try:
            parsed = json.loads(arguments or "{}")
        except (ValueError, RecursionError):
            parsed = None
        if not isinstance(parsed, dict):
            raise ToolError("the arguments are not one JSON object")
        try:
            async with asyncio.timeout(self.call_seconds):
                return await self.tools[name].run(parsed)
        except TimeoutError:
            raise ToolError(f"the tool did not answer within {self.call_seconds:g} seconds") from None


class Toolbox:
    def __init__(self, servers: Sequence[ToolServer] = (), call_seconds: float = CALL_SECONDS) -> None:
        self.servers = servers
        self._call_seconds = call_seconds
        self._left_out = 0

    async def offer(self, *, try_again: bool = False) -> Offer:
        """The first MAX_TOOLS tools of the servers that are up, which are started when first needed."""
        listed = await asyncio.gather(*(server.tools(try_again=try_again) for server in self.servers))
        named: dict[str, Tool] = {}
        for server, tools in zip(self.servers, listed, strict=True):
            for tool in tools:
                name = re.sub(r"[^A-Za-z0-9_-]", "_", f"{server.name}_{tool.name}")[-_LONGEST_NAME:]
                named[f"{name}_{len(named)}" if name in named else name] = tool
        if len(named) - MAX_TOOLS > self._left_out:
            self._left_out = len(named) - MAX_TOOLS
            log.warning("too many MCP tools; choose with a server's `tools`", left_out=list(named)[MAX_TOOLS:])
        return Offer(dict(list(named.items())[:MAX_TOOLS]), self._call_seconds)

    async def aclose(self) -> None:
        await asyncio.gather(*(server.aclose() for server in self.servers))
