"""An operator who has never seen a .env file, on the fake platforms and a fake provider."""

import asyncio
import re
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.base.environment import Reading, rewritten
from bots.ops.setup import downloads, set_up
from bots.platforms import PLATFORMS, read_settings, settings_type
from storage.db.errors import DatabaseError
from tests.fakes import wechat_wire as wire
from tests.fakes.model_api import KEY
from tests.fakes.telegram import TOKEN
from tests.fakes.wechat import fake_wechat
from tests.support import processes
from tests.support.processes import free_port

LINK = "https://t.me/scenetalk_test_bot"


class Operator:
    """Gives each answer to the next question that has its words, and Enter to any other."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.screen = ""
        self.hidden = []

    def read(self, prompt, *, secret):
        self.write(prompt)
        assert len(self.screen) < 20_000, self.screen
        if not (self.answers and self.answers[0][0] in prompt):
            return ""
        answer = self.answers.pop(0)[1]
        if answer is KeyboardInterrupt:
            raise answer
        self.hidden += [answer] if secret else []
        return answer

    def write(self, text):
        self.screen += text + "\n"

    async def sets_up(self, **flags):
        self.succeeded = await asyncio.to_thread(
            set_up, self, settings_type(), PLATFORMS, {"download": "later"} | flags
        )
        assert not self.answers, self.screen
        return self


class Nobody(Operator):
    def read(self, prompt, *, secret):
        return None


@pytest.fixture
def env(tmp_path, telegram, model_api, monkeypatch):
    monkeypatch.setenv("TELEGRAM_API_URL", telegram.url)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    model_api.agree_with_everything()
    return tmp_path / ".env"


@pytest.fixture
def flags(model_api):
    return {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "OPENAI_BASE_URL": model_api.url,
        "OPENAI_API_KEY": KEY,
        "SCENETALK_MODEL": "speaker",
    }


async def test_every_wrong_value_is_named_and_asked_for_again(env, telegram, model_api):
    await telegram.push(telegram.message(77, text="/start"))
    operator = await Operator(
        ("Where will people", "telegarm"),
        ("Where will people", "１"),
        ("What token", "@scenetalk_test_bot"),
        ("What token", "4242:not-the-right-one"),
        ("What token", f"Use this token to access the HTTP API: {TOKEN}"),
        ("Whose language model", "another"),
        ("API's address", model_api.url.removeprefix("http://")),
        ("API's address", f"{model_api.url}/chat/completions"),
        ("API key", "sk-not-the-right-one"),
        ("API key", f" “{KEY}” "),
        ("Which model", "retired"),
        ("Which model", "speaker"),
        ("How many tokens", "lots"),
        ("How many tokens", "500万"),
    ).sets_up()
    faults = [line for line in operator.screen.splitlines() if line.startswith("✗")]
    causes = [
        "not a bot's token",
        "refuses this token",
        "https://",
        "refused the key",
        "no model of that",
        "not a number",
    ]
    assert [cause in fault for cause, fault in zip(causes, faults, strict=True)] == [True] * 6
    assert "100 tokens" in operator.screen
    assert "at most 5,000,000 tokens" in operator.screen
    assert "50,000 turns" in operator.screen
    assert operator.succeeded
    assert re.search(rf"{LINK}\n[█▀▄ ]{{20}}", operator.screen)
    settings = read_settings()
    assert (settings.scenetalk_model, settings.openai_base_url) == ("speaker", model_api.url)
    assert (settings.scenetalk_teachers, settings.scenetalk_operator) == ("telegram:77", "telegram:77")
    assert set(settings.secrets) == {TOKEN, KEY}
    assert len(operator.hidden) == 5
    assert TOKEN not in operator.screen
    assert KEY not in operator.screen
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert len(telegram.unconfirmed) == 1, "their /start is left for the bot to answer"


async def test_a_second_run_with_nothing_but_enter_changes_nothing(env, flags):
    env.write_text("# Ours\r\nPOSTGRES_PASSWORD='a b'\r\ntelegram_bot_token＝\r\nPORT=9000")
    assert (await Nobody().sets_up(**flags, players="classes", SCENETALK_TEACHERS="telegram：5、6")).succeeded
    first = env.read_bytes()
    assert first.startswith(
        f"# Ours\r\nPOSTGRES_PASSWORD='a b'\r\nTELEGRAM_BOT_TOKEN={TOKEN}\r\nPORT=9000\r\n".encode()
    )
    assert (read_settings().scenetalk_classes_only, read_settings().scenetalk_teachers) == (True, "telegram:5, 6")
    again = await Operator().sets_up()
    assert (again.succeeded, env.read_bytes()) == (True, first)
    assert TOKEN not in again.screen


async def test_a_wrong_flag_is_named_and_replaces_nothing_that_works(env, flags):
    await Nobody().sets_up(**flags)
    nobody = await Nobody().sets_up(OPENAI_API_KEY="sk-not-the-right-one", SCENETALK_DAILY_TOKENS="2m")
    assert not nobody.succeeded
    assert "Not saved: The provider refused the key" in nobody.screen
    assert (read_settings().openai_api_key.get_secret_value(), read_settings().scenetalk_daily_tokens) == (
        KEY,
        2_000_000,
    )


async def test_stopping_keeps_the_finished_steps_and_no_half_of_one(env):
    operator = await Operator(
        ("Where will people", "all"), ("What token", TOKEN), ("AppID", wire.APP_ID), ("AppSecret", KeyboardInterrupt)
    ).sets_up()
    assert (operator.succeeded, env.read_text()) == (False, f"TELEGRAM_BOT_TOKEN={TOKEN}\n")


async def test_stopping_at_the_model_keeps_its_address_and_key_and_who_the_operator_is(env, telegram, model_api):
    await telegram.push(telegram.message(77, text="/start"))
    asked = [("Whose language model", "other"), ("API's address", model_api.url), ("API key", KEY)]
    await Operator(("What token", TOKEN), *asked, ("Which model", KeyboardInterrupt)).sets_up()
    again = await Operator(asked[0], ("Which model", "speaker"), ("Who may teach", "1")).sets_up()
    assert (again.succeeded, read_settings().scenetalk_teachers) == (True, "telegram:77")


async def test_one_providers_key_is_never_sent_to_the_next(env, model_api):
    env.write_text("OPENAI_API_KEY=sk-of-the-first-one\nSCENETALK_MODEL=old\nSCENETALK_RECOGNISER=api\n")
    operator = await Operator(
        ("Whose language model", "other"),
        ("API's address", model_api.url),
        ("Enter for none", KEY),
        ("Which model", "3"),
    ).sets_up(platform="none")
    settings = read_settings()
    assert (operator.succeeded, settings.scenetalk_model) == (True, "speaker")
    assert settings.scenetalk_speech_url == "https://api.openai.com/v1"
    assert settings.scenetalk_speech_key.get_secret_value() == "sk-of-the-first-one"


async def test_a_key_in_the_shell_that_would_win_is_pointed_out(env, flags, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-of-another-program")
    assert "unset OPENAI_API_KEY" in (await Nobody().sets_up(**flags)).screen


async def test_where_telegram_cannot_be_reached_another_way_is_asked_for(env, telegram, monkeypatch):
    monkeypatch.delenv("TELEGRAM_API_URL")
    env.write_text(f"TELEGRAM_API_URL=http://127.0.0.1:{free_port()}\nPORT=eighty\n")
    operator = await Operator(
        ("What should it be", "8081"), ("What token", TOKEN), ("Which proxy", ""), ("another Bot API", telegram.url)
    ).sets_up()
    assert "cannot be reached" in operator.screen
    assert (operator.succeeded, read_settings().telegram_api_url, read_settings().port) == (True, telegram.url, 8081)


async def test_wechat_in_chinese_from_a_wrong_secret_to_the_qr_code(env, monkeypatch):
    async with fake_wechat() as wechat:
        monkeypatch.setenv("WECHAT_API_URL", wechat.url)
        wechat.failures["stable_token"] = [40125, 40164]
        operator = await Operator(
            ("Language", "中文"),
            ("哪里", "微信"),
            ("AppID", "gh_0123456789ab"),
            ("AppID", wire.APP_ID),
            ("AppSecret", "0123456789abcdef"),
            ("EncodingAESKey", wire.AES_KEY),
            ("AppSecret", wire.APP_SECRET),
            ("名称", "英语角（三班）"),
            ("公网地址", "https://bot.example/wechat"),
        ).sets_up()
    settings = read_settings()
    assert (operator.succeeded, settings.wechat_account_name) == (True, "英语角（三班）")
    assert re.search("白名单.*203.0.113.7", operator.screen)
    assert f"URL: https://bot.example/wechat\n  Token: {settings.wechat_token.get_secret_value()}" in operator.screen
    assert "http://weixin.qq.com/q/" in operator.screen
    assert not re.search(r"(?:[a-z]+ ){4}", operator.screen.replace("not in whitelist", "")), (
        "nothing is left in English"
    )


async def test_a_fault_can_be_left_for_later(env, model_api, flags):
    operator = await Operator(("Which model", "跳过")).sets_up(**flags | {"SCENETALK_MODEL": "next-months"})
    assert (operator.succeeded, read_settings().scenetalk_model) == (False, "next-months")
    assert "Still to mend: The provider has no model" in operator.screen


async def test_a_mirror_is_offered_for_whichever_download_fails(env, monkeypatch):
    def binaries_for(home, mirror):
        if not mirror:
            raise DatabaseError("Postgres 17 could not be installed from conda-forge: timed out")

    monkeypatch.setattr(downloads, "binaries_for", binaries_for)
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    monkeypatch.setattr(downloads, "_DOWNLOAD", ("sh", "-c", 'test "$HF_ENDPOINT" = https://models.example'))
    operator = await Operator(
        ("mirror of conda-forge", "https://conda.example"), ("mirror of the models", "https://models.example")
    ).sets_up(platform="none", download="now")
    assert (operator.succeeded, read_settings().hf_endpoint) == (True, "https://models.example")
    assert read_settings().scenetalk_conda_mirror == "https://conda.example"


@given(st.text(st.characters(exclude_categories=("C", "Zl", "Zp")), min_size=1).filter(str.strip))
def test_whatever_is_written_is_read_back_and_the_other_lines_stay(tmp_path_factory, value):
    before = "# 注释：A=1\nOTHER=\"two\nlines\"\nexport scenetalk_helpline='old\nvalue' # why\nLAST=1"
    text = rewritten(before, {"SCENETALK_HELPLINE": value})
    (file := tmp_path_factory.getbasetemp() / "rewritten.env").write_text(text)
    (reading := Reading({"SCENETALK_HELPLINE": True}, [])).read(file, {})
    assert (reading.values, reading.faults) == ({"SCENETALK_HELPLINE": value}, [])
    assert re.sub("SCENETALK_HELPLINE=.*\n", "", text) == '# 注释：A=1\nOTHER="two\nlines"\nLAST=1'


@pytest.mark.processes
@pytest.mark.models
async def test_from_no_file_to_a_models_reply_in_telegram(tmp_path, telegram, model_api, database_url):
    model_api.agree_with_everything()
    typed = "\n".join(["en", "1", TOKEN, "", "other", model_api.url, KEY, "speaker", "", "", "", "later", ""])
    code, screen, _ = await processes.run(
        "setup",
        "--set",
        f"TELEGRAM_API_URL={telegram.url}",
        "--set",
        f"DATABASE_URL={database_url}",
        folder=tmp_path,
        typed=typed,
    )
    assert (code, LINK in screen) == (0, True), screen
    async with processes.running("serve", folder=tmp_path):
        await telegram.push(telegram.message(77, text="/scene bakery"))
        await telegram.changes.until(lambda: "Well then." in "".join(telegram.texts(77)))
