"""One MCP server as a source of tools: started when needed, and again after it has died."""

import asyncio
import json
import subprocess
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TextIO, cast

import httpx2
import structlog
from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from referencing import Registry
from referencing.exceptions import Unresolvable

from tutor.questions.mcp_config import Address
from tutor.questions.toolbox import Tool, ToolError
from tutor.resources.queues import waiting

START_SECONDS = 120
"""Long, because a command such as `npx` may first download the server."""
MAX_SCHEMA_CHARACTERS = 4000

_MOST_PAGES = 10

log = structlog.get_logger()


class McpServer:
    def __init__(self, name: str, address: Address) -> None:
        self.name = name
        self._address = address
        self._tools: list[Tool] = []
        self._would_not_start = False
        self._settled = asyncio.Event()
        self._hang_up = asyncio.Event()
        self._sessions: set[asyncio.Task[None]] = set()

    async def tools(self, *, try_again: bool) -> list[Tool]:
        if self._would_not_start and not try_again:
            return []
        if not self._sessions or self._hang_up.is_set():
            self._tools, self._settled, self._hang_up = [], asyncio.Event(), asyncio.Event()
            # A task of its own, because the client must be closed by the task that opened it.
            session = asyncio.create_task(self._stay_connected(self._settled, self._hang_up))
            self._sessions.add(session)
            session.add_done_callback(self._sessions.discard)
        with waiting():
            await self._settled.wait()
        return self._tools

    async def aclose(self) -> None:
        self._hang_up.set()
        if not self._settled.is_set():
            for session in self._sessions:
                session.cancel()
        await asyncio.gather(*self._sessions, return_exceptions=True)

    async def _stay_connected(self, settled: asyncio.Event, hang_up: asyncio.Event) -> None:
        try:
            async with asyncio.timeout(START_SECONDS) as starting, _connected(self._address) as client:
                listed = [tool for tool in await _listed(client) if self._is_wanted(tool)]
                starting.reschedule(None)
                self._tools = [_tool(client, tool, hang_up) for tool in listed]
                self._would_not_start = False
                self._report([tool.name for tool in listed])
                settled.set()
                await hang_up.wait()
        except Exception as error:  # transports raise their own errors, often in groups
            if not hang_up.is_set():
                self._would_not_start = not settled.is_set()
                log.warning("an MCP server is down; check its command or url", server=self.name, cause=_kind(error))
        finally:
            hang_up.set()
            settled.set()

    def _is_wanted(self, tool: types.Tool) -> bool:
        if self._address.tools is not None and tool.name not in self._address.tools:
            return False
        hints = tool.annotations
        if self._address.tools is None and hints and (hints.destructive_hint or hints.read_only_hint is False):
            fault = "it changes things, and any learner could have it called; name it in `tools` to allow that"
        else:
            fault = _fault_in(tool.input_schema)
        if fault:
            log.warning("an MCP tool is left out", server=self.name, tool=tool.name, reason=fault)
        return not fault

    def _report(self, offered: list[str]) -> None:
        log.info("an MCP server is connected", server=self.name, tools=offered)
        if missing := [name for name in self._address.tools or () if name not in offered]:
            log.warning("an MCP server lacks some of its `tools`", server=self.name, missing=missing)


@asynccontextmanager
async def _connected(address: Address) -> AsyncIterator[Client]:
    async with AsyncExitStack() as stack:
        if address.command:
            command = StdioServerParameters(
                command=address.command, args=list(address.args), env=address.env, cwd=address.cwd
            )
            # What a server logs may quote a learner, so it stays out of our log.
            transport = stdio_client(command, cast(TextIO, subprocess.DEVNULL))
        elif address.type == "sse":
            transport = sse_client(str(address.url), address.headers)
        else:
            http = await asyncio.to_thread(httpx2.AsyncClient, headers=address.headers, timeout=START_SECONDS)
            transport = streamable_http_client(str(address.url), http_client=await stack.enter_async_context(http))
        yield await stack.enter_async_context(Client(transport, validate_tool_results=False))


async def _listed(client: Client) -> list[types.Tool]:
    tools, cursor = [], None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            break
    return tools


def _fault_in(schema: dict[str, Any]) -> str:
    if len(json.dumps(schema)) > MAX_SCHEMA_CHARACTERS:
        return f"its schema is longer than {MAX_SCHEMA_CHARACTERS} characters"
    try:
        validator_for(schema, Draft202012Validator).check_schema(schema)
    except SchemaError:
        return "its schema is not valid"
    return ""


def _tool(client: Client, tool: types.Tool, hang_up: asyncio.Event) -> Tool:
    async def run(arguments: dict[str, Any]) -> str:
        _check(arguments, tool.input_schema)
        try:
            result = await client.call_tool(tool.name, arguments)
        except Exception as error:
            if isinstance(error, MCPError) and error.code in (types.INVALID_PARAMS, types.INTERNAL_ERROR):
                raise ToolError(error.message) from None
            hang_up.set()  # the next question connects afresh
            raise ToolError("the tool's server failed") from None
        text = "\n".join(part.text for part in result.content if isinstance(part, types.TextContent))
        if result.is_error:
            raise ToolError(text or "the tool failed")
        return text or (json.dumps(result.structured_content, ensure_ascii=False) if result.structured_content else "")

    return Tool(tool.name, tool.description or "", tool.input_schema, run)


def _check(arguments: dict[str, Any], schema: dict[str, Any]) -> None:
    # With an empty registry, no `$ref` is fetched from the network.
    validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())
    try:
        fault = best_match(validator.iter_errors(arguments))
    except (Unresolvable, RecursionError):
        raise ToolError("the tool's schema is broken") from None
    if fault:
        raise ToolError(f"wrong arguments at {fault.json_path}: {fault.message}")


def _kind(error: BaseException) -> str:
    """Never its message, which may hold an address with a key in it."""
    return _kind(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else type(error).__name__
