"""The local models' layers as ONNX graphs. Only a first run imports this, as `onnx` is slow to import."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, ValueInfoProto, helper
from safetensors import safe_open

from tutor.resources.model_files import hub_file
from tutor.resources.onnx_graph import GraphWriter, Weight, quantised

_MAX_POSITIONS = 512
_WORDS_AT_ONCE = 4096
_PROBED_LAYERS = (12, 16, 20)
"""The middle of the language model, where grammar shows best."""


class _Architecture(GraphWriter, ABC):
    def __init__(self, tensors: Any, config: dict[str, Any], target: Path, layers: range | None = None) -> None:
        super().__init__(target)
        self._layers = layers or range(config["num_hidden_layers"])
        self._tensors = tensors
        self._config = config

    @classmethod
    def convert(cls, repository: str, target: Path, *more: Any) -> None:
        """Writes the graph of a published model. `more` is for an architecture that takes more."""
        config = json.loads(hub_file(repository, "config.json").read_text())
        with safe_open(hub_file(repository, "model.safetensors"), framework="numpy") as tensors:
            cls(tensors, config, target, *more).write()

    @abstractmethod
    def write(self) -> None: ...


class Llama(_Architecture):
    """Gives the log-probability of each (row, next token) pair in `wanted`, and inner states."""

    def write(self) -> None:
        rotation = self._rotation()
        state, states = self.look_up(self._weight("embed_tokens"), "tokens"), []
        for layer in self._layers:
            state = self.op("Add", state, self._attend(state, f"layers.{layer}", rotation))
            state = self.op("Add", state, self._feed_forward(state, f"layers.{layer}"))
            states.append(state)
        [logits] = self._project(self._norm(state, "norm"), "embed_tokens")
        table = self.op("Squeeze", self.op("LogSoftmax", logits, axis=-1), self.constant(np.array([0])))
        inputs = [
            helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "rows"]),
            helper.make_tensor_value_info("positions", TensorProto.INT64, [1, "rows"]),
            helper.make_tensor_value_info("visible", TensorProto.BOOL, ["rows", "rows"]),
            helper.make_tensor_value_info("wanted", TensorProto.INT64, ["pairs", 2]),
        ]
        output = helper.make_tensor_value_info(self.op("GatherND", table, "wanted"), TensorProto.FLOAT, ["pairs"])
        probed = self.op("Concat", *(states[layer - 1] for layer in _PROBED_LAYERS), axis=0)
        self.save(inputs, [output, helper.make_tensor_value_info(probed, TensorProto.FLOAT, ["layers", "rows", None])])

    def _rotation(self) -> tuple[str, str]:
        width = self._config["hidden_size"] // self._config["num_attention_heads"]
        angles = np.outer(np.arange(_MAX_POSITIONS), self._config["rope_theta"] ** -(np.arange(0, width, 2) / width))
        return self.stored(np.cos(angles).astype(np.float32)), self.stored(np.sin(angles).astype(np.float32))

    def _attend(self, state: str, layer: str, rotation: tuple[str, str]) -> str:
        heads, shared_heads = self._config["num_attention_heads"], self._config["num_key_value_heads"]
        state = self._norm(state, f"{layer}.input_layernorm")
        query, key, value = self._project(state, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        query = self.op("RotaryEmbedding", query, *rotation, "positions", num_heads=heads)
        key = self.op("RotaryEmbedding", key, *rotation, "positions", num_heads=shared_heads)
        mixed = self.op("Attention", query, key, value, "visible", q_num_heads=heads, kv_num_heads=shared_heads)
        return self._project(mixed, f"{layer}.self_attn.o_proj")[0]

    def _feed_forward(self, state: str, layer: str) -> str:
        state = self._norm(state, f"{layer}.post_attention_layernorm")
        gate, up = self._project(state, f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        inner = self.op("Mul", self.op("Mul", gate, self.op("Sigmoid", gate)), up)
        return self._project(inner, f"{layer}.mlp.down_proj")[0]

    def _norm(self, state: str, name: str) -> str:
        scale = self.stored(self._weight(name))
        return self.op("RMSNormalization", state, scale, epsilon=self._config["rms_norm_eps"])

    def _project(self, state: str, *matrices: str) -> list[str]:
        return self.project(state, *map(self._weight, matrices))

    def _weight(self, name: str) -> Weight:
        # The weights are bfloat16, which numpy knows because onnx imports ml_dtypes.
        return np.asarray(self._tensors.get_tensor(f"model.{name}.weight"), dtype=np.float32)


class Bert(_Architecture):
    """Takes one text's tokens, and gives each token's state after each layer."""

    def write(self) -> None:
        states = [self._embed()]
        for layer in self._layers:
            attended = self._attend(states[-1], f"encoder.layer.{layer}.attention")
            states.append(self._feed_forward(attended, f"encoder.layer.{layer}"))
        result, shape = self._result(states)
        self.save(self._inputs(), [helper.make_tensor_value_info(result, TensorProto.FLOAT, shape)])

    def _inputs(self) -> list[ValueInfoProto]:
        return [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "rows"]) for name in ("tokens", "places")]

    def _vectors(self, name: str) -> ValueInfoProto:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "rows", self._config["hidden_size"]])

    def _words(self) -> str:
        return self.look_up(self._tensor("embeddings.word_embeddings.weight"), "tokens")

    def _result(self, states: list[str]) -> tuple[str, list[int | str]]:
        return self.op("Concat", *states, axis=0), [len(states), "rows", self._config["hidden_size"]]

    def _embed(self) -> str:
        words = self._words()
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


class BertWithoutWords(Bert):
    """Takes the words' vectors. Their table goes beside the graph: for each, its 8-bit values and then their scale."""

    def _inputs(self) -> list[ValueInfoProto]:
        return [self._vectors("words"), *super()._inputs()[1:]]

    def _words(self) -> str:
        table = self._tensors.get_slice("embeddings.word_embeddings.weight")
        count = table.get_shape()[0]
        with self._target.with_suffix(".words").open("wb") as file:
            for start in range(0, count, _WORDS_AT_ONCE):
                values, scales = quantised(table[start : min(start + _WORDS_AT_ONCE, count)], 127)
                file.write(np.hstack([values, scales.view(np.int8)]).tobytes())
        return "words"


