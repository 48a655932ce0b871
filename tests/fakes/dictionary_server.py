"""A real MCP server, on standard input or on the loopback port that it is given."""

import asyncio
import os
import sys

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

server = MCPServer("dictionary")
looked_up = []


@server.tool()
def define(word: str) -> str:
    """The meaning of an English word."""
    looked_up.append(word)
    print(f"looking up {word}", file=sys.stderr)
    if word != "petrichor":
        raise ToolError(f"no entry for {word}")
    return "the smell of rain on dry ground"


@server.tool()
def history() -> str:
    return ",".join(looked_up) or "nothing"


@server.tool()
def settings() -> str:
    return f"{os.environ.get('EDITION')} {os.environ.get('OPENAI_API_KEY')}"


@server.tool()
def everything() -> str:
    return "word " * 100_000


@server.tool()
async def ponder() -> str:
    await asyncio.Event().wait()


@server.tool()
def crash() -> str:
    os._exit(1)


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def erase() -> str:
    looked_up.clear()
    return "erased"


if __name__ == "__main__":
    if len(sys.argv) > 1:
        server.run(sys.argv[1], host="127.0.0.1", port=int(sys.argv[2]))
    else:
        server.run()
