"""A second copy of the bot is noticed and named, and never fought."""

import io
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bots.base.troubles import Troubles
from bots.channels.telegram import receiving, rivals
from bots.channels.telegram.channel import TelegramChannel, take_over
from bots.channels.telegram.settings import TelegramSettings
from bots.ops.doctor import findings
from bots.ops.monitoring import Watch
from bots.pipeline.jobs import Jobs, open_jobs
from bots.platforms import PLATFORMS
from storage.chat import webhooks
from storage.db import backup
from storage.db.database import connected, open_database
from tests.fakes.telegram import TOKEN
from tests.support.channels import CHAT, in_background
from tests.support.databases import empty_database, failing

OURS, THEIRS = "https://ours.example", "https://theirs.example/their-secret"


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(rivals, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(receiving, "WATCH_SECONDS", 0.01)
    monkeypatch.setattr("bots.base.background.PAUSE_AFTER_FAILURE", 0)


@asynccontextmanager
async def serving(services, telegram, public_url=None):
    """Its troubles."""

    async def receive():
        await channel.receive(jobs)
        await channel.watch(jobs)

    channel = TelegramChannel(TOKEN, telegram.url, public_url)
    services = replace(services, channels={channel.name: channel}, troubles=Troubles())
    menus = calls(telegram, "setMyCommands")
    async with open_jobs(services) as jobs, in_background(receive()):
        await telegram.changes.until(lambda: calls(telegram, "setMyCommands") == menus + 2)
        yield services
    await channel.close()


def calls(telegram, method):
    return [name for name, _ in telegram.calls].count(method)


async def after_a_while(telegram, services):
    """What is wrong, once it has had every chance to fight back."""
    looks = calls(telegram, "getWebhookInfo") + 3 * rivals.LOOKS
    await telegram.changes.until(lambda: calls(telegram, "getWebhookInfo") >= looks)
    return " ".join(map(str, services.troubles.current()))


async def test_a_webhook_that_is_taken_is_named_everywhere_and_left(services, telegram, log):
    settings = TelegramSettings(
        database_url=services.database.url, telegram_bot_token=TOKEN, telegram_api_url=telegram.url, public_url=OURS
    )
    async with serving(services, telegram, OURS) as bot:
        assert await after_a_while(telegram, bot) == ""
        telegram.webhook["url"] = THEIRS
        named = await after_a_while(telegram, bot)
        await Watch(bot).look()
        doctor = " ".join([each.found async for each in findings(settings, PLATFORMS, "telegram")])
        for said in (named, log.getvalue(), doctor):
            assert "has the webhook, at theirs.example" in said and "their-secret" not in said
        assert telegram.webhook["url"] == THEIRS and bot.troubles.current()[0].grave
        await take_over(replace(services, settings=settings))
        assert await after_a_while(telegram, bot) == ""


@pytest.mark.parametrize("public_url", [OURS, None])
async def test_a_start_takes_no_other_programs_webhook(services, telegram, public_url):
    telegram.webhook = {"url": THEIRS}
    async with serving(services, telegram, public_url) as bot:
        assert "take-over" in await after_a_while(telegram, bot)
    assert telegram.webhook == {"url": THEIRS}


async def test_a_deployment_moves_or_removes_its_own_webhook(services, telegram):
    for public_url in (OURS, "https://moved.example", None):
        async with serving(services, telegram, public_url):
            assert (telegram.webhook or {}).get("url") == (public_url and f"{public_url}/telegram")


@pytest.mark.processes
async def test_a_restored_backup_is_another_deployment(database, postgres):
    await webhooks.remember(database.pool, "4242", OURS)
    backup.back_up(database.url, saved := io.BytesIO())
    with empty_database(postgres) as url:
        backup.restore(url, io.BytesIO(saved.getvalue()))
        async with connected(url) as copy:
            assert [await webhooks.is_ours(db, "4242", OURS) for db in (database.pool, copy)] == [True, False]


async def test_a_deleted_webhook_is_set_again_once_nobody_collects_the_messages(services, telegram):
    async with serving(services, telegram, OURS) as bot:
        telegram.webhook = None
        assert "has been deleted" in await after_a_while(telegram, bot)
        assert telegram.webhook is None
        await telegram.push(telegram.message(CHAT, text="Hello?"))
        await telegram.changes.until(lambda: telegram.webhook)
        assert await after_a_while(telegram, bot) == ""


async def test_of_two_copies_that_poll_one_gives_way_until_the_other_stops(services, telegram, postgres):
    other_url = postgres.replace("/postgres?", "/template1?")  # it only has to hold a lock of its own
    async with serving(services, telegram) as first, open_database(other_url) as other:
        await telegram.changes.until(lambda: calls(telegram, "getUpdates"))
        channel = TelegramChannel(TOKEN, telegram.url)
        async with in_background(channel.receiver(Jobs(replace(services, database=other)))._poll_if_alone()):
            assert "is polling with this token" in await after_a_while(telegram, first)
            assert calls(telegram, "getUpdates") == 2
        await channel.close()
        await telegram.push(telegram.message(CHAT, text="Hello?"))
        await telegram.changes.until(lambda: not telegram.unconfirmed)
        assert not first.troubles.current()
    assert await services.database.pool.fetchval("SELECT count(*) FROM inbox") == 1


@pytest.mark.parametrize(("when", "kept"), [("NEW.message ->> 'text' = 'one'", ["two"]), ("true", ["one", "two"])])
async def test_an_update_that_cannot_be_stored_is_given_up_only_if_others_can(services, telegram, database, when, kept):
    for text in ("one", "two"):
        await telegram.push(telegram.message(CHAT, text=text))
    async with failing(database, "INSERT ON inbox", when=when), serving(services, telegram):
        await telegram.changes.until(lambda: not telegram.unconfirmed or calls(telegram, "getUpdates") > 9)
    async with serving(services, telegram):
        await telegram.changes.until(lambda: not telegram.unconfirmed)
    assert [text for (text,) in await database.pool.fetch("SELECT message ->> 'text' FROM inbox ORDER BY id")] == kept
