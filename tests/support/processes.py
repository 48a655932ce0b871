"""The real `scenetalk` command, as a child process."""

import asyncio
import os
import socket
import sys
from contextlib import asynccontextmanager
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


async def run(*arguments, folder, typed="", **settings):
    """The exit code, output and log of a command that ends by itself."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        COMMAND, *arguments, env=environment(**settings), cwd=folder, **pipes
    )
    output, log = await asyncio.wait_for(process.communicate(typed.encode()), PATIENCE)
    return process.returncode, output.decode(), log.decode()
