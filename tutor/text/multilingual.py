"""paraphrase-multilingual-MiniLM-L12-v2, at 8 bits."""

import json
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import safe_open

from tutor.resources.model_files import hub_file, prepared
from tutor.resources.onnx_graph import GraphWriter, Weight

Vectors = NDArray[np.float32]

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MOST_TOKENS = 128
"""The model was trained on no more."""

# The model numbers its pieces one higher than SentencePiece does, and these in its own way.
_START, _END, _UNKNOWN = 0, 2, 3


def _build(folder: Path) -> None:

    convert(hub_file(REPOSITORY, "model.safetensors"), hub_file(REPOSITORY, "config.json"), folder / "model.onnx")


class MultilingualEncoder:
    """Making one and encoding with it both block. Threads may share it."""

    def __init__(self) -> None:
        import onnxruntime
        from sentencepiece import SentencePieceProcessor

        self._pieces = SentencePieceProcessor(model_proto=hub_file(REPOSITORY, "sentencepiece.bpe.model").read_bytes())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False
        model = prepared("multilingual-minilm-int8-1", _build) / "model.onnx"
        self._session = onnxruntime.InferenceSession(model, options)

    def encode(self, text: str) -> Vectors:
        """A unit vector. Texts that mean the same have a product near 1."""
        mean: Vectors = self.states(text)[-1].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def states(self, text: str) -> Vectors:
        """By layer, then by token. Layer 0 is the input. What a text has beyond `MOST_TOKENS` is left out."""
        pieces = [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text)]
        tokens = np.array([[_START, *pieces[: MOST_TOKENS - 2], _END]], dtype=np.int64)
        places = np.arange(tokens.size, dtype=np.int64)[None]
        states: Vectors = self._session.run(None, {"tokens": tokens, "places": places})[0]
        return states


_load, _loading = cache(MultilingualEncoder), Lock()


def multilingual_encoder() -> MultilingualEncoder:
    """The process's one copy. The first call blocks while it loads, and so do those that come meanwhile."""
    with _loading:
        return _load()


def convert(weights: Path, config: Path, target: Path) -> None:
    """Write a graph that takes one text's tokens, and gives each token's state after each layer."""
    with safe_open(weights, framework="numpy") as tensors:
        _Bert(tensors, json.loads(config.read_text()), target).write()


class _Bert(GraphWriter):
    def __init__(self, tensors: Any, config: dict[str, Any], target: Path) -> None:
        super().__init__(target)
        self._tensors = tensors
        self._config = config

    def write(self) -> None:
        states = [self._embed()]
        for layer in range(self._config["num_hidden_layers"]):
            attended = self._attend(states[-1], f"encoder.layer.{layer}.attention")
            states.append(self._feed_forward(attended, f"encoder.layer.{layer}"))
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "rows"]) for name in ("tokens", "places")]
        shape: list[int | str] = [len(states), "rows", self._config["hidden_size"]]
        self.save(inputs, [helper.make_tensor_value_info(self.op("Concat", *states, axis=0), TensorProto.FLOAT, shape)])

    def _embed(self) -> str:
        words = self.look_up(self._tensor("embeddings.word_embeddings.weight"), "tokens")
        first_segment = self._tensor("embeddings.token_type_embeddings.weight")[0]
        places = self.stored(self._tensor("embeddings.position_embeddings.weight") + first_segment)
        return self._norm(self.op("Add", words, self.op("Gather", places, "places")), "embeddings")

    def _attend(self, state: str, name: str) -> str:
        heads = self._config["num_attention_heads"]
        parts = self._dense(state, *(f"{name}.self.{part}" for part in ("query", "key", "value")))
        return self._output(self.op("Attention", *parts, q_num_heads=heads, kv_num_heads=heads), state, name)

    def _feed_forward(self, state: str, name: str) -> str:
        return self._output(self.op("Gelu", *self._dense(state, f"{name}.intermediate.dense")), state, name)

    def _output(self, inner: str, state: str, name: str) -> str:
        return self._norm(self.op("Add", *self._dense(inner, f"{name}.output.dense"), state), f"{name}.output")

    def _dense(self, state: str, *names: str) -> list[str]:
        products = self.project(state, *(self._tensor(f"{name}.weight") for name in names))
        biases = (self.stored(self._tensor(f"{name}.bias")) for name in names)
        return [self.op("Add", product, bias) for product, bias in zip(products, biases, strict=True)]

    def _norm(self, state: str, name: str) -> str:
        scale, bias = (self.stored(self._tensor(f"{name}.LayerNorm.{part}")) for part in ("weight", "bias"))
        return self.op("LayerNormalization", state, scale, bias, epsilon=self._config["layer_norm_eps"])

    def _tensor(self, name: str) -> Weight:
        return np.asarray(self._tensors.get_tensor(name), dtype=np.float32)
