"""The real `scenetalk` command, as a child process."""

import asyncio
import os
import socket
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from tests.fakes.server import PATIENCE

COMMAND = Path(sys.executable).with_name("scenetalk")
WITH_ONE_SCENE = (sys.executable, "-P", str(Path(__file__).with_name("one_scene.py")))
OUR_SETTINGS = ("SCENETALK_", "TELEGRAM_", "WECHAT_", "WECOM_", "OPENAI_", "DATABASE_URL", "PUBLIC_URL", "HOST", "PORT")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(OUR_SETTINGS)}
    ours = {"HOST": "127.0.0.1", "PORT": 0, "LC_ALL": "C.UTF-8"} | settings
    return inherited | {name: str(value) for name, value in ours.items()}


@asynccontextmanager
async def running(*arguments, folder, **settings):
    """A server that offers the bakery and logs to `folder/log`. It gets SIGTERM unless the test has killed it."""
    with (folder / "log").open("a") as log:
        process = await asyncio.create_subprocess_exec(
            *WITH_ONE_SCENE, *arguments, env=environment(**settings), cwd=folder, stderr=log
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
            await asyncio.wait_for(process.wait(), PATIENCE)
        print((folder / "log").read_text())


@asynccontextmanager
async def deployed(wechat, folder, *commands, **settings):
    """Servers for a WeChat account, once each has logged that it is ready."""
    settings |= wechat.settings
    async with AsyncExitStack() as stack:
        for command in commands:
            port = free_port()
            await stack.enter_async_context(running(*command.split(), folder=folder, PORT=port, **settings))
            wechat.bots += [f"http://127.0.0.1:{port}/wechat"] if command != "worker" else []
        async with asyncio.timeout(PATIENCE):
            while (log := (folder / "log").read_text()).count("listening") < len(wechat.bots) or "working" not in log:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        yield


async def run(*arguments, folder, typed="", **settings):
    """The exit code, output and log of a command that ends by itself."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        COMMAND, *arguments, env=environment(**settings), cwd=folder, **pipes
    )
    output, log = await asyncio.wait_for(process.communicate(typed.encode()), PATIENCE)
    return process.returncode, output.decode(), log.decode()


async def answers(platform, address, seen=0):
    """The next texts from a fake platform, without the word that a slow machine sends about a long wait."""
    return await platform.changes.until(
        lambda: [text for text in platform.texts(address)[seen:] if not text.startswith("⏳")]
    )
