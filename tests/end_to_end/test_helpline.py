"""The helpline arrives from the real `scenetalk serve`, on both platforms."""

import pytest

from tests.bots.chat.test_distress import DIARY, HELPLINE, INDIRECT, PHOTO, PLAIN
from tests.fakes.telegram import TOKEN
from tests.fakes.wechat import fake_wechat
from tests.support.channels import CHAT
from tests.support.processes import answers, deployed
from tests.support.wechat import USER


@pytest.mark.processes
async def test_long_captioned_and_quoting_messages_get_the_helpline(telegram, database_url, tmp_path):
    async def on_telegram(**content):
        seen = len(telegram.texts(CHAT))
        await telegram.push(telegram.message(CHAT, **content))
        return "".join(await answers(telegram, CHAT, seen))

    async def on_wechat(text):
        seen = len(wechat.texts(USER))
        await wechat.push(wechat.message(USER, Content=text))
        return "".join(await answers(wechat, USER, seen))

    long = " ".join([*DIARY[:20], f"{INDIRECT}.", *DIARY[20:25]])
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url, "DATABASE_URL": database_url}
    settings["SCENETALK_HELPLINE"] = f"Call {HELPLINE} or see https://school.example/help"
    async with fake_wechat() as wechat, deployed(wechat, tmp_path, "serve", **settings):
        assert HELPLINE in await on_telegram(text=long)
        assert HELPLINE in await on_telegram(photo=PHOTO, caption=PLAIN)
        assert HELPLINE not in await on_telegram(text="my feet are killing me")

        assert "school.example/help" in await on_wechat(long)
        assert HELPLINE in await on_wechat(f"「SceneTalk：What would you like?」\n- - - - - - - -\n{PLAIN}")
        assert HELPLINE not in await on_wechat("my feet are killing me")
        wechat.banned_words.append("href")
        assert "1. " in await on_wechat("/scenes")
