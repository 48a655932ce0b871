"""A clip as frames of 20 ms, each with what wav2vec2-base-960h makes of it."""

import math
import os
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnxruntime

from tutor.resources.model_files import hub_file, prepared
from tutor.speech.clips import waveform
from tutor.speech.frames import FRAME_SECONDS, Array, Frames
from tutor.speech.values import SAMPLE_RATE, Clip

PREPARED_AS = "wav2vec2-int8-1"

_REPOSITORY = "facebook/wav2vec2-base-960h"
_PROBED_LAYERS = (3, 6, 8, 10)
_HOP, _FRAME = 320, 400  # In samples.
_LONGEST_WINDOW, _OVERLAP = 275, 25  # In frames. The first layers take 25 MB for each second.
_MAX_THREADS = 4


class AcousticModel:
    def __init__(self, threads: int = min(os.cpu_count() or 1, _MAX_THREADS)) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(prepared(PREPARED_AS, _build) / "model.onnx", options)

    def frames(self, clip: Clip) -> Frames:
        samples = waveform(clip.pcm)
        count = math.ceil(len(samples) / _HOP)
        samples = np.pad(samples, (0, count * _HOP + _FRAME - _HOP - len(samples)))
        samples = (samples - samples.mean()) / (samples.std() + 1e-5)
        borders = np.linspace(0, count, math.ceil(count / _LONGEST_WINDOW) + 1, dtype=int)
        states, letters = zip(*(self._window(samples, first, last) for first, last in pairwise(borders)), strict=True)
        times = clip.start + FRAME_SECONDS * np.arange(count, dtype=np.float32)
        return Frames(np.concatenate(states), np.concatenate(letters), _spectrum(samples), times)

    def _window(self, samples: Array, first: int, last: int) -> list[Array]:
        start = max(first - _OVERLAP, 0)
        window = samples[start * _HOP : (last + _OVERLAP - 1) * _HOP + _FRAME]
        outputs = self._session.run(None, {"samples": window[None, None]})
        return [output[0, first - start : last - start] for output in outputs]


def _spectrum(samples: Array) -> Array:
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[::_HOP] * np.hanning(_FRAME)
    power = np.abs(np.fft.rfft(frames)[:, 1:]) ** 2
    bands = power.reshape(len(power), SAMPLE_RATE // 2000, -1).sum(axis=-1)
    return np.asarray(np.log10(bands + 1e-6), np.float32)


def _build(folder: Path) -> None:
    from safetensors import safe_open

    from tutor.speech.acoustic_graph import Wav2Vec2

    with safe_open(hub_file(_REPOSITORY, "model.safetensors"), framework="numpy") as tensors:
        Wav2Vec2(tensors, folder / "model.onnx").write(_PROBED_LAYERS)
