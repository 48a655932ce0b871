"""Sentences and words as unit vectors, from all-MiniLM-L6-v2."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.resources.model_files import hub_file

Vectors = NDArray[np.float32]

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_WIDTH = 384
_MOST_TOKENS = 128
_REMEMBERED_TEXTS = 8192


class Encoder:
    """Safe to share between threads."""

    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(hub_file(_REPOSITORY, "onnx/model_quantized.onnx"), options)
        self._tokenizer = Tokenizer.from_file(str(hub_file(_REPOSITORY, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._remembered = lru_cache(_REMEMBERED_TEXTS)(self.encode)

    def encode(self, text: str) -> Vectors:
        """One text at a time: the model quantises per call, so in a batch a vector would depend on its neighbours."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return unit(self._session.run(None, inputs)[0][0].mean(axis=0))

    def knows(self, word: str) -> bool:
        """Whether the word is in the model's vocabulary whole."""
        return self._tokenizer.token_to_id(word) is not None

    def table(self, texts: Iterable[str]) -> Vectors:
        """A row for each text. These are remembered, so they are authored text or single words, never a message."""
        return np.array([self._remembered(text) for text in texts], dtype=np.float32).reshape(-1, _WIDTH)


shared_encoder = cache(Encoder)
"""One copy for the process."""


def unit(vector: Vectors) -> Vectors:
    return vector / np.float32(max(float(np.linalg.norm(vector)), 1e-9))


def nearest(table: Vectors, vectors: Vectors) -> float:
    """The highest similarity of any row to any of the vectors; 0 when either has none."""
    return float((table @ vectors.T).max(initial=0))
