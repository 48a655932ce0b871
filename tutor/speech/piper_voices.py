"""Speech from text with Piper."""

import json
import os
import re
from functools import cache

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tutor.resources.model_files import hub_file

_REPOSITORY = "rhasspy/piper-voices"
_VOICES = {
    "female": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "male": "en/en_US/john/medium/en_US-john-medium.onnx",
    "british": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
_SECONDS_BETWEEN_SENTENCES = 0.25
_MAX_THREADS = 4
# Memory grows with the length of a sentence, so a long one is broken, at punctuation if possible.
_BREATH = re.compile(r"\S.{0,120}$|\S.{0,120}[.!?](?= )|\S.{0,120}[,;:](?= )|\S.{0,120}(?= )|\S{1,120}")
# In "seat twelve A is free", eSpeak would take the letter for the article. A hyphen after it prevents that.
_LETTER_A = re.compile(r"(?<=[A-Za-z,] )A(?=[ ,])")


def speak(text: str, voice: str, speed: float) -> tuple[bytes, int]:
    """16-bit mono samples, and their rate."""
    speaker = _load(voice)
    rate = speaker.config.sample_rate
    pause = bytes(2 * round(rate * _SECONDS_BETWEEN_SENTENCES / speed))
    manner = SynthesisConfig(length_scale=1 / speed, volume=0.8)
    breaths = _BREATH.findall(_LETTER_A.sub("A-", text))
    sentences = (sentence for breath in breaths for sentence in speaker.synthesize(breath, manner))
    return b"".join(sentence.audio_int16_bytes + pause for sentence in sentences) or pause, rate


@cache
def _load(voice: str) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = False  # An arena keeps the memory of the longest sentence for ever.
    options.intra_op_num_threads = min(os.cpu_count() or 1, _MAX_THREADS)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(hub_file(_REPOSITORY, _VOICES[voice]), options, ["CPUExecutionProvider"])
    config = json.loads(hub_file(_REPOSITORY, f"{_VOICES[voice]}.json").read_text(encoding="utf-8"))
    return PiperVoice(session, PiperConfig.from_dict(config))
