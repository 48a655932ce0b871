"""A receiver and a worker with the same settings, as an operator would watch them."""

import json

import pytest

from bots.base.checkup import fetch
from tests.bots.ops.scraping import scrape, total
from tests.fakes.proxy import fake_proxy
from tests.fakes.telegram import TOKEN
from tests.support.processes import answers, free_port, running


@pytest.mark.processes
async def test_each_process_has_its_own_metrics_and_one_id_joins_their_logs(telegram, database_url, tmp_path):
    async with fake_proxy(telegram.url) as proxy:
        settings = {
            "DATABASE_URL": database_url,
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_PROXY": proxy.url("socks5"),
            "SCENETALK_LOG_FORMAT": "json",
            "SCENETALK_METRICS_PORT": free_port(),
        }
        async with running("serve", "--no-worker", folder=tmp_path, **settings):
            await telegram.changes.until(lambda: telegram.menus)
            async with running("worker", folder=tmp_path, **settings):
                await telegram.push(telegram.message(7, text="/scene bakery"))
                await answers(telegram, 7)
                ports = [line["port"] for line in logged(tmp_path) if line.get("metrics")]
                receiver, worker = (f"http://127.0.0.1:{port}" for port in ports)
                assert await fetch(f"{receiver}/readyz") == await fetch(f"{worker}/readyz") == (200, "ok")
                received, worked = await scrape(receiver), await scrape(worker)
    assert (total(received, "messages_total"), total(worked, "messages_total")) == (1, 0)
    assert (total(received, "turns_total"), total(worked, "turns_total")) == (0, 1)
    assert total(received, "workers") == 1
    assert {line["event"] for line in logged(tmp_path) if line.get("turn") == 1} >= {"received", "decided", "sent"}


def logged(folder):
    return [json.loads(line) for line in (folder / "log").read_text().splitlines()]
