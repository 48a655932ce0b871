"""What a recogniser and a synthesiser must do, and the ones that run on this machine."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tutor.speech import jobs
from tutor.speech.values import VOICES, Clip, Format, SpeechUnavailableError, Transcript
from tutor.speech.worker import Urgency, Worker


class Recogniser(Protocol):
    async def transcribe(self, clip: Clip) -> Transcript:
        """There is no way to pass the expected answer: primed with it, Whisper mends the learner's errors."""

    async def warm_up(self) -> None: ...


class Synthesiser(Protocol):
    async def speak(self, text: str, voice: str, speed: float, format: Format) -> bytes: ...

    async def warm_up(self) -> None: ...


@dataclass(frozen=True)
class LocalRecogniser:
    worker: Worker
    load: Callable[[str], None]
    job: Callable[[str, Clip], Transcript]
    model: str

    async def transcribe(self, clip: Clip) -> Transcript:
        return await self.worker.run(Urgency.HEAR, self.job, self.model, clip)

    async def warm_up(self) -> None:
        await self.worker.run(Urgency.LOAD, self.load, self.model)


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
