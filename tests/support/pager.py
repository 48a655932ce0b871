"""The smallest platform: all that a new channel's folder has to hold. Pages come as JSON, and answers are kept."""

import asyncio
from datetime import timedelta

from aiohttp import web
from pydantic import SecretStr

from bots.base.channel import Abilities, MediaGoneError, RejectedError
from bots.base.checkup import off, ok
from bots.base.interview import Blank, Entrance
from bots.base.messages import Incoming
from bots.base.settings import Settings
from bots.channels import Platform


class PagerSettings(Settings):
    pager_api_key: SecretStr | None = None


class PagerChannel:
    name = "pager"
    abilities = Abilities(buttons=False, reading_time=timedelta(0))

    def __init__(self):
        self.pages = asyncio.Queue()

    async def send(self, address, message):
        self.pages.put_nowait((address, message.text))

    async def send_voice(self, address, reply, audio):
        raise RejectedError("a pager plays no sound")

    async def fetch_audio(self, media):
        raise MediaGoneError

    async def show_typing(self, address):
        pass

    def routes(self, jobs):
        async def on_page(request):
            page = await request.json()
            await jobs.receive(Incoming(channel=self.name, address=page["from"], key=page["id"], text=page["text"]))
            return web.Response()

        return [web.post("/pager", on_page)]

    async def receive(self, jobs):
        pass

    async def watch(self, jobs):
        pass

    async def close(self):
        pass


def _open(settings):
    return PagerChannel() if settings.pager_api_key else None


async def _check(settings):
    key = settings.pager_api_key
    yield ok(f"The key {key.get_secret_value()} is accepted.") if key else off("PAGER_API_KEY is not set.")


def _set_up(interview):
    interview.ask(Blank("PAGER_API_KEY", "What is the pager's key?"))
    return Entrance("Page the bot.")


PLATFORM = Platform(
    PagerChannel.name, PagerSettings, needs="PAGER_API_KEY", open=_open, check=_check, title="Pager", set_up=_set_up
)
