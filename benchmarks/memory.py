"""The peak memory of a real `scenetalk serve` and its children: `python -m benchmarks.memory [hosted] [local]`.

A learner and a teacher use whatever loads something large, through the fake Telegram server, and two learners send the
longest voice note at once. Memory is read ten times a second: all that is resident in the main process and its
children, with a page of a file counted once, however often it is mapped. Postgres is left out. Linux only.
Run `scenetalk download` first, or the figure includes preparing the models.
"""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from mmap import PAGESIZE
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import psutil
import typer
from aiohttp import web

from benchmarks.scratch import scratch_database
from tests.fakes import model_api, speech_api
from tests.fakes.server import serving
from tests.fakes.telegram import TOKEN, fake_telegram
from tests.support.processes import environment
from tests.support.recordings import packed, spoken
from tutor.speech.values import MAX_SECONDS, SAMPLE_RATE

AIMS = {"hosted": 512, "local": 2000}
LEARNER, TEACHER, CLASSMATE = 1, 2, 3
PATIENCE = 300
RESIDENT_FROM_A_FILE = 1 << 63 | 1 << 61
SAID = "Hello, I would like a large latte with oat milk, and I would like to take it away, please."

SERVER = """
import math, signal
from bots.cli import app
from tutor.resources.on_demand import release_idle
signal.signal(signal.SIGUSR1, lambda *_: release_idle(math.inf))
app(["serve"])
"""
"""The signal stands in for a quarter of an hour without messages."""

LEARNERS_TURNS = (
    *("/scene coffee_shop", "I wants a latte please. I am a nurse in Wuhan.", "我要大杯的", "I feel awful today"),
    *(
        "/hint",
        "/word recieve",
        "/word 收据",
        "/end",
        "/scenes 点咖啡",
        "/review",
        "/progress",
        "/talk",
        "I like hiking.",
    ),
    *("/end", "/course travel", "/exam cet6", "/scene job_interview"),
)
TEACHERS_TURNS = (
    *("/class", "/class new 七年级一班", "/class roster 1. 张伟\n2. 李娜\n3. 单田", "/class roster"),
    *("/class assign The library opens at nine.", "yes", "/class send", "/class poster", "/class report"),
    *("/class marks", "/class remove 张卫"),
)
SCRIPT = {
    "assess": model_api.replying(model_api.meets()),
    "speak": model_api.follows_the_script,
    "talk": model_api.chats(),
    "understand": {},
    "alarm": {"distress": False},
    "extract": {"facts": []},
    "critique": model_api.CRITIQUE,
    "word": {"known": False},
}


