"""A picture follows its text wherever it can be shown."""

import asyncio
from pathlib import Path

import av
import pytest
from pydantic import ValidationError

from bots.base.messages import MAX_PICTURE_BYTES, Kind, Outgoing, Picture, VoiceReply
from bots.base.rich_text import rich
from bots.chat.command import Command
from bots.pipeline.delivery import deliver
from bots.wiring import FEATURES
from storage.queue import upkeep
from storage.queue.outbox import Priority
from tests.support.channels import CHAT, in_terminal, on_telegram
from tests.support.wechat import USER, on_wechat


def drawn(codec="png", pixels="rgb24"):
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt = 32, 32, pixels
    return bytes(encoder.encode(av.VideoFrame(32, 32, pixels))[0])


PNG, JPEG = drawn(), drawn("mjpeg", "yuvj420p")


@pytest.fixture(autouse=True)
def _poster_command(monkeypatch):
    async def poster(chat, argument):
        text = "Here is your poster. " * (250 if argument == "long" else 1)
        voice = VoiceReply(text="Hello.", level="A1", asked_for=True) if argument == "aloud" else None
        picture = Picture(content=JPEG if argument == "jpeg" else PNG)
        chat.reply(Outgoing(kind=Kind.NOTICE, body=rich(text), voice=voice, picture=picture))

    monkeypatch.setitem(FEATURES.commands, "poster", Command("poster", poster))


async def sweep(services):
    db = services.database.pool
    for thread_id, _, priority in await upkeep.stranded_chats(db, list(services.channels), services.now()):
        await deliver(services, thread_id, priority)
    assert not await db.fetchval("SELECT count(*) FROM outbox WHERE message IS NOT NULL")


def kinds(follower):
    return [each["msgtype"] for each in follower.wechat.received[USER]]


async def test_telegram_sends_a_photo(services):
    async with on_telegram(services) as person:
        assert "Here is your poster" in await person.says("/poster")
        await sweep(person.services)
        assert person.telegram.pictures(CHAT) == [PNG]


@pytest.mark.parametrize(("argument", "content"), [("png", PNG), ("jpeg", JPEG)], ids=["png", "jpeg"])
async def test_wechat_uploads_it_and_counts_the_send(services, database, argument, content):
    async with on_wechat(services) as follower:
        await follower.says(f"/poster {argument}")
        await sweep(follower.services)
        assert follower.wechat.pictures(USER) == [content]
        assert await database.pool.fetchval("SELECT sends_left FROM quotas") == 3


@pytest.mark.models
@pytest.mark.parametrize(("argument", "sent"), [("aloud", ["text", "voice", "image"]), ("long", ["text"] * 3)])
async def test_in_wechat_it_gets_what_is_left_of_three_sends(services, argument, sent):
    async with on_wechat(services) as follower:
        await follower.says(f"/poster {argument}")
        await sweep(follower.services)
        assert kinds(follower) == sent


async def test_in_wechat_it_never_takes_a_send_from_the_next_answer(services):
    async with on_wechat(services) as follower:
        await follower.says("/poster")
        follower.worker.awake.clear()
        await follower.wechat.push(follower.wechat.event(USER, "CLICK", "/help"))
        await deliver(follower.services, await follower.thread_id(), Priority.PICTURE)
        await follower.worker.finish()
        assert kinds(follower) == ["text", "text"]


async def test_a_passive_account_gives_the_text_alone(services):
    async with on_wechat(services, can_push=False) as follower:
        await follower.says("/poster")
        await sweep(follower.services)
        assert kinds(follower) == ["text"]


async def test_the_terminal_saves_it_and_shows_where(services):
    async with in_terminal(services) as person:
        saved = Path((await person.says("/poster")).partition("📎")[2].strip())
        assert await asyncio.to_thread(saved.read_bytes) == PNG
        await sweep(person.services)


@pytest.mark.parametrize("content", [b"GIF89a", PNG + bytes(MAX_PICTURE_BYTES)], ids=["format", "size"])
def test_what_a_platform_would_refuse_is_not_a_picture(content):
    with pytest.raises(ValidationError):
        Picture(content=content)
