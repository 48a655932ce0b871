"""Whisper's network: our own ONNX graphs on a processor, and CTranslate2 on a GPU."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import ctranslate2
import numpy as np
import onnxruntime
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray

from tutor.resources.model_files import prepared
from tutor.resources.runtime import session_options
from tutor.speech.devices import SoundSession
from tutor.speech.values import SAMPLE_RATE
from tutor.speech.whisper_weights import cache_name, converted, published_json

Floats = NDArray[np.float32]
Prompt = tuple[int, ...]

FULL_WINDOW = 30
"""The seconds that Whisper learnt on."""

_FRAME = 320  # In samples.
_MARGIN, _STAND_INS = 15, 32  # In frames.


@dataclass(frozen=True)
class Reading:
    tokens: list[int] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    """Of each token, among all tokens of text."""


class Listening(Protocol):
    """One clip, encoded."""

    def languages(self, prompt: Prompt) -> dict[str, float]:
        """The chance of each, by its token's name. `prompt` is the one that will most likely be read with."""

    def read(self, prompt: Prompt, most_tokens: int, longest_repeat: int | None = None) -> Reading:
        """Takes the likeliest token each time."""


class Network(Protocol):
    def listen(self, samples: Floats, window: int) -> Listening:
        """Silence fills the window, which is in seconds, and at least two longer than the clip."""


class OnOnnx:
    """Every clip is computed by itself, so that what else is being heard cannot change its words."""

    def __init__(self, model: str) -> None:
        def build(folder: Path) -> None:
            from tutor.speech import whisper_graphs

            whisper_graphs.write(model, folder)

        folder = prepared(f"{cache_name(model)}-onnx-1", build)
        self._encoder = SoundSession(folder / "encoder.onnx")
        self._decoder = onnxruntime.InferenceSession(folder / "decoder.onnx", session_options())
        self._features = FeatureExtractor(published_json(model, "config.json")["num_mel_bins"])
        self._rules = published_json(model, "generation_config.json")

    def listen(self, samples: Floats, window: int) -> Listening:
        places, weights = computed_frames(len(samples), window)
        mel = _spectrogram(self._features, samples, len(places))
        mask = np.tile(np.log(weights, dtype=np.float32), (len(places), 1))
        sound = self._encoder.run(None, {"mel": mel, "frames": places[None], "frame_mask": mask})
        return _OnnxListening(self._decoder, self._rules, sound, mask[0].copy())