class Gauge:
    """In megabytes: the main process, and what its children add."""

    def __init__(self, pid: int) -> None:
        self._server = psutil.Process(pid)
        self.peak = (0, 0)

    def read(self) -> tuple[int, int]:
        own, shared, totals = 0, set[tuple[str, int]](), []
        for process in self._processes():
            with suppress(OSError, psutil.NoSuchProcess):
                memory = process.memory_info()
                shared.update(_file_pages(process.pid))
                own += memory.rss - memory.shared
                totals.append((own + len(shared) * PAGESIZE) // 10**6)
        return totals[0], totals[-1] - totals[0]

    async def watch(self) -> None:
        while True:
            self.peak = max(self.peak, self.read(), key=sum)
            await asyncio.sleep(0.1)

    def _processes(self) -> Iterator[psutil.Process]:
        yield self._server
        for child in self._server.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if child.cmdline() != self._server.cmdline():  # or it is only now starting, in the parent's memory
                    yield child


def _file_pages(pid: int) -> Iterator[tuple[str, int]]:
    """The file and place of each that is resident. RSS counts it once a mapping, and PSS depends on other programs."""
    with Path(f"/proc/{pid}/pagemap").open("rb", buffering=0) as pagemap:
        for line in Path(f"/proc/{pid}/maps").read_text().splitlines():
            span, _, offset, device, inode, *_ = line.split()
            if inode != "0":
                first, last, start = (int(each, 16) // PAGESIZE for each in (*span.split("-"), offset))
                pagemap.seek(8 * first)
                flags = np.frombuffer(pagemap.read(8 * (last - first)), np.uint64)
                for page in np.flatnonzero(flags & RESIDENT_FROM_A_FILE == RESIDENT_FROM_A_FILE).tolist():
                    yield f"{device} {inode}", start + page


@asynccontextmanager
async def _hosted() -> AsyncIterator[dict[str, str]]:
    speech = speech_api.FakeSpeechApi()
    speech.transcripts += [SAID] * 100
    routes = (web.route(each.method, each.resource.canonical, each.handler) for each in speech.app.router.routes())
    async with model_api.fake_model_api() as model:  # which fails at its end if a call had no script
        for purpose, reply in SCRIPT.items():
            model.will_always(purpose, reply)
        async with serving(routes) as speech_url:
            yield {
                "SCENETALK_MODEL": "speaker",
                "OPENAI_BASE_URL": model.url,
                "OPENAI_API_KEY": model_api.KEY,
                "SCENETALK_SPEECH_URL": f"{speech_url}/v1",
                "SCENETALK_SPEECH_KEY": speech_api.KEY,
                "SCENETALK_RECOGNISER": "api",
                "SCENETALK_SYNTHESISER": "api",
            }


async def _play(telegram: Any, gauge: Gauge, *, verbose: bool) -> None:
    async def send(chat: int, text: str, update: object = None, expecting: str = "") -> None:
        def replies() -> list[Any]:
            texts = [each for each in telegram.texts(chat) if expecting in each and not each.startswith("⏳")]
            return [*telegram.pictures(chat), *telegram.documents(chat), *texts]

        seen = len(replies())
        await telegram.push(update or telegram.message(chat, text=text))
        await telegram.changes.until(lambda: len(replies()) > seen, PATIENCE)
        await asyncio.sleep(0.5)  # a reply may come in parts
        if verbose:
            print(f"{gauge.read()}, peak {sum(gauge.peak)}: {text!r} -> {telegram.texts(chat)[-1][:60]!r}", flush=True)

    async def speak(chat: int, scene: str, sound: bytes) -> None:
        await send(chat, f"/scene {scene}")
        heard = len(telegram.voices(chat))
        await send(chat, "a voice note", telegram.voice(chat, packed(sound)), "I heard")
        await send(chat, "/repeat")
        await telegram.changes.until(lambda: len(telegram.voices(chat)) > heard, PATIENCE)
        await send(chat, "/end")  # which waits for the note's scores

    for text in TEACHERS_TURNS:
        await send(TEACHER, text)
    for text in LEARNERS_TURNS:
        await send(LEARNER, text)
    said = await asyncio.to_thread(spoken, SAID)
    await speak(LEARNER, "directions", said)
    longest = (said * 40)[: round(MAX_SECONDS - 1) * 2 * SAMPLE_RATE]
    await asyncio.gather(*(speak(chat, "coffee_shop", longest) for chat in (LEARNER, CLASSMATE)))


async def measure(kind: str, home: Path, url: str, *, verbose: bool) -> None:
    async with fake_telegram() as telegram, AsyncExitStack() as stack:
        settings = await stack.enter_async_context(_hosted()) if kind == "hosted" else {}
        settings |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url, "DATABASE_URL": url}
        settings["SCENETALK_MESSAGES_PER_MINUTE"] = "0"
        env = environment(PYTHONPATH=Path(__file__).parents[1], SCENETALK_LOG_LEVEL="warning", **settings)
        server = await asyncio.create_subprocess_exec(sys.executable, "-c", SERVER, env=env, cwd=home)
        gauge = Gauge(server.pid)
        watching = asyncio.create_task(gauge.watch())
        try:
            await _play(telegram, gauge, verbose=verbose)
            server.send_signal(signal.SIGUSR1)
            await asyncio.sleep(3)
            print(f"{kind}: {sum(gauge.peak)} MB at the peak (aim {AIMS[kind]}), {gauge.peak[1]} of them for speech")
            print(f"  the main process once idle: {gauge.read()[0]} MB")
        finally:
            watching.cancel()
            server.terminate()
            await server.wait()


def main(kinds: Annotated[list[str] | None, typer.Argument()] = None, verbose: bool = False) -> None:
    """With a hosted model and hosted speech, and with everything local. --verbose shows each step."""
    if unknown := set(kinds or ()) - AIMS.keys():
        raise typer.BadParameter(f"{', '.join(unknown)} is neither hosted nor local")
    for kind in kinds or AIMS:
        with scratch_database() as (home, url):
            asyncio.run(measure(kind, home, url, verbose=verbose))


if __name__ == "__main__":
    typer.run(main)
