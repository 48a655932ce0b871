"""Speech from text with Piper."""

import json
import re
from pathlib import Path

from piper import PiperConfig, PiperVoice, SynthesisConfig

from tutor.resources.model_files import hub_file, prepared
from tutor.resources.on_demand import on_demand
from tutor.speech.devices import SoundSession

_REPOSITORY = "rhasspy/piper-voices"
_VOICES = {
    "female": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "male": "en/en_US/john/medium/en_US-john-medium.onnx",
    "british": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
_SECONDS_BETWEEN_SENTENCES = 0.25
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


@on_demand
def _load(voice: str) -> PiperVoice:
    def build(folder: Path) -> None:
        from tutor.speech import piper_graph

        piper_graph.write(hub_file(_REPOSITORY, _VOICES[voice]), folder / "voice.onnx")

    folder = prepared(f"piper-{Path(_VOICES[voice]).stem}-1", build)
    config = json.loads(hub_file(_REPOSITORY, f"{_VOICES[voice]}.json").read_text(encoding="utf-8"))
    return PiperVoice(SoundSession(folder / "voice.onnx"), PiperConfig.from_dict(config))
