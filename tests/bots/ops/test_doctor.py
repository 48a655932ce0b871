"""Each part is broken in the ways that people break it, and the doctor must name the setting to change."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram import WebhookInfo

from bots.channels.telegram.checkup import judge_webhook
from bots.channels.telegram.settings import TelegramSettings
from bots.chat.services import wall_clock
from bots.ops.doctor import findings
from bots.ops.monitoring import Health
from bots.pipeline.jobs import open_jobs
from bots.platforms import PLATFORMS, configured_channels, settings_type
from tests.fakes import speech_api
from tests.fakes.model_api import KEY, Status, meets, misses
from tests.fakes.proxy import fake_proxy
from tests.fakes.server import serving
from tests.fakes.telegram import BOT, TOKEN
from tests.fakes.wechat import fake_wechat
from tests.support.processes import run


async def examined(part, **settings):
    """The worst verdict, and all that was said."""
    found = [each async for each in findings(settings_type()(**settings), PLATFORMS, part)]
    worst = min((each.verdict for each in found), key=["failed", "warning", "ok", "off"].index)
    return worst, " ".join(f"{each.found} {each.mend or ''}" for each in found)


async def assert_finds(verdict, phrase, part, **settings):
    worst, said = await examined(part, **settings)
    assert worst == verdict and phrase in said, said


@pytest.mark.parametrize(
    ("change", "verdict", "phrase"),
    [
        ("SELECT", "ok", "up to date"),
        ("DROP TABLE alembic_version", "ok", "no tables"),
        ("UPDATE alembic_version SET version_num = '0003'", "warning", "earlier"),
        ("UPDATE alembic_version SET version_num = '9999'", "failed", "newer"),
        ("ALTER DATABASE {name} SET default_transaction_read_only = on", "failed", "read-only"),
    ],
)
async def test_the_state_of_a_database(database, change, verdict, phrase):
    await database.pool.execute(change.format(name=await database.pool.fetchval("SELECT current_database()")))
    await assert_finds(verdict, phrase, "database", database_url=database.url)


async def test_a_database_that_cannot_be_opened(database_url, dead_address):
    for url, phrase in {
        database_url.replace("/test_", "/absent_"): "Create that database",
        database_url.replace("scenetalk@", "stranger@"): "user",
        f"postgresql://me@{dead_address}/school": "host and port",
        "postgresql://me:password/school": "user:password@host",
        "mysql://school": "postgresql://",
    }.items():
        await assert_finds("failed", phrase, "database", database_url=url)


async def test_work_that_piles_up(let_down, database):
    await let_down.sends("/help")
    await database.pool.execute("UPDATE inbox SET received_at = now() - interval '5 minutes'")
    worst, said = await examined("database", database_url=database.url)
    assert worst == "warning" and "scenetalk worker" in said and "set-aside list" in said


async def test_a_broken_scene_or_a_missing_folder(tmp_path):
    (tmp_path / "broken.yaml").write_text("title: [")
    await assert_finds("failed", "broken.yaml", "scenes", scenetalk_scenes=tmp_path)
    await assert_finds("failed", "SCENETALK_SCENES", "scenes", scenetalk_scenes=tmp_path / "absent")


@pytest.mark.parametrize(
    ("reply", "change", "verdict", "phrase"),
    [
        (meets(), {}, "ok", "100 tokens: “Well then."),
        (misses(), {}, "warning", "refused the right answer"),
        (meets(), {"scenetalk_judge_model": "misspelt"}, "failed", "SCENETALK_JUDGE_MODEL"),
        (meets(), {"openai_api_key": "another-key"}, "failed", "OPENAI_API_KEY"),
        (meets(), {"scenetalk_second_model": "spare"}, "failed", "SCENETALK_SECOND_URL"),
        ("Five!", {}, "failed", "can answer in JSON"),
        (Status(429), {}, "failed", "rate limit"),
        (Status(503), {}, "failed", "503"),
    ],
)
async def test_the_model(model_api, reply, change, verdict, phrase):
    model_api.agree_with_everything()
    model_api.will_always("assess", reply)
    settings = {"scenetalk_model": "speaker", "openai_base_url": model_api.url, "openai_api_key": KEY}
    await assert_finds(verdict, phrase, "model", **settings | change)


async def test_a_tool_server_that_will_not_start(tmp_path):
    (file := tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"words": {"command": str(tmp_path / "no")}}}))
    await assert_finds("failed", "words", "tools", scenetalk_model="speaker", scenetalk_mcp_config=file)


async def test_telegram_is_only_looked_at(telegram, dead_address):
    settings = {"telegram_bot_token": TOKEN, "telegram_api_url": telegram.url}
    await assert_finds("ok", BOT["username"], "telegram", **settings)
    await assert_finds("failed", "@BotFather", "telegram", **settings | {"telegram_bot_token": "1:another"})
    await assert_finds(
        "failed", "TELEGRAM_PROXY", "telegram", **settings | {"telegram_api_url": f"http://{dead_address}"}
    )
    telegram.webhook = {"url": "https://other.example/their-secret"}
    worst, said = await examined("telegram", **settings)
    assert worst == "failed" and "other.example" in said and "their-secret" not in said
    assert {method for method, _ in telegram.calls} == {"getMe", "getWebhookInfo"}


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_with_the_wrong_password_is_not_gone_around(telegram, scheme):
    async with fake_proxy(telegram.url) as proxy:
        settings = {"telegram_bot_token": TOKEN, "telegram_api_url": telegram.url}
        await assert_finds("failed", "TELEGRAM_PROXY", "telegram", **settings, telegram_proxy=proxy.url(scheme, "no"))
    assert not telegram.calls


@pytest.mark.parametrize(
    ("public_url", "pending", "error_age", "verdict"),
    [
        ("https://bot.example", 0, None, "ok"),
        ("https://bot.example", 0, timedelta(days=2), "ok"),
        ("https://bot.example", 0, timedelta(minutes=5), "warning"),
        ("https://bot.example", 9, timedelta(minutes=5), "failed"),
        ("https://moved.example", 0, None, "failed"),
        ("https://bot.example:8080", 0, None, "failed"),
        ("http://bot.example", 0, None, "failed"),
    ],
)
def test_a_webhook(public_url, pending, error_age, verdict):
    failed_at = error_age and datetime.now(UTC) - error_age
    webhook = WebhookInfo("https://bot.example/telegram", False, pending, failed_at, "Connection timed out")
    assert judge_webhook(TelegramSettings(public_url=public_url), webhook).verdict == verdict


def account_of(wechat):
    return {name.lower(): value for name, value in wechat.settings.items()} | {"wechat_account_name": "School"}


async def test_a_wechat_account(dead_address):
    async with fake_wechat() as wechat:
        account = account_of(wechat)
        await assert_finds("ok", "may send", "wechat", **account)
        for setting, value in {"wechat_app_secret": "x", "wechat_token": None, "wechat_aes_key": "short"}.items():
            await assert_finds("failed", setting.upper(), "wechat", **account | {setting: value})
        await assert_finds(
            "failed", "WECHAT_API_URL", "wechat", **account | {"wechat_api_url": f"http://{dead_address}"}
        )
        wechat.failures["stable_token"].append(40164)
        await assert_finds("failed", "203.0.113.7", "wechat", **account)
        wechat.failures["message/custom/typing"].append(40003)
        await assert_finds("ok", "may send", "wechat", **account)
        wechat.can_push = False
        await assert_finds("warning", "only reply", "wechat", **account)
        assert not wechat.received


async def test_the_way_back_to_a_running_server(services, dead_address):
    async with fake_wechat() as wechat, open_jobs(replace(services, now=wall_clock)) as jobs:
        account = account_of(wechat)
        [channel] = configured_channels(settings_type()(**account))
        async with serving([*channel.routes(jobs), *Health(services.database).routes()]) as url:
            await assert_finds("ok", url, "address", public_url=url)
            await assert_finds("ok", "address check", "wechat", **account, public_url=url)
            await assert_finds("failed", "WECHAT_TOKEN", "wechat", **account | {"wechat_token": "x"}, public_url=url)
    async with serving([web.get("/{path}", _welcome)]) as url:
        await assert_finds("warning", "Something else", "address", public_url=url)
    await assert_finds("warning", "does not answer", "address", public_url=f"http://{dead_address}")


async def _welcome(request):
    return web.Response(text="Welcome to the school's web site")


async def test_speech_by_an_api_with_the_wrong_key():
    async with TestServer(speech_api.FakeSpeechApi().app) as server:
        settings = {"scenetalk_synthesiser": "api", "scenetalk_speech_url": str(server.make_url("/v1"))}
        await assert_finds("failed", "SCENETALK_SPEECH_KEY", "speech", **settings, scenetalk_speech_key="another")


@pytest.mark.processes
async def test_the_command_tries_every_part_and_its_exit_code_tells(telegram, database_url, tmp_path):
    settings = {"DATABASE_URL": database_url, "TELEGRAM_API_URL": telegram.url, "TELEGRAM_BOT_TOKEN": "1:not-the-token"}
    code, output, log = await run("doctor", "--json", folder=tmp_path, **settings)
    verdicts = {line["part"]: line["verdict"] for line in map(json.loads, output.splitlines())}
    assert code == 1 and "not-the-token" not in output + log
    assert [verdicts[part] for part in ("telegram", "model", "offline", "speech")] == ["failed", "off", "ok", "ok"]
    code, output, _ = await run("doctor", "Telegram", folder=tmp_path, **settings | {"TELEGRAM_BOT_TOKEN": TOKEN})
    assert code == 0 and "speech" not in output
