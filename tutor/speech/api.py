"""Recognition and synthesis by any OpenAI-compatible API, for hosts too small for local models."""

import asyncio
import io
import json
import wave
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from tutor.resources.api_client import ApiClient
from tutor.resources.api_errors import ApiError, diagnose, fault_of
from tutor.resources.api_faults import Fault, SettingNames
from tutor.resources.queues import slot_in
from tutor.resources.rate_limit import RateLimit
from tutor.speech import jobs
from tutor.speech.values import (
    SAMPLE_RATE,
    AudioRefusedError,
    Clip,
    Format,
    SpeechSettings,
    SpeechUnavailableError,
    Transcript,
    Word,
)
from tutor.speech.worker import Urgency, Worker

T = TypeVar("T")

_VOICES = {"female": "nova", "male": "onyx", "british": "fable"}
# OpenAI retires `whisper-1` on 2027-02-26, but it is the only name that many compatible servers know.
_RECOGNISERS = ["gpt-transcribe", "whisper-1"]
_NOT_ABOUT_THE_MODEL = (Fault.WRONG_KEY, Fault.NO_CREDIT, Fault.RATE_LIMIT)
_MAY_PASS = (Fault.TIMEOUT, Fault.UNREACHABLE, Fault.FAILING)
_PAUSE_SECONDS = 0.5
_TIMEOUT_SECONDS = 20
_MAX_CALLS_AT_ONCE = 8


class SpeechApi:
    """Both a Recogniser and a Synthesiser. It asks only for what every compatible server offers."""

    def __init__(self, settings: SpeechSettings, worker: Worker) -> None:
        self._settings = settings
        self._worker = worker
        self._slots = asyncio.Semaphore(_MAX_CALLS_AT_ONCE)
        self._limit = RateLimit()
        self._recognisers = [settings.transcription_model] if settings.transcription_model else _RECOGNISERS
        self._client = ApiClient(settings.api_url, settings.api_key, _TIMEOUT_SECONDS)

    async def transcribe(self, clip: Clip) -> Transcript:
        answer = await self._call(lambda: self._transcription(_wav(clip.pcm)), "SCENETALK_TRANSCRIPTION_MODEL")
        text = answer.get("text") if isinstance(answer, dict) else None
        if not isinstance(text, str):
            raise SpeechUnavailableError("the speech API answered without a transcript")
        return Transcript(tuple(Word(f" {word}") for word in text.split()))

    async def speak(self, text: str, voice: str, speed: float, format: Format) -> bytes:
        line = {"input": text, "voice": _VOICES[voice], "speed": speed}
        body = line | {"model": self._settings.speech_model, "response_format": "mp3"}
        sound = await self._call(lambda: self._post("audio/speech", json=body), "SCENETALK_SPEECH_MODEL")
        try:
            return await self._worker.run(Urgency.DECODE, jobs.recode, sound, format)
        except AudioRefusedError as error:
            raise SpeechUnavailableError("the speech API answered without usable sound") from error

    async def warm_up(self) -> None:
        """There is nothing to load, and a call would cost money."""

    async def close(self) -> None:
        await self._client.aclose()

    async def _transcription(self, sound: bytes) -> object:
        async def by(model: str) -> object:
            form = {"model": model, "response_format": "json", "temperature": 0}
            files = {"file": ("note.wav", sound, "audio/wav")}
            return json.loads(await self._post("audio/transcriptions", data=form, files=files))

        first, *others = self._recognisers
        try:
            return await by(first)
        except ApiError as error:
            if not (others and error.status) or fault_of(error) in _NOT_ABOUT_THE_MODEL:
                raise
        answer = await by(others[0])
        self._recognisers = [*others, first]
        return answer

    async def _post(self, path: str, **content: Any) -> bytes:
        """A fault that may pass gets one more try."""
        try:
            return (await self._client.send("POST", path, **content)).content
        except ApiError as error:
            if fault_of(error) not in _MAY_PASS or error.retry_after > _TIMEOUT_SECONDS:
                raise
            await asyncio.sleep(error.retry_after or _PAUSE_SECONDS)
        return (await self._client.send("POST", path, **content)).content

    async def _call(self, request: Callable[[], Awaitable[T]], model_setting: str) -> T:
        try:
            async with slot_in(self._slots):
                return await self._limit.outwait(request)
        except (ApiError, ValueError) as error:
            names = SettingNames(model=model_setting, url="SCENETALK_SPEECH_URL", key="SCENETALK_SPEECH_KEY")
            raise SpeechUnavailableError(f"the speech API failed. {diagnose(error, names)}") from None


def _wav(pcm: bytes) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        sound.writeframes(pcm)
    return file.getvalue()
