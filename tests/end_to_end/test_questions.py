"""A question that one real process receives and another answers."""

import asyncio
import json
import sys

import pytest

from tests.fakes import dictionary_server
from tests.fakes.model_api import KEY, Calls, Pieces
from tests.fakes.telegram import TOKEN
from tests.support.processes import answers, running

CHAT = 5


async def reply_to(telegram, text):
    seen = len(telegram.texts(CHAT))
    await telegram.push(telegram.message(CHAT, text=text))
    [reply] = await answers(telegram, CHAT, seen)
    return reply


@pytest.mark.processes
async def test_stop_ends_an_answer_that_another_process_is_streaming(telegram, model_api, database_url, tmp_path):
    servers = {"words": {"command": sys.executable, "args": [dictionary_server.__file__]}}
    (config := tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    settings = {
        "folder": tmp_path,
        "DATABASE_URL": database_url,
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "TELEGRAM_API_URL": telegram.url,
        "SCENETALK_MODEL": "speaker",
        "SCENETALK_MODEL_TIMEOUT": 120,
        "SCENETALK_MCP_CONFIG": config,
        "OPENAI_BASE_URL": model_api.url,
        "OPENAI_API_KEY": KEY,
    }
    model_api.will_always("ask", "Hello.")
    async with running("serve", "--no-worker", **settings), running("worker", **settings) as worker:
        # A question waits only so long for a server to start, and is then answered without it.
        for attempt in range(10):
            await reply_to(telegram, f"/ask Ready {attempt}?")
            if "tools" in model_api.requests["ask"][-1]:
                break
        look_up = Calls(("words_define", {"word": "petrichor"}))
        model_api.will("ask", look_up, Pieces("It smells. " * 20, asyncio.Event()))
        await telegram.push(telegram.message(CHAT, text="/ask What is petrichor?"))
        await telegram.changes.until(lambda: telegram.drafts[CHAT])
        assert "Stopped" in await reply_to(telegram, "/stop")
        await model_api.changes.until(lambda: model_api.hang_ups)
    assert "smell of rain" in model_api.prompts("ask")[-1]
    assert worker.returncode == 0
