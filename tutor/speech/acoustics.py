"""A clip as frames of 20 ms, each with what a small Whisper's encoder makes of it, whichever recogniser heard it."""

import math
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from tutor.resources.model_files import prepared
from tutor.resources.on_demand import on_demand
from tutor.resources.runtime import session_options
from tutor.speech.frames import FRAME_SECONDS, Array, Frames
from tutor.speech.values import SAMPLE_RATE, Clip

PREPARED_AS = "sound-encoder-int8-2"

_SIZE = "base"
_PROBED_LAYERS = (3, 4, 5, 6)
_HOP, _FRAME = 320, 400  # In samples.
_LONGEST_WINDOW, _OVERLAP = 275, 25  # In frames. A state depends on its position, and the corpus's notes are short.


def model_file() -> Path:
    """It may be a download. The bot's own process calls this, so the module imports nothing heavy until it listens."""
    return prepared(PREPARED_AS, _build) / "model.onnx"


def frames_in(clip: Clip, reduce: Callable[[Array], Array] = np.asarray) -> Frames:
    """`reduce` is applied to the states a window at a time, since a whole clip's take 10 MB."""
    from tutor.speech.clips import waveform

    samples = waveform(clip.pcm)
    samples = np.pad(samples, (0, -len(samples) % _HOP))
    count = len(samples) // _HOP
    borders = np.linspace(0, count, math.ceil(count / _LONGEST_WINDOW) + 1, dtype=int)
    states = [reduce(_window(samples, first, last)) for first, last in pairwise(borders)]
    times = clip.start + FRAME_SECONDS * np.arange(count, dtype=np.float32)
    return Frames(np.concatenate(states), _spectrum(samples), times)


def _window(samples: Array, first: int, last: int) -> Array:
    from faster_whisper.feature_extractor import FeatureExtractor

    start = max(first - _OVERLAP, 0)
    mel = FeatureExtractor()(samples[start * _HOP : (last + _OVERLAP) * _HOP], padding=0)
    [states] = _encoder().run(None, {"mel": mel[None], "frames": np.arange(mel.shape[1] // 2)[None]})
    return np.asarray(states[0, first - start : last - start])


@on_demand
def _encoder() -> Any:
    """Windows are much of a size, so an arena holds their buffers in a quarter of the room that malloc takes."""
    import onnxruntime

    options = session_options()
    options.enable_cpu_mem_arena = True
    return onnxruntime.InferenceSession(model_file(), options)


def _spectrum(samples: Array) -> Array:
    samples = np.pad((samples - samples.mean()) / (samples.std() + 1e-5), (0, _FRAME - _HOP))
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[::_HOP] * np.hanning(_FRAME)
    power = np.abs(np.fft.rfft(frames)[:, 1:]) ** 2
    bands = power.reshape(len(power), SAMPLE_RATE // 2000, -1).sum(axis=-1)
    return np.asarray(np.log10(bands + 1e-6), np.float32)


def _build(folder: Path) -> None:
    from tutor.speech.whisper_graphs import Encoder

    Encoder(_SIZE, folder / "model.onnx").write_layers(_PROBED_LAYERS)
