"""One version's part in `benchmarks.load.voice`. It imports only what the first release has too, and prints JSON."""

import asyncio
import json
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from time import perf_counter
from typing import Any

import psutil
import typer
import uvloop

from benchmarks.load.deployment import deployment, model_settings, working
from benchmarks.load.players import PATIENCE_SECONDS, InstantChannel, Player, turn_times
from benchmarks.load.scripted_model import scripted_model
from benchmarks.scratch import scratch_database

TYPISTS = 5
USUAL_SECONDS = 4
QUIET_SECONDS = 0.3
SECONDS_FOR_A_LINE = 5
"""After a turn's first reply. An unclear note is asked for again, with no line of the role's and no voice."""


class ListeningChannel(InstantChannel):
    def __init__(self) -> None:
        super().__init__()
        self.voices: defaultdict[str, asyncio.Queue[float]] = defaultdict(asyncio.Queue)
        self.texts: defaultdict[str, asyncio.Queue[float]] = defaultdict(asyncio.Queue)

    async def send(self, address: str, message: Any) -> None:
        self.texts[address].put_nowait(perf_counter())
        await super().send(address, message)

    async def send_voice(self, address: str, reply: Any, audio: bytes) -> None:
        self.voices[address].put_nowait(perf_counter())


class Class:
    """Each pupil has opened a scene, and has one note to send."""

    def __init__(self, jobs: Any, channel: ListeningChannel, files: list[Path]) -> None:
        self.pupils = [Player(jobs, channel, seed) for seed in range(len(files))]
        self.transcripts: dict[bytes, str] = {}
        self._channel, self._hear = channel, jobs.services.speech.hear
        channel.recordings = {pupil.address: file.read_bytes() for pupil, file in zip(self.pupils, files, strict=True)}
        jobs.services.speech.hear = self._overhear

    async def send(self, pupils: list[Player]) -> dict[str, Any]:
        """All at once. The seconds until each got the role's line, and its voice."""
        used = _speech_seconds()
        async with asyncio.timeout(PATIENCE_SECONDS):
            text, voice = zip(*await asyncio.gather(*map(self._waits, pupils)), strict=True)
        return {"text": text, "voice": voice, "processor": await _once_quiet() - used}

    async def _waits(self, pupil: Player) -> tuple[float, float]:
        self._channel.texts.pop(pupil.address, None)
        started, line = perf_counter(), asyncio.ensure_future(pupil.send(form="voice", media=pupil.address))
        first = await self._channel.texts[pupil.address].get() - started
        try:
            text = await asyncio.wait_for(line, SECONDS_FOR_A_LINE)
        except TimeoutError:
            return first, first
        return text, await self._channel.voices[pupil.address].get() - started

    async def _overhear(self, data: bytes, **how: Any) -> Any:
        heard = await self._hear(data, **how)
        self.transcripts[data] = heard.transcript
        return heard


def _speech_seconds() -> float:
    children = (each for each in psutil.Process().children() if "tutor.speech.worker" in " ".join(each.cmdline()))
    return float(sum(sum(each.cpu_times()[:2]) for each in children))


async def _once_quiet() -> float:
    """The speech process's time, when it has scored its last note."""
    before = None
    while before != (before := _speech_seconds()):  # noqa: ASYNC110
        await asyncio.sleep(QUIET_SECONDS)
    return before


async def measure(settings: Any, url: str, files: list[Path], alone: int) -> dict[str, Any]:
    channel = ListeningChannel()
    async with deployment(settings, url, channel) as jobs, working(jobs):
        room = Class(jobs, channel, files)
        typists = [Player(jobs, channel, len(files) + seed) for seed in range(TYPISTS)]
        await asyncio.gather(*(player.take_turn() for player in (*room.pupils, *typists)))
        await jobs.services.speech.warm_up()
        _, *singly = [await room.send([pupil]) for pupil in room.pupils[: 1 + alone]]
        usual = await turn_times(cycle(typists), asyncio.sleep(USUAL_SECONDS))
        burst = asyncio.ensure_future(room.send(room.pupils[1 + alone :]))
        meanwhile = await turn_times(cycle(typists), burst)
    return {
        "alone": {kind: [each[kind][0] for each in singly] for kind in ("text", "voice")},
        "together": burst.result(),
        "typed": {"usual": usual, "meanwhile": meanwhile},
        "transcripts": [room.transcripts[note] for note in channel.recordings.values()],
    }


def main(files: list[Path], alone: int = 0, offline: bool = False) -> None:
    """The first note only warms up. The next are sent `alone`, and the rest together."""
    with scratch_database() as (_, url), scripted_model(delay=0) as model_url:
        settings = model_settings(model_url).model_copy(update={"scenetalk_model": None} if offline else {})
        figures = uvloop.run(measure(settings, url, files, alone))
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
