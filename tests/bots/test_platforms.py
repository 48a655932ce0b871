"""A new channel is one folder and one line. Here `pager` is the folder, and `_wired` is the line."""

import asyncio
import subprocess
import sys
from dataclasses import replace

import aiohttp
import pytest
from typer.testing import CliRunner

from bots import platforms
from bots.base.settings import SetupError
from bots.cli import app
from bots.pipeline.jobs import open_jobs
from bots.server import public_routes
from storage.db import troubles
from storage.db.troubles import Trouble
from tests.fakes.server import PATIENCE, serving
from tests.support import pager
from tests.support.channels import in_background

KEY = "the-pagers-secret-key"


@pytest.fixture(autouse=True)
def _wired(monkeypatch):
    monkeypatch.setattr(platforms, "PLATFORMS", (*platforms.PLATFORMS, pager.PLATFORM))


@pytest.fixture
def env_file(tmp_path):
    return tmp_path / ".env"


async def test_a_learner_on_the_new_channel_is_answered(services, env_file):
    env_file.write_text(f"PAGER_API_KEY={KEY}")
    [channel] = platforms.configured_channels(settings := platforms.read_settings())
    services = replace(services, settings=settings, channels={channel.name: channel})
    async with open_jobs(services) as jobs, serving(public_routes(jobs, [channel])) as url, in_background(jobs.work()):
        async with aiohttp.request("POST", f"{url}/pager", json={"from": "7", "id": "1", "text": "/help"}) as response:
            assert response.status == 200
        address, text = await asyncio.wait_for(channel.pages.get(), PATIENCE)
    assert address == "7" and "/play" in text


async def test_the_doctor_checks_it_tells_its_troubles_and_hides_its_secret(database, env_file):
    env_file.write_text(f"PAGER_API_KEY={KEY}\nDATABASE_URL={database.url}")
    await troubles.publish(database.pool, "a server", [Trouble(part="pager", what="the mast is down")])
    result = await asyncio.to_thread(CliRunner().invoke, app, ["doctor", "pager"])
    assert [" ".join(line.split()) for line in result.stdout.splitlines() if line] == [
        "pager ok The key [secret] is accepted.",
        "pager failed The mast is down.",
        "To mend: pager.",
    ]


def test_its_misspelt_setting_stops_the_start(env_file):
    env_file.write_text(f"PAGER_KEY={KEY}")
    with pytest.raises(SetupError, match=r"PAGER_KEY is not a setting. Did you mean PAGER_API_KEY\?"):
        platforms.read_settings()


def test_an_operator_with_no_platform_is_told_of_it():
    with pytest.raises(SetupError, match=r"Set TELEGRAM_BOT_TOKEN, or WECHAT_APP_ID, .*, or PAGER_API_KEY; or try"):
        platforms.configured_channels(platforms.read_settings())


@pytest.mark.processes
@pytest.mark.parametrize(("module", "also_spared"), [("bots.platforms", set()), ("bots.cli", {"pydantic"})])
def test_neither_the_settings_nor_the_help_load_a_client_library(module, also_spared):
    program = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"aiohttp", "asyncpg", "procrastinate", "telegram", "wechatpy", *also_spared} & set(loaded)
