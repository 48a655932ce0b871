"""A file goes in the chat where it can, and otherwise behind a link."""

import re
from dataclasses import replace

import aiohttp
import pytest

from bots.base.messages import Document
from bots.base.settings import Settings
from bots.chat.command import Command
from bots.chat.downloads import offer_file
from bots.wiring import FEATURES
from tests.fakes.server import serving
from tests.support.channels import CHAT, on_telegram
from tests.support.people import background_work
from tests.support.wechat import on_wechat

NOTES = Document(filename="notes.json", content='["笔记"]'.encode())


@pytest.fixture(autouse=True)
def _notes_command(monkeypatch):
    async def notes(chat, argument):
        if not offer_file(chat, "See https://elsewhere.example", NOTES):
            chat.tell("No way to send it")

    monkeypatch.setitem(FEATURES.commands, "notes", Command("notes", notes))


async def test_telegram_sends_a_document(services):
    async with on_telegram(services) as person:
        await person.says("/notes")
        await background_work(person.services)
        assert person.telegram.documents(CHAT) == {NOTES.filename: NOTES.content}


async def test_wechat_gets_our_link_alone_and_for_an_hour(services, clock):
    async with (
        serving(services.features.routes(services)) as root,
        on_wechat(replace(services, settings=Settings(public_url=root))) as follower,
    ):
        [url] = re.findall(r"https?://\S+", await follower.says("/notes"))
        async with aiohttp.request("GET", url) as response:
            assert await response.read() == NOTES.content
        clock.advance(hours=1)
        async with aiohttp.request("GET", url) as response:
            assert response.status == 404


async def test_without_a_public_address_the_caller_is_told(services):
    async with on_wechat(services) as follower:
        assert "No way to send it" in await follower.says("/notes")
