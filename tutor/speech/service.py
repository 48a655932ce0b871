"""The one object through which the rest of the program hears and speaks."""

import asyncio
import importlib
import re
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import structlog
from cachetools import LRUCache

from scenarios.schema import StageKind
from scenarios.terms import Level
from tutor.resources.model_files import ModelFileError
from tutor.resources.queues import slot_in, waiting
from tutor.speech import jobs
from tutor.speech.backends import LocalRecogniser, NoSynthesiser, PiperSynthesiser, Recogniser, Synthesiser
from tutor.speech.values import (
    MAX_BYTES,
    VOICES,
    Appraisal,
    AudioRefusedError,
    Format,
    Heard,
    SpeechSettings,
    SpeechUnavailableError,
)
from tutor.speech.worker import Urgency, Worker
from tutor.text.figures import in_words
from tutor.text.words import words

if TYPE_CHECKING:
    from tutor.speech.api import SpeechApi
    from tutor.speech.frames import Frames

MAX_LINE_LENGTH = 600

_SHORT_NOTE_WORDS = 2
_CACHE_BYTES = 32 * 2**20
_SPEEDS = {Level.A1: 0.8, Level.A2: 0.87, Level.B1: 0.94, Level.B2: 1.0, Level.C1: 1.0}
_SLOWLY = 0.75
# Chinese, emoji and markup would be read out by name, and Piper takes [[...]] for phonemes.
_UNSPEAKABLE = re.compile(r"""[^A-Za-zÀ-ɏ0-9.,!?;:'"()$£€¥%&@/+–—-]+""")

_Line = tuple[str, str, float, Format]
"""Its text, voice, speed and format."""

log = structlog.get_logger()


