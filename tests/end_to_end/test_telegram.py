"""Real `scenetalk` processes against the fake Telegram server."""

import asyncio

import pytest

from storage.db.cluster import Cluster
from tests.fakes.model_api import KEY, Held, meets
from tests.fakes.telegram import TOKEN
from tests.support.processes import free_port, running
from tests.support.recordings import note
from tutor.text.usage import likeness

pytestmark = pytest.mark.processes

CHAT = 5


@pytest.fixture
def settings(telegram, home, tmp_path):
    return {
        "folder": tmp_path,
        "SCENETALK_HOME": home,
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "TELEGRAM_API_URL": telegram.url,
    }


async def send(telegram, update, expecting):
    seen = len(telegram.texts(CHAT))
    await telegram.push(update)
    return await telegram.changes.until(lambda: [text for text in telegram.texts(CHAT)[seen:] if expecting in text])


async def say(telegram, text, expecting):
    return await send(telegram, telegram.message(CHAT, text=text), expecting)


def summaries(telegram):
    return [text for text in telegram.texts(CHAT) if "Scene complete" in text]


async def test_a_scene_survives_kill_9_on_the_offline_engine(telegram, settings, tmp_path):
    async with running("serve", **settings) as first:
        await say(telegram, "/scene bakery", "Which bread")
        await say(telegram, "One brown loaf, please", "slice")
        first.kill()
        await first.wait()
    async with running("serve", **settings) as second:
        await say(telegram, "No, leave it whole", "cake")
        await say(telegram, "No cake, thanks", "pay")
        await say(telegram, "I'll pay by card", "Scene complete")
    assert second.returncode == 0
    assert ["4 of 4" in summary for summary in summaries(telegram)] == [True]
    assert TOKEN not in (tmp_path / "log").read_text()


async def test_a_turn_killed_inside_its_model_call_is_taken_once_by_the_next_process(telegram, settings, model_api):
    port = free_port()
    settings |= {"SCENETALK_MODEL": "speaker", "OPENAI_BASE_URL": model_api.url, "OPENAI_API_KEY": KEY}
    settings |= {"PORT": port, "PUBLIC_URL": f"http://127.0.0.1:{port}"}
    model_api.agree_with_everything()
    model_api.will("assess", meets(), Held(meets(), asyncio.Event()))
    async with running("serve", **settings) as first:
        await telegram.changes.until(lambda: telegram.webhook)
        await say(telegram, "/scene bakery", "Well then. Which bread")
        await say(telegram, "One brown loaf, please", "Well then. Shall I slice")
        await telegram.push(interrupted := telegram.message(CHAT, text="No, leave it whole"))
        await model_api.changes.until(lambda: len(model_api.requests["assess"]) == 2)
        first.kill()
        await first.wait()
    async with running("serve", **settings):
        await telegram.changes.until(lambda: "Would you like a cake" in telegram.texts(CHAT)[-1])
        await telegram.push(interrupted)
        await say(telegram, "No cake, thanks", "How would you like to pay")
        await say(telegram, "I'll pay by card", "Scene complete")
    assert sum("Would you like a cake" in text for text in telegram.texts(CHAT)) == 1
    assert len(summaries(telegram)) == 1


async def test_separate_web_and_worker_processes_carry_on_after_postgres_restarts(telegram, settings, home):
    async with running("serve", "--no-worker", **settings), running("worker", **settings):
        await say(telegram, "/scene bakery", "Which bread")
        await asyncio.to_thread(lambda: Cluster((home / "postgres").resolve()).restart())
        await say(telegram, "One brown loaf, please", "slice")


@pytest.mark.models
async def test_a_scene_is_played_by_voice_and_the_voice_replies_say_the_roles_lines(telegram, settings, real_speech):
    dialogue = {
        "Can I have some brown bread?": "Good choice. Shall I slice it for you?",
        "No thanks, leave it whole.": "Would you like a cake as well?",
        "Not today, thank you.": "How would you like to pay?",
        "Can I pay by card?": "Enjoy your bread!",
    }
    async with running("serve", **settings):
        await say(telegram, "/scene bakery", "Which bread")
        for said, line in dialogue.items():
            await send(telegram, telegram.voice(CHAT, note(said)), line)
        await telegram.changes.until(lambda: summaries(telegram) and len(telegram.voices(CHAT)) == len(dialogue))
    assert "Pronunciation" in summaries(telegram)[0]
    for audio, line in zip(telegram.voices(CHAT), dialogue.values(), strict=True):
        assert likeness((await real_speech.hear(audio)).transcript, line) >= 0.6
