"""paraphrase-multilingual-MiniLM-L12-v2, at 8 bits."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor.resources.model_files import Prepared, hub_file, prepared
from tutor.resources.on_demand import on_demand
from tutor.resources.runtime import session
from tutor.text import pieces
from tutor.text.word_vectors import WordVectors

Vectors = NDArray[np.float32]

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MOST_TOKENS = 128
"""The model was trained on no more."""

_LAYERS, _LAYERS_IN_A_GRAPH = 12, 4  # the tagger of requests reads the fourth
_FIRST_LAYERS = range(0, _LAYERS, _LAYERS_IN_A_GRAPH)
_PREPARED = "multilingual-minilm-int8-4"
# The model numbers its pieces one higher than SentencePiece does, and these in its own way.
_START, _END, _UNKNOWN = 0, 2, 3
_WORD = np.dtype([("values", np.int8, 384), ("scale", np.float32, (1,))])


class MultilingualEncoder:
    """Making one and encoding with it both block. Threads may share it."""

    def __init__(self) -> None:
        self._cutter = pieces.Cutter(prepared("multilingual-pieces-2", _build_pieces))
        self._graphs = {first: Prepared(_PREPARED, _build, f"{first}.onnx") for first in _FIRST_LAYERS}
        self._vectors = WordVectors(prepared(_PREPARED, _build) / "0.words", _WORD)

    def encode(self, text: str) -> Vectors:
        """A unit vector. Texts that mean the same have a product near 1."""
        mean: Vectors = self.states(text)[-1].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def states(self, text: str, layers: int = _LAYERS) -> Vectors:
        """By layer, then by token. Layer 0 is the input. What a text has beyond `MOST_TOKENS` is left out.

        It costs less with fewer `layers`.
        """
        words = self.words(text)
        places = np.arange(len(words), dtype=np.int64)
        stages = session(self._graphs[0]).run(None, {"words": words[None], "places": places[None]})
        for first in range(_LAYERS_IN_A_GRAPH, layers, _LAYERS_IN_A_GRAPH):
            stages.append(session(self._graphs[first]).run(None, {"states": stages[-1][-1:]})[0][1:])
        return np.concatenate(stages)[: layers + 1]

    def words(self, text: str) -> Vectors:
        """Each token's vector out of context, for which no layer is run."""
        numbers = [piece.number + 1 if piece.number else _UNKNOWN for piece in self._cutter.cut(text)]
        rows = self._vectors.of((_START, *numbers[: MOST_TOKENS - 2], _END))
        words: Vectors = rows["values"] * rows["scale"]
        return words

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where in the text each of those tokens stands, but for the two that mark its ends."""
        return [(piece.start, piece.end) for piece in self._cutter.cut(text)[: MOST_TOKENS - 2]]


multilingual_encoder = on_demand(MultilingualEncoder)


def _build_pieces(folder: Path) -> None:
    pieces.write(hub_file(REPOSITORY, "sentencepiece.bpe.model"), folder)


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import BertWithoutWords, UpperBert

    for first in _FIRST_LAYERS:
        part = UpperBert if first else BertWithoutWords
        part.convert(REPOSITORY, folder / f"{first}.onnx", range(first, first + _LAYERS_IN_A_GRAPH))
