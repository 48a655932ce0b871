"""What the worker is asked to do. The imports are local so that only the worker pays for them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tutor.resources.on_demand import on_demand
from tutor.speech.values import SAMPLE_RATE, Appraisal, Clip, Format, Heard, Transcript

if TYPE_CHECKING:
    from tutor.speech.frames import Frames
    from tutor.speech.reference_whisper import ReferenceWhisper
    from tutor.speech.whisper import FittedWhisper


def prepare(data: bytes, cut_short: bool = False) -> tuple[float, list[Clip]]:
    """A file's length in seconds, and the speech in it."""
    from tutor.speech.audio import decode
    from tutor.speech.clips import clips

    pcm = decode(data, cut_short=cut_short)
    return len(pcm) / 2 / SAMPLE_RATE, clips(pcm)


def record(pcm: bytes) -> bytes:
    from tutor.speech.audio import encode_voice

    return encode_voice(pcm, "mp3")


def splice(parts: Sequence[tuple[bytes, float, float]], gap: float, format: Format) -> bytes:
    """Of each file, what lies between two moments, with `gap` seconds of silence from one to the next."""
    from tutor.speech.audio import decode, encode_voice

    def place(seconds: float) -> int:
        return 2 * round(seconds * SAMPLE_RATE)

    sounds = (decode(file, cut_short=True)[place(start) : place(end)] for file, start, end in parts)
    return encode_voice(bytes(place(gap)).join(sounds), format)


def load(model: str) -> None:
    _fitted_whisper(model)


def load_with_torch(model: str) -> None:
    _reference_whisper(model)


def transcribe(model: str, clip: Clip) -> Transcript:
    return _fitted_whisper(model).transcribe(clip)


def transcribe_with_torch(model: str, clip: Clip) -> Transcript:
    return _reference_whisper(model).transcribe(clip)


def assemble(parts: Sequence[tuple[Clip, Transcript]], seconds: float) -> Heard:
    from tutor.speech.transcripts import assemble

    return assemble(parts, seconds)


def fetch_scorer() -> None:
    from tutor.speech.acoustics import model_file

    model_file()


def analyse(clip: Clip) -> "Frames":
    from tutor.speech.acoustics import frames_in
    from tutor.speech.scorer import shipped_scorer

    return frames_in(clip, shipped_scorer().reduced)


def appraise(heard: Heard, analysed: list["Frames"], text: str | None, expected: Sequence[str]) -> Appraisal:
    from tutor.speech.frames import joined
    from tutor.speech.pronunciation import appraise_free, appraise_known

    frames = joined(analysed)
    analysed.clear()  # the worker's own copy, which it would hold until the job ends
    return appraise_free(heard, frames, expected) if text is None else appraise_known(heard, frames, text)


def hear_as_reading(heard: Heard, analysed: Sequence["Frames"], passage: str) -> Heard:
    from tutor.speech.frames import joined
    from tutor.speech.second_hearing import as_reading

    return as_reading(heard, joined(analysed), passage)


def hear_as_answer(heard: Heard, answers: Sequence[str], may_score: bool) -> Heard:
    from tutor.speech.frames import joined
    from tutor.speech.second_hearing import as_answer

    def listen() -> "Frames":
        return joined([analyse(clip) for clip, _ in heard.parts])

    return as_answer(heard, answers, listen if may_score else None)


def speak(text: str, voice: str, speed: float, format: Format) -> bytes:
    from tutor.speech.audio import encode
    from tutor.speech.piper_voices import speak

    return encode(*speak(text, voice, speed), format)


def recode(data: bytes, format: Format) -> bytes:
    from tutor.speech.audio import decode, encode

    return encode(decode(data), SAMPLE_RATE, format)


@on_demand
def _fitted_whisper(model: str) -> "FittedWhisper":
    from tutor.speech.whisper import FittedWhisper

    return FittedWhisper(model)


@on_demand
def _reference_whisper(model: str) -> "ReferenceWhisper":
    from tutor.speech.reference_whisper import ReferenceWhisper

    return ReferenceWhisper(model)
