"""What the fake servers share."""

import asyncio
import io
from contextlib import asynccontextmanager

import av
from aiohttp import web

# Only ever reached when a test is failing. Generous, because speech runs at low priority, also on a busy machine.
PATIENCE = 300


@asynccontextmanager
async def serving(routes):
    """Serves the routes on a free loopback port, and yields its address."""
    app = web.Application(client_max_size=64 * 2**20)
    app.add_routes(routes)
    runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


def picture_in(content):
    """The codec, width and height of a picture, or None if it cannot be decoded."""
    try:
        with av.open(io.BytesIO(content)) as file:
            frame = next(file.decode(video=0))
            return file.streams.video[0].codec_context.name, frame.width, frame.height
    except (av.FFmpegError, IndexError, StopIteration):
        return None


class Changes:
    """Lets a test wait for something to become true of a fake, rather than sleep."""

    def __init__(self):
        self._changed = asyncio.Event()

    def announce(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition, patience=PATIENCE):
        async with asyncio.timeout(patience):
            while not (found := condition()):
                await self._changed.wait()
        return found
