"""The fitted network that says what each token of a message is part of. Everything here blocks.

It is the multilingual encoder with its upper layers retuned. `python -m benchmarks.fit.tagger` writes its weights.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy as np

from tutor.resources.model_files import Prepared
from tutor.resources.on_demand import on_demand
from tutor.resources.runtime import session
from tutor.text.dictionary import simplified
from tutor.text.multilingual import REPOSITORY, Vectors, multilingual_encoder
from tutor.text.words import has_chinese

WEIGHTS = files(__package__) / "tagger.npz"
SHARED_LAYERS = 4
SHARPNESS = 20
"""What a cosine is multiplied by to give a logit."""


class Setting(IntEnum):
    """What a message comes in answer to."""

    TASK = 0
    TALK = 1
    OUTSIDE = 2
    QUESTION = 3  # the tutor's own, in a scene


@dataclass(frozen=True)
class Tokens:
    spans: list[tuple[int, int]]
    directions: Vectors
    """A unit vector for each, which is near to that of its tag."""
    beginnings: list[float]
    """The log-odds that it begins a part."""
    is_argument: list[bool]


def as_read(text: str) -> str:
    """Case and script make no difference. Every character keeps its place."""
    folded = (simplified(text) if has_chinese(text) else text).lower()
    return folded if len(folded) == len(text) else text


class Tagger:
    def __init__(self) -> None:
        stored = WEIGHTS.read_bytes()
        with np.load(BytesIO(stored)) as arrays:
            self.directions: dict[str, Vectors] = dict(zip(arrays["tags"].tolist(), arrays["directions"], strict=True))
            self._settings, self._head = arrays["settings"], arrays["head"]
        self._graph = Prepared(f"tagger-{sha256(stored).hexdigest()[:8]}", _build)
        self.direction_of = cache(self._direction_of)

    def tokens(self, text: str, setting: Setting) -> Tokens:
        encoder, text = multilingual_encoder(), as_read(text)
        shared = encoder.states(text, SHARED_LAYERS)[-1] + self._settings[setting]
        states = session(self._graph).run(None, {"states": shared[None]})[0][-1, 1:-1]
        out = states @ self._head[:-1] + self._head[-1]
        return Tokens(encoder.spans(text), _unit(out[:, 2:]), out[:, 0].tolist(), (out[:, 1] > 0).tolist())

    def _direction_of(self, phrasings: tuple[str, ...], setting: Setting) -> Vectors:
        """For a request that was not fitted."""
        return _unit(np.mean([self.tokens(each, setting).directions.mean(axis=0) for each in phrasings], axis=0))


tagger = on_demand(Tagger)


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import RetunedBert

    with np.load(BytesIO(WEIGHTS.read_bytes())) as arrays:
        changes = {name: arrays[name].astype(np.float32) for name in arrays if name.startswith("encoder.")}
    RetunedBert.convert(REPOSITORY, folder / "model.onnx", SHARED_LAYERS, changes)
