"""Real processes, on the wall clock, against WeChat's real deadline."""

import asyncio

import pytest

from tests.fakes import model_api as fake_model
from tests.fakes.model_api import Held, meets
from tests.fakes.wechat import fake_wechat
from tests.support.bakery import ANSWERS
from tests.support.processes import deployed, run
from tests.support.recordings import note
from tests.support.wechat import USER

pytestmark = pytest.mark.processes


async def exchange(wechat, fields, expected):
    """How many deliveries it took."""
    seen = len(wechat.texts(USER))
    deliveries = await wechat.push(fields)
    await wechat.changes.until(lambda: expected in "".join(wechat.texts(USER)[seen:]))
    return deliveries


async def says(wechat, text, expected):
    return await exchange(wechat, wechat.message(USER, Content=text), expected)


async def test_a_follower_plays_by_text_and_voice_in_safe_mode(database_url, tmp_path):
    recording = note("Can I have some brown bread?", "amr")
    async with fake_wechat() as wechat, deployed(wechat, tmp_path, "serve", DATABASE_URL=database_url):
        assert (await run("wechat", "menu", folder=tmp_path, **wechat.settings))[0] == 0
        await exchange(wechat, wechat.event(USER, "subscribe"), "欢迎")
        await says(wechat, "场景 bakery", "Which bread")
        await exchange(wechat, wechat.voice(USER, recording), "slice")
        await wechat.changes.until(lambda: wechat.voices(USER))
        wechat.evict_token()
        await exchange(wechat, wechat.event(USER, "CLICK", wechat.menu["结束"]), "🏁")
        assert wechat.deliveries == 4
    assert "brown bread" not in (tmp_path / "log").read_text()


async def test_a_passive_account_with_a_slow_model_two_receivers_and_a_worker(database_url, tmp_path, model_api):
    model_api.agree_with_everything()
    model = {"SCENETALK_MODEL": "speaker", "SCENETALK_MODEL_TIMEOUT": 120}
    model |= {"OPENAI_BASE_URL": model_api.url, "OPENAI_API_KEY": fake_model.KEY}
    commands = ("serve --no-worker", "serve --no-worker", "worker")
    async with (
        fake_wechat(can_push=False) as wechat,
        deployed(wechat, tmp_path, *commands, DATABASE_URL=database_url, **model),
    ):
        await exchange(wechat, wechat.event(USER, "subscribe"), "欢迎")
        await says(wechat, "场景 bakery", "Which bread")

        model_api.will("assess", Held(meets(), release := asyncio.Event()))
        resent = wechat.deliveries + 2
        answered = asyncio.create_task(says(wechat, ANSWERS[0], "slice"))
        await wechat.changes.until(lambda: wechat.deliveries == resent)
        release.set()
        assert await answered > 1

        model_api.will("assess", Held(meets(), release := asyncio.Event()))
        assert await says(wechat, ANSWERS[1], "「查看」") == 3
        release.set()
        await says(wechat, "查看", "cake")
        await says(wechat, "结束", "🏁")
        assert len(model_api.requests["assess"]) == 2