class UpperBert(Bert):
    """Takes the states that the layers below have given."""

    def _inputs(self) -> list[ValueInfoProto]:
        return [self._vectors("states")]

    def _embed(self) -> str:
        return "states"


class RetunedBert(UpperBert):
    """The layers from `first_layer` on, with changed weights."""

    def __init__(
        self, tensors: Any, config: dict[str, Any], target: Path, first_layer: int, changes: Mapping[str, Weight]
    ) -> None:
        super().__init__(tensors, config, target, range(first_layer, config["num_hidden_layers"]))
        self._changes = changes

    def _tensor(self, name: str) -> Weight:
        """The change to a matrix is the product of two thin ones."""
        changes = self._changes
        change = changes[name] if name in changes else changes[f"{name}.up"] @ changes[f"{name}.down"]
        return super()._tensor(name) + change


class Electra(Bert):
    """Takes a pair of texts. A token's place is twice its position, plus one if it is in the second."""

    def _embed(self) -> str:
        words = self._words()
        positions, segments = (self._tensor(f"embeddings.{x}_embeddings.weight") for x in ("position", "token_type"))
        places = self.stored((positions[:, None] + segments).reshape(-1, segments.shape[1]))
        return self._norm(self.op("Add", words, self.op("Gather", places, "places")), "embeddings")

    def _tensor(self, name: str) -> Weight:
        return super()._tensor(f"electra.{name}")


class RobertaClassifier(Bert):
    """Takes a pair of texts, and gives a logit for each class."""

    def _result(self, states: list[str]) -> tuple[str, list[int | str]]:
        hidden = self.op("Gather", states[-1], self.constant(np.array([0])), axis=1)
        logits = self._dense(self.op("Tanh", *self._dense(hidden, "classifier.dense")), "classifier.out_proj")[0]
        return logits, [1, 1, len(self._config["id2label"])]

    def _tensor(self, name: str) -> Weight:
        return super()._tensor(name if name.startswith("classifier") else f"roberta.{name}")
