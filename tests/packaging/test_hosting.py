"""The Procfile under honcho, and as much of the container files as can be run without Docker."""

import asyncio
import json
import re
import subprocess
import sys

import pytest

from tests.fakes.server import PATIENCE
from tests.fakes.telegram import TOKEN
from tests.support import bakery
from tests.support.checkout import CHECKOUT
from tests.support.databases import empty_database
from tests.support.processes import COMMAND, environment, free_port

pytestmark = pytest.mark.processes

HONCHO = [sys.executable, "-m", "honcho", "--app-root", str(CHECKOUT), "--env", "/dev/null", "start"]
ENTRYPOINT = json.loads(re.search(r"^ENTRYPOINT (.*)", (CHECKOUT / "Dockerfile").read_text(), re.MULTILINE)[1])
CHAT = 5


def on_a_host(**settings):
    inherited = environment(**settings)
    return inherited | {"PATH": f"{COMMAND.parent}:{inherited['PATH']}"}


async def test_the_procfile_migrates_an_empty_database_and_plays_a_scene_by_webhook(postgres, telegram):
    port = free_port()
    settings = {"PORT": port, "PUBLIC_URL": f"http://127.0.0.1:{port}", "SCENETALK_SCENES": bakery.FILE.parent}
    settings |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url}
    with empty_database(postgres) as url:
        honcho = await asyncio.create_subprocess_exec(
            *HONCHO, cwd=CHECKOUT, env=on_a_host(DATABASE_URL=url, **settings)
        )
        try:
            await telegram.changes.until(lambda: telegram.webhook)
            questions = ("Which bread", "slice", "cake", "pay", "Scene complete")
            for text, question in zip(("/scene bakery", *bakery.ANSWERS), questions, strict=True):
                await telegram.push(telegram.message(CHAT, text=text))
                await telegram.changes.until(lambda question=question: question in "".join(telegram.texts(CHAT)))
        finally:
            honcho.terminate()
            await asyncio.wait_for(honcho.wait(), PATIENCE)


@pytest.mark.parametrize(
    "command", [[*HONCHO, "web"], [*HONCHO, "worker"], [*ENTRYPOINT, "serve"]], ids=["web", "worker", "image"]
)
def test_a_host_whose_disk_does_not_last_needs_a_database(command, home):
    done = subprocess.run(command, cwd=CHECKOUT, env=on_a_host(SCENETALK_HOME=home), capture_output=True, text=True)
    assert done.returncode != 0
    assert "DATABASE_URL" in done.stdout + done.stderr
    assert not home.exists()


def test_the_images_entry_point_passes_its_arguments_on(tmp_path):
    (file := tmp_path / "my scene.yaml").write_bytes(bakery.FILE.read_bytes())
    command = [*ENTRYPOINT, "scenes", "check", file]
    assert b"bakery" in subprocess.check_output(command, cwd=tmp_path, env=on_a_host(DATABASE_URL="postgresql://"))
