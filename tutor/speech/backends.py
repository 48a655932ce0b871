"""What a recogniser and a synthesiser must do, and the ones that run on this machine."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Protocol

from tutor.resources.queues import slot_in
from tutor.speech import jobs
from tutor.speech.values import VOICES, Clip, Format, SpeechUnavailableError, Transcript
from tutor.speech.worker import Urgency, Worker

LONG_CLIP_SECONDS = 15


class Recogniser(Protocol):
    async def transcribe(self, clip: Clip) -> Transcript:
        """There is no way to pass the expected answer: primed with it, Whisper mends the learner's errors."""

    async def warm_up(self) -> None: ...


class Synthesiser(Protocol):
    async def speak(self, text: str, voice: str, speed: float, format: Format) -> bytes: ...

    async def warm_up(self) -> None: ...


class LocalRecogniser:
    """Long clips get half of the worker's lanes: each takes hundreds of megabytes, and short notes need a lane too."""

    def __init__(
        self, worker: Worker, load: Callable[[str], None], job: Callable[[str, Clip], Transcript], model: str
    ) -> None:
        self._worker, self._load, self._job, self._model = worker, load, job, model
        self._long_clips = asyncio.Semaphore(max(1, worker.lanes // 2))

    async def transcribe(self, clip: Clip) -> Transcript:
        async with slot_in(self._long_clips) if clip.seconds > LONG_CLIP_SECONDS else nullcontext():
            return await self._worker.run(Urgency.HEAR, self._job, self._model, clip)

    async def warm_up(self) -> None:
        await self._worker.run(Urgency.LOAD, self._load, self._model)


@dataclass(frozen=True)
class PiperSynthesiser:
    worker: Worker

    async def speak(self, text: str, voice: str, speed: float, format: Format) -> bytes:
        return await self.worker.run(Urgency.SAY, jobs.speak, text, voice, speed, format)

    async def warm_up(self) -> None:
        for voice in VOICES:
            await self.speak("Hello.", voice, 1.0, "ogg")


class NoSynthesiser:
    async def speak(self, text: str, voice: str, speed: float, format: Format) -> bytes:
        raise SpeechUnavailableError("synthesis is switched off")

    async def warm_up(self) -> None:
        pass
