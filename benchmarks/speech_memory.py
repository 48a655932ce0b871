"""The memory of a real `scenetalk serve` with every model loaded, played through the fake Telegram server."""

import asyncio
import io
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from scenarios.checker import load_scene
from storage.db.scratch import temporary_home
from tests.fakes.telegram import TOKEN, fake_telegram
from tests.support.processes import running

LIBRARY = Path(__file__).parents[1] / "scenarios" / "library"
CHAT = 1
PATIENCE = 200


async def peaks(notes: Sequence[bytes], longest: bytes) -> dict[str, int]:
    """Resident megabytes at their highest. Postgres is left out, as it can run elsewhere."""
    highest = {"the main process": 0, "its speech process": 0, "both at once": 0}
    with TemporaryDirectory() as folder, temporary_home(Path(folder)) as home, redirect_stdout(io.StringIO()):
        async with fake_telegram() as telegram:
            settings = {"SCENETALK_HOME": home, "TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram.url}
            async with running("serve", folder=home, **settings) as server:
                watching = asyncio.create_task(_watch(psutil.Process(server.pid), highest))
                await _play(telegram, notes, longest)
                watching.cancel()
    return highest


async def _play(telegram: Any, notes: Sequence[bytes], longest: bytes) -> None:
    """With no model API set, the judge and the grammar checker load at the start. Each role loads its own voice."""

    async def send(update: object, expecting: str = "") -> None:
        seen = len(telegram.texts(CHAT))
        await telegram.push(update)
        await telegram.changes.until(lambda: any(expecting in each for each in telegram.texts(CHAT)[seen:]), PATIENCE)

    async def speak(command: str) -> None:
        spoken = len(telegram.voices(CHAT))
        await send(telegram.message(CHAT, text=command))
        await telegram.changes.until(lambda: len(telegram.voices(CHAT)) > spoken, PATIENCE)

    by_voice = {scene.roles.agent.voice: scene for scene in map(load_scene, sorted(LIBRARY.rglob("*.yaml")))}
    for scene in by_voice.values():
        await send(telegram.message(CHAT, text=f"/scene {scene.scene_id}"))
        await speak("/repeat")
        await send(telegram.message(CHAT, text=scene.stages[0].model_answer.en))
    await speak("/say Could you tell me the way to the station?")
    for note in (*notes, longest):
        await send(telegram.voice(CHAT, note), "I heard")
    await send(telegram.message(CHAT, text="/end"), "Pronunciation")


async def _watch(server: psutil.Process, highest: dict[str, int]) -> None:
    while True:
        with suppress(psutil.Error):  # A child may end while it is being read.
            speech = [child for child in server.children() if "tutor.speech.worker" in " ".join(child.cmdline())]
            ours, theirs = server.memory_info().rss, sum(child.memory_info().rss for child in speech)
            for name, used in zip(highest, (ours, theirs, ours + theirs), strict=True):
                highest[name] = max(highest[name], used // 10**6)
        await asyncio.sleep(0.05)
