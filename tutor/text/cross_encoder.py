"""A reply read together with its question, by qnli-electra-base, which was trained to tell what answers what."""

from functools import cache
from pathlib import Path

import numpy as np

from tutor.resources.model_files import Prepared, Published
from tutor.resources.runtime import session, tokenizer
from tutor.text.encoder import Vectors

_REPOSITORY = "cross-encoder/qnli-electra-base"
_MOST_TOKENS = 96
_LAYERS = [8, 10, 12]


class CrossEncoder:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._model = Prepared("qnli-electra-int8-1", _build)
        self._vocabulary = Published(_REPOSITORY, "tokenizer.json")

    def encode(self, pair: tuple[str, str]) -> Vectors:
        """The reply's mean state in some upper layers. The model's own verdict suits only encyclopedia sentences."""
        read = tokenizer(self._vocabulary, _MOST_TOKENS).encode(*pair)
        segments = np.array([read.type_ids], dtype=np.int64)
        places = 2 * np.arange(segments.size) + segments
        states: Vectors = session(self._model).run(None, {"tokens": np.array([read.ids]), "places": places})[0]
        reply = [at for at, sequence in enumerate(read.sequence_ids) if sequence == 1] or [-1]
        means: Vectors = states[_LAYERS][:, reply].mean(axis=1)
        return means.ravel()


shared_cross_encoder = cache(CrossEncoder)
"""One copy for the process."""


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import Electra

    Electra.convert(_REPOSITORY, folder / "model.onnx")
