"""Learners who play scene after scene through intake and the job queue, and time each reply."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from datetime import timedelta
from itertools import count
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from benchmarks.load.scripted_model import STRAY_REMARK
from bots.base.channel import Abilities
from bots.base.messages import Incoming, Kind, Outgoing, VoiceReply
from bots.pipeline.jobs import Jobs
from scenarios.catalogue import Catalogue
from scenarios.schema import Scene

SCENES = ("coffee_shop", "hotel_checkin", "doctor", "job_interview")
PATIENCE_SECONDS = 240
PAUSE_SECONDS = 0.3

_keys = count()


class InstantChannel:
    """A platform with no delay and no limit, so that a reply is timed when it is ready."""

    name = "instant"
    abilities = Abilities(buttons=True, reading_time=timedelta(0), voice_format="ogg")

    def __init__(self) -> None:
        self.replies: defaultdict[str, asyncio.Queue[Outgoing]] = defaultdict(asyncio.Queue)
        self.recordings: dict[str, bytes] = {}

    async def send(self, address: str, message: Outgoing) -> None:
        self.replies[address].put_nowait(message)

    async def send_voice(self, address: str, reply: VoiceReply, audio: bytes) -> None:
        pass

    async def fetch_audio(self, media: str) -> bytes:
        return self.recordings[media]

    async def show_typing(self, address: str) -> None:
        pass


class Script:
    """What one learner does: the scenes' own example answers, with a share of remarks that are beside the point."""

    def __init__(self, catalogue: Catalogue, seed: int, strays: float = 0) -> None:
        self._scenes = [catalogue.scenes[name] for name in SCENES]
        self._random, self._strays = Random(seed), strays

    def next_scene(self) -> Scene:
        return self._random.choice(self._scenes)

    def answer(self, scene: Scene, step: str) -> str:
        if self._random.random() < self._strays:
            return STRAY_REMARK
        return self._random.choice(scene.steps[step].examples).en


class Player:
    def __init__(self, jobs: Jobs, channel: InstantChannel, seed: int, strays: float = 0) -> None:
        self.address = str(seed)
        self._jobs, self._channel = jobs, channel
        self._script = Script(jobs.services.catalogue, seed, strays)
        self._place: tuple[Scene, str] | None = None

    def next_words(self) -> str:
        return self._script.answer(*self._place) if self._place else f"/scene {self._script.next_scene().scene_id}"

    async def take_turn(self) -> float:
        """The seconds until the role's line came."""
        return await self.send(text=self.next_words())

    async def send(self, **content: Any) -> float:
        replies, started = self._channel.replies[self.address], perf_counter()
        channel, key = self._channel.name, str(next(_keys))
        await self._jobs.receive(Incoming(channel=channel, address=self.address, key=key, language="en", **content))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (reply := await replies.get()).kind is not Kind.LINE:
                pass
            seconds = perf_counter() - started
            if reply.scene and reply.stage:
                self._place = self._jobs.services.catalogue.scenes[reply.scene], reply.stage
            else:
                self._place = None
                while (await replies.get()).kind is not Kind.SUMMARY:
                    pass
        return seconds


async def turn_times(players: Iterator[Player], during: Awaitable[object]) -> list[float]:
    """Of one turn after another, for as long as something else lasts."""
    times, work = [], asyncio.ensure_future(during)
    while not work.done():
        times.append(await next(players).take_turn())
        await asyncio.sleep(PAUSE_SECONDS)
    await work
    return times


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def spread(times: list[float]) -> str:
    return f"median {median(times) * 1000:.0f} ms, p95 {p95(times) * 1000:.0f} ms, of {len(times)}"