def computed_frames(samples: int, window: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Their places in the window, and how many frames each of them counts for in attention.

    Half of a usual window is the silence after the clip. Without it Whisper mishears and loops, but its frames are
    much alike. So only a few are computed, each standing in for the stretch before it. The full window is the
    last resort, and is computed in full.
    """
    spoken, total = math.ceil(samples / _FRAME) + _MARGIN, window * SAMPLE_RATE // _FRAME
    stand_ins = total - spoken if window == FULL_WINDOW else _STAND_INS
    borders = np.concatenate([np.arange(spoken), np.linspace(spoken, total, stand_ins + 1, dtype=np.int64)])
    return borders[1:] - 1, np.diff(borders)


class _OnnxListening:
    """The language, the words and their chances all come from one pass of the decoder."""

    def __init__(self, decoder: Any, rules: dict[str, Any], sound: list[Floats], frame_mask: Floats) -> None:
        self._decoder, self._rules, self._sound, self._frame_mask = decoder, rules, sound, frame_mask
        self._names = [each.name for each in decoder.get_inputs()]
        self._openings: dict[Prompt, tuple[Floats, list[Floats]]] = {}

    def languages(self, prompt: Prompt) -> dict[str, float]:
        logits, _ = self._opening(prompt)
        tokens = self._rules["lang_to_id"]
        return dict(zip(tokens, _softmax(logits[0, list(tokens.values())]).tolist(), strict=True))

    def read(self, prompt: Prompt, most_tokens: int, longest_repeat: int | None = None) -> Reading:
        logits, text = self._opening(prompt)
        reading, end = Reading(), self._rules["eos_token_id"]
        while len(reading.tokens) < most_tokens:
            allowed = logits[-1, : end + 1].copy()
            allowed[[each for each in self._barred(reading.tokens, longest_repeat) if each <= end]] = -np.inf
            if (token := int(allowed.argmax())) == end:
                break
            reading.tokens.append(token)
            reading.chances.append(float(_softmax(logits[-1, :end])[token]))
            logits, text = self._step((token,), text)
        return reading

    def _barred(self, tokens: list[int], longest_repeat: int | None) -> list[int]:
        barred: list[int] = self._rules["suppress_tokens"] + ([] if tokens else self._rules["begin_suppress_tokens"])
        if size := longest_repeat:
            barred += [tokens[at] for at in range(size, len(tokens)) if tokens[at - size : at] == tokens[-size:]]
        return barred

    def _opening(self, prompt: Prompt) -> tuple[Floats, list[Floats]]:
        if prompt not in self._openings:
            self._openings[prompt] = self._step(prompt, [each[:, :, :0] for each in self._sound])
        return self._openings[prompt]

    def _step(self, tokens: Prompt, text: list[Floats]) -> tuple[Floats, list[Floats]]:
        """The logits after each of these tokens, and the keys and values of the text with them."""
        first, last = text[0].shape[2], text[0].shape[2] + len(tokens)
        masks = np.triu(np.full((len(tokens), last), -np.inf, np.float32), first + 1)
        frame_mask = np.tile(self._frame_mask, (len(tokens), 1))
        inputs = np.array([tokens]), np.arange(first, last)[None], masks, frame_mask, *self._sound, *text
        logits, *text = self._decoder.run(None, dict(zip(self._names, inputs, strict=True)))
        return logits[0], text


class OnCTranslate2:
    def __init__(self, model: str, device: str) -> None:
        self._model = ctranslate2.models.Whisper(str(converted(model)), device, compute_type="auto", intra_threads=1)
        self._features = FeatureExtractor(self._model.n_mels)
        self._end = published_json(model, "generation_config.json")["eos_token_id"]

    def listen(self, samples: Floats, window: int) -> Listening:
        mel = _spectrogram(self._features, samples, window * SAMPLE_RATE // _FRAME)
        states = self._model.encode(ctranslate2.StorageView.from_array(mel))
        return _CTranslate2Listening(self._model, self._end, states, mel.shape[-1])


@dataclass(frozen=True)
class _CTranslate2Listening:
    model: Any
    end: int
    states: Any
    mel_frames: int

    def languages(self, prompt: Prompt) -> dict[str, float]:
        return dict(self.model.detect_language(self.states)[0])

    def read(self, prompt: Prompt, most_tokens: int, longest_repeat: int | None = None) -> Reading:
        [result] = self.model.generate(
            self.states,
            [list(prompt)],
            beam_size=1,
            max_length=2 * most_tokens,  # Half is set aside for a prompt.
            no_repeat_ngram_size=longest_repeat + 1 if longest_repeat else 0,
        )
        if not (tokens := [token for token in result.sequences_ids[0] if token < self.end]):
            return Reading()
        # `align` adds the last token of the prompt itself.
        [aligned] = self.model.align(self.states, list(prompt[:-1]), [tokens], self.mel_frames)
        return Reading(tokens, aligned.text_token_probs)


def _spectrogram(features: FeatureExtractor, samples: Floats, frames: int) -> Floats:
    mel = features(np.pad(samples, (0, frames * _FRAME - len(samples))), padding=0)
    return np.ascontiguousarray(mel[None])


def _softmax(logits: Floats) -> Floats:
    chances: Floats = np.exp(logits - logits.max())
    chances /= chances.sum()
    return chances
