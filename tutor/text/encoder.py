"""Sentences and words as unit vectors, from all-MiniLM-L6-v2."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor.resources.kept_arrays import kept
from tutor.resources.model_files import Prepared, Published, hub_file
from tutor.resources.runtime import session, tokenizer
from tutor.text.word_vectors import WordVectors

Vectors = NDArray[np.float32]

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_PREPARED = "english-minilm-int8-1"
_TABLE = "embeddings.word_embeddings.weight_quantized"
_WIDTH = 384
_MOST_TOKENS = 128
_REMEMBERED_TEXTS = 8192


class Embedder(ABC):
    """Threads may share one. Its model loads when a text is encoded, which blocks."""

    def __init__(self, name: str) -> None:
        """Vectors are kept on disk under `name`, so it must change when they do."""
        self._name = name
        self._remembered = lru_cache(_REMEMBERED_TEXTS)(self.encode)

    @abstractmethod
    def encode(self, text: str) -> Vectors:
        """One text at a time: the model quantises per call, so in a batch a vector would depend on its neighbours."""

    def table(self, texts: Iterable[str], *, is_published: bool = False) -> Vectors:
        """A row for each text. These are remembered, so they are authored text or single words, never a message.

        What is published, and so is no user's, is kept on disk for the next process too.
        """
        listed = list(texts)

        def encoded() -> Vectors:
            return np.array([self._remembered(text) for text in listed], dtype=np.float32).reshape(-1, _WIDTH)

        return kept([self._name, *listed], encoded) if is_published else encoded()


class Encoder(Embedder):
    def __init__(self) -> None:
        super().__init__(_REPOSITORY)
        self._model = Prepared(_PREPARED, _take_apart)
        self._vectors = WordVectors(self._model().with_suffix(".words"), np.dtype((np.uint8, _WIDTH)))
        self._vocabulary = Published(_REPOSITORY, "tokenizer.json")

    def encode(self, text: str) -> Vectors:
        words = self._vectors.of(tokenizer(self._vocabulary, _MOST_TOKENS).encode(text).ids)
        ids = np.arange(len(words), dtype=np.int64)[None]
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return unit(session(self._model).run(None, inputs | {_TABLE: words})[0][0].mean(axis=0))

    def knows(self, word: str) -> bool:
        """Whether the word is in the model's vocabulary whole."""
        return tokenizer(self._vocabulary, _MOST_TOKENS).token_to_id(word) is not None


shared_encoder = cache(Encoder)
"""One copy for the process."""


def _take_apart(folder: Path) -> None:
    """The published graph, with its table of words beside it. It is given just the rows that a text needs."""
    import onnx

    model = onnx.load(hub_file(_REPOSITORY, "onnx/model_quantized.onnx"))
    [table] = (each for each in model.graph.initializer if each.name == _TABLE)
    (folder / "model.words").write_bytes(table.raw_data)
    model.graph.input.append(onnx.helper.make_tensor_value_info(_TABLE, table.data_type, [None, _WIDTH]))
    model.graph.initializer.remove(table)
    onnx.save(model, folder / "model.onnx")


def unit(vector: Vectors) -> Vectors:
    return vector / np.float32(max(float(np.linalg.norm(vector)), 1e-9))


def nearest(table: Vectors, vectors: Vectors) -> float:
    """The highest similarity of any row to any of the vectors; 0 when either has none."""
    return float((table @ vectors.T).max(initial=0))
