"""Turns a BERT encoder's published weights into an 8-bit ONNX graph."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper
from safetensors import safe_open

from tutor.resources.onnx_graph import GraphWriter, Weight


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