class Speech:
    """Every failure is a SpeechError. Work waits its turn, and callers bound how much they bring."""

    def __init__(self, settings: SpeechSettings) -> None:
        self._settings = settings
        self._worker = Worker()
        # Each takes tens of megabytes until it is scored. Taking their clips in turn would end them all at once, late.
        self._long_notes = asyncio.Semaphore(max(1, self._worker.lanes // 2))
        self._api: SpeechApi | None = None
        self._loading: asyncio.Task[None] | None = None
        self._fetching = asyncio.Lock()
        self._lines: LRUCache[_Line, bytes] = LRUCache(_CACHE_BYTES, getsizeof=len)
        self._saying: dict[_Line, asyncio.Task[bytes]] = {}

    async def hear(self, data: bytes, *, cut_short: bool = False) -> Heard:
        """The first note with speech in it loads the recogniser, and may download it."""
        if len(data) > MAX_BYTES:
            raise AudioRefusedError("too_large")
        recogniser = await self._recogniser()
        seconds, clips = await self._worker.run(Urgency.DECODE, jobs.prepare, data, cut_short)
        if clips:
            await self._load(recogniser)
        # One clip at a time, so that short notes get their turn during a long one.
        parts = [(clip, await recogniser.transcribe(clip)) for clip in clips]
        return await self._worker.run(Urgency.DECODE, jobs.assemble, parts, seconds)

    async def reconsider(self, heard: Heard, answers: Sequence[str], kind: StageKind) -> Heard:
        """The note again, with the right answers in mind. A reading has one, which is its passage.

        Only a drill waits for the scorer, as its reply is the mark. A role's reply never does.
        """
        if kind is StageKind.READ and heard.doubtful and await self._can_score():
            frames = await self._analysed(heard, Urgency.APPRAISE)
            return await self._worker.run(Urgency.APPRAISE, jobs.hear_as_reading, heard, frames, " ".join(answers))
        if answers and 0 < len(words(heard.transcript)) <= _SHORT_NOTE_WORDS:
            may_score = kind.is_drill and await self._can_score()
            return await self._worker.run(Urgency.DECODE, jobs.hear_as_answer, heard, answers, may_score)
        return heard

    async def appraise(
        self, heard: Heard, text: str | None = None, *, expected: Sequence[str] = ()
    ) -> Appraisal | None:
        """Pronunciation, of `text` word for word if that is what the learner set out to say.

        Otherwise `expected` has sentences that they may have been trying for.
        None when nobody spoke, or the scorer's model cannot be fetched.
        """
        if not heard.parts or not await self._can_score():
            return None
        async with slot_in(self._long_notes) if text is None and len(heard.parts) > 1 else nullcontext():
            frames = await self._analysed(heard, Urgency.FOR_SUMMARY if text is None else Urgency.APPRAISE)
            return await self._worker.run(Urgency.APPRAISE, jobs.appraise, _soundless(heard), frames, text, expected)

    async def say(
        self, text: str, *, voice: str | None, level: Level, slow: bool = False, format: Format, authored: bool = False
    ) -> bytes:
        """Only authored lines are cached: any other may repeat what a learner said."""
        speed = round(_SPEEDS[level] * (_SLOWLY if slow else 1), 2)
        line = _speakable(text), voice if voice and voice in VOICES else VOICES[0], speed, format
        if line in self._lines:
            return self._lines[line]
        if not authored:
            return await (await self._synthesiser()).speak(*line)
        if line not in self._saying:  # A class reaches the same line together.
            self._saying[line] = asyncio.create_task(self._say_and_keep(line))
        with waiting():
            return await asyncio.shield(self._saying[line])

    async def record(self, heard: Heard) -> bytes:
        """The speech in a note, as MP3."""
        return await self._worker.run(Urgency.APPRAISE, jobs.record, b"".join(clip.pcm for clip, _ in heard.parts))

    async def splice(self, parts: Sequence[tuple[bytes, float, float]], gap: float, format: Format) -> bytes:
        return await self._worker.run(Urgency.DECODE, jobs.splice, parts, gap, format)

    async def warm_up(self) -> None:
        """Fetches every local model now, instead of at its first use."""
        await (await self._recogniser()).warm_up()
        await (await self._synthesiser()).warm_up()
        await self._fetch_scorer()

    async def close(self) -> None:
        await self._worker.close()
        if self._api:
            await self._api.close()
        await asyncio.gather(*filter(None, (self._loading, *self._saying.values())), return_exceptions=True)

    async def _say_and_keep(self, line: _Line) -> bytes:
        try:
            self._lines[line] = sound = await (await self._synthesiser()).speak(*line)
        finally:
            del self._saying[line]
        return sound

    async def _load(self, recogniser: Recogniser) -> None:
        """Once for all notes, and again only after a failure."""
        if self._loading is None or (self._loading.done() and self._loading.exception()):
            self._loading = asyncio.create_task(recogniser.warm_up())
        with waiting():
            await asyncio.shield(self._loading)

    async def _analysed(self, heard: Heard, urgency: Urgency) -> list["Frames"]:
        """One clip at a time, so that a reply's voice gets its turn during a long note."""
        return [await self._worker.run(urgency, jobs.analyse, clip) for clip, _ in heard.parts]

    async def _can_score(self) -> bool:
        try:
            await self._fetch_scorer()
        except SpeechUnavailableError as error:
            log.error("pronunciation cannot be scored", reason=str(error))
            return False
        return True

    async def _fetch_scorer(self) -> None:
        """Not in the worker, where a download would hold up every role's voice."""
        try:
            with waiting():
                async with self._fetching:
                    await asyncio.to_thread(jobs.fetch_scorer)
        except ModelFileError as error:
            raise SpeechUnavailableError(str(error)) from error

    async def _recogniser(self) -> Recogniser:
        return await self._speech_api() if self._settings.recogniser == "api" else self._local_recogniser

    @cached_property
    def _local_recogniser(self) -> LocalRecogniser:
        model = self._settings.whisper_model
        if self._settings.recogniser == "openai-whisper":
            return LocalRecogniser(self._worker, jobs.load_with_torch, jobs.transcribe_with_torch, model)
        return LocalRecogniser(self._worker, jobs.load, jobs.transcribe, model)

    async def _synthesiser(self) -> Synthesiser:
        if self._settings.synthesiser == "api":
            return await self._speech_api()
        return PiperSynthesiser(self._worker) if self._settings.synthesiser == "piper" else NoSynthesiser()

    async def _speech_api(self) -> "SpeechApi":
        if self._api is None:
            module = await asyncio.to_thread(importlib.import_module, "tutor.speech.api")  # httpx is slow to import.
            self._api = self._api or module.SpeechApi(self._settings, self._worker)
        return self._api


def _soundless(heard: Heard) -> Heard:
    """For a job that has its frames. The sound would be one more copy of up to 4 MB."""
    return replace(heard, parts=tuple((replace(clip, pcm=b""), transcript) for clip, transcript in heard.parts))


def _speakable(text: str) -> str:
    line = _UNSPEAKABLE.sub(" ", in_words(text)).strip()
    if not words(line):
        raise SpeechUnavailableError("the line has nothing to say in English")
    return line if len(line) <= MAX_LINE_LENGTH else line[:MAX_LINE_LENGTH].rsplit(" ", 1)[0]
