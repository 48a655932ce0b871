"""Turns the publisher's SmolLM2 weights into an 8-bit ONNX graph, with numpy alone.

The graph takes its positions and attention mask as inputs, so one run can score many variants of a sentence
while computing their common beginning once.
"""

import json
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

MAX_POSITIONS = 512

# A few of this model's channels are far larger than the rest, and would drown them in 8 bits. Rotating both
# sides of a product by a Hadamard matrix spreads them out and leaves the product as it was.
_BLOCK = 64
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]], dtype=np.float32)] * 6) / 8
# Larger weights can overflow on processors that add pairs of products in 16 bits (AVX2 without VNNI).
_LARGEST_WEIGHT = 64


def convert(weights: Path, config: Path, target: Path) -> None:
    """Write a graph whose output is the log-probability of each (row, next token) pair in `wanted`."""
    with safe_open(weights, framework="numpy") as tensors:
        graph = _Llama(tensors, json.loads(config.read_text()), target.with_suffix(".weights")).build()
    opsets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=11), target)


def _quantise(rows: NDArray[np.float32], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers and a scale for each row. Overwrites `rows`, as the largest matrix takes 113 MB."""
    scales = np.maximum(rows.max(axis=1, keepdims=True), -rows.min(axis=1, keepdims=True)) / largest
    rows /= scales
    return np.rint(rows, out=rows).astype(np.int8), scales


class _Llama:
    def __init__(self, tensors: Any, config: dict[str, Any], store: Path) -> None:
        self._tensors = tensors
        self._config = config
        self._store = store
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self) -> onnx.GraphProto:
        rotation = self._rotation()
        state = self._embed()
        for layer in range(self._config["num_hidden_layers"]):
            state = self._op("Add", state, self._attend(state, f"layers.{layer}", rotation))
            state = self._op("Add", state, self._feed_forward(state, f"layers.{layer}"))
        [logits] = self._project(self._norm(state, "norm"), "embed_tokens")
        table = self._op("Squeeze", self._op("LogSoftmax", logits, axis=-1), self._constant(np.array([0])))
        inputs = [
            helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "rows"]),
            helper.make_tensor_value_info("positions", TensorProto.INT64, [1, "rows"]),
            helper.make_tensor_value_info("visible", TensorProto.BOOL, ["rows", "rows"]),
            helper.make_tensor_value_info("wanted", TensorProto.INT64, ["pairs", 2]),
        ]
        output = helper.make_tensor_value_info(self._op("GatherND", table, "wanted"), TensorProto.FLOAT, ["pairs"])
        return helper.make_graph(self._nodes, "llama", inputs, [output], self._constants)

    def _embed(self) -> str:
        values, scales = _quantise(self._weight("embed_tokens"), 127)
        rows = self._op("Cast", self._op("Gather", self._stored(values), "tokens"), to=TensorProto.FLOAT)
        return self._op("Mul", rows, self._op("Gather", self._stored(scales), "tokens"))

    def _rotation(self) -> tuple[str, str]:
        width = self._config["hidden_size"] // self._config["num_attention_heads"]
        angles = np.outer(np.arange(MAX_POSITIONS), self._config["rope_theta"] ** -(np.arange(0, width, 2) / width))
        return self._stored(np.cos(angles).astype(np.float32)), self._stored(np.sin(angles).astype(np.float32))

    def _attend(self, state: str, layer: str, rotation: tuple[str, str]) -> str:
        heads, shared_heads = self._config["num_attention_heads"], self._config["num_key_value_heads"]
        state = self._norm(state, f"{layer}.input_layernorm")
        query, key, value = self._project(state, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        query = self._op("RotaryEmbedding", query, *rotation, "positions", num_heads=heads)
        key = self._op("RotaryEmbedding", key, *rotation, "positions", num_heads=shared_heads)
        mixed = self._op("Attention", query, key, value, "visible", q_num_heads=heads, kv_num_heads=shared_heads)
        return self._project(mixed, f"{layer}.self_attn.o_proj")[0]

    def _feed_forward(self, state: str, layer: str) -> str:
        state = self._norm(state, f"{layer}.post_attention_layernorm")
        gate, up = self._project(state, f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        inner = self._op("Mul", self._op("Mul", gate, self._op("Sigmoid", gate)), up)
        return self._project(inner, f"{layer}.mlp.down_proj")[0]

    def _norm(self, state: str, name: str) -> str:
        scale = self._stored(self._weight(name))
        return self._op("RMSNormalization", state, scale, epsilon=self._config["rms_norm_eps"])

    def _project(self, state: str, *matrices: str) -> list[str]:
        """The state times each matrix. Each row has its own scale, so no text affects another's score."""
        blocks = self._op("Reshape", state, self._constant(np.array([-1, _BLOCK])))
        rotated = self._op("Reshape", self._op("MatMul", blocks, self._constant(_HADAMARD)), self._op("Shape", state))
        peak = self._op("ReduceMax", self._op("Abs", rotated), self._constant(np.array([-1])))
        step, zero = self._constant(np.array(1 / 127, np.float32)), self._constant(np.array(128, np.uint8))
        rows = self._op("QuantizeLinear", self._op("Div", rotated, peak), step, zero)
        products = []
        for name in matrices:
            values, scales = self._rotated_weight(name)
            product = self._op("MatMulIntegerToFloat", rows, values, step, scales, zero, domain="com.microsoft")
            products.append(self._op("Mul", product, peak))
        return products

    def _rotated_weight(self, name: str) -> tuple[str, str]:
        weight = self._weight(name)
        for row in weight.reshape(len(weight), -1, _BLOCK):
            row @= _HADAMARD
        values, scales = _quantise(weight, _LARGEST_WEIGHT)
        return self._stored(values.T), self._stored(scales.ravel())

    def _weight(self, name: str) -> NDArray[np.float32]:
        # The weights are bfloat16, which numpy knows because onnx imports ml_dtypes.
        return np.asarray(self._tensors.get_tensor(f"model.{name}.weight"), dtype=np.float32)

    def _op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def _stored(self, array: NDArray[Any]) -> str:
        """A constant that goes straight to disk, so that the whole model is never held in memory."""
        tensor = TensorProto(
            name=f"constant{len(self._constants)}",
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        with self._store.open("ab") as store:
            for key, value in {"location": self._store.name, "offset": store.tell(), "length": array.nbytes}.items():
                tensor.external_data.add(key=key, value=str(value))
            store.write(array.tobytes())
        self._constants.append(tensor)
        return tensor.name
