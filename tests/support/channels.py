"""A person on each real channel, behind one small interface, for the suite that every channel must pass."""

import asyncio
import io
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from bots.channels.telegram.channel import TelegramChannel
from bots.channels.terminal.channel import TerminalChannel, print_pretty
from bots.channels.terminal.session import Session
from bots.pipeline.delivery import deliver
from bots.pipeline.jobs import open_jobs
from bots.pipeline.turn import drain
from storage.queue.outbox import Priority
from tests.fakes.server import serving
from tests.fakes.telegram import TOKEN, fake_telegram
from tests.support.recordings import note
from tests.support.wechat import on_wechat

CHAT = 7_000_000_001


@asynccontextmanager
async def in_background(work):
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def drain_all(services):
    """Does what a worker would, now."""
    for row in await services.database.pool.fetch("SELECT id FROM threads"):
        await drain(services, row["id"])
        await deliver(services, row["id"], Priority.AUDIO)
    await services.background.finish()


class TerminalPerson:
    def __init__(self, services, screen, folder):
        self.services = services
        self._note = Path(folder) / "a note.ogg"
        self._screen = screen
        self._session = Session(services, "someone", "en")

    async def says(self, text):
        """All that comes back, as the person sees it."""
        seen = self._screen.tell()
        self.services.now.advance(seconds=10)
        await self._session.say(text)
        return self._screen.getvalue()[seen:]

    async def speaks(self, text):
        self._note.write_bytes(note(text))
        return await self.says(f"/voice {self._note}")

    async def chooses(self, label):
        listed = next(line for line in reversed(self._screen.getvalue().splitlines()) if label in line)
        return await self.says(listed.strip(" │").partition(".")[0])


@asynccontextmanager
async def in_terminal(services):
    screen = io.StringIO()
    channel = TerminalChannel(partial(print_pretty, Console(file=screen, width=100)))
    with TemporaryDirectory() as folder:
        yield TerminalPerson(replace(services, channels={channel.name: channel}), screen, folder)


class TelegramPerson:
    def __init__(self, services, telegram):
        self.services = services
        self.telegram = telegram
        self.language = "en"

    async def says(self, text):
        return await self.sends(self.telegram.message(CHAT, self.language, text=text))

    async def speaks(self, text):
        return await self.sends(self.telegram.voice(CHAT, note(text)))

    async def chooses(self, label):
        data = next(data for shown, data in self.telegram.buttons(CHAT).items() if label in shown)
        return await self.sends(self.telegram.tap(CHAT, data, self.language))

    async def replies(self, to, text, selected=None):
        return await self.sends(self.telegram.reply(CHAT, to, text, selected))

    async def sends(self, update):
        self.services.now.advance(seconds=10)
        seen = len(self.telegram.texts(CHAT))
        assert await self.telegram.push(update) == 200
        await drain_all(self.services)
        return "\n".join(self.telegram.texts(CHAT)[seen:])


@asynccontextmanager
async def on_telegram(services):
    """By webhook, so that a test knows when its message has been stored."""
    async with fake_telegram() as telegram:
        channel = TelegramChannel(TOKEN, telegram.url, public_url="https://bot.example")
        services = replace(services, channels={channel.name: channel})
        async with open_jobs(services) as jobs, serving(channel.routes(jobs)) as our_url:
            await channel.receive(jobs)
            telegram.webhook["url"] = telegram.webhook["url"].replace("https://bot.example", our_url)
            yield TelegramPerson(services, telegram)
        await channel.close()


CHANNELS = {
    "terminal": in_terminal,
    "telegram": on_telegram,
    "wechat": on_wechat,
    "wechat-passive": partial(on_wechat, can_push=False),
}
