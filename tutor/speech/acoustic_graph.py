"""The layers of wav2vec2 as an ONNX graph. Only a first run imports this, as `onnx` is slow to import."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper

from tutor.resources.onnx_graph import GraphWriter, Weight

_STRIDES = (5, 2, 2, 2, 2, 2, 2)
_LAYERS, _HEADS, _POSITION_GROUPS = 12, 12, 16


class Wav2Vec2(GraphWriter):
    """Takes standardised samples, and gives each frame's state in some layers, and the log-chance of each letter."""

    def __init__(self, tensors: Any, target: Path) -> None:
        super().__init__(target)
        self._tensors = tensors

    def write(self, probed: Sequence[int]) -> None:
        frames = self._norm(self._convolve(), "feature_projection.layer_norm")
        [state] = self._dense(frames, "feature_projection.projection")
        states = [self._norm(self.op("Add", state, self._positions(state)), "encoder.layer_norm")]
        for layer in range(_LAYERS):
            states.append(self._layer(states[-1], f"encoder.layers.{layer}"))
        weight, bias = (self._tensors.get_tensor(f"lm_head.{part}") for part in ("weight", "bias"))
        letters = self.op("Add", self.op("MatMul", states[-1], self.stored(weight.T)), self.stored(bias))
        outputs = self.op("Concat", *(states[layer] for layer in probed), axis=-1), self.op("LogSoftmax", letters)
        self.save(
            [helper.make_tensor_value_info("samples", TensorProto.FLOAT, [1, 1, "samples"])],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "frames", None]) for name in outputs],
        )

    def _convolve(self) -> str:
        name = "feature_extractor.conv_layers"
        state = self.op("Conv", "samples", self._stored(f"{name}.0.conv.weight"), strides=_STRIDES[:1])
        scale, bias = (self._stored(f"{name}.0.layer_norm.{part}") for part in ("weight", "bias"))
        state = self.op("Gelu", self._turned(self.op("InstanceNormalization", state, scale, bias)))
        # As products over neighbouring rows, the other convolutions run in 8 bits, several times as fast.
        for layer, stride in enumerate(_STRIDES[1:], 1):
            kernel = self._tensor(f"{name}.{layer}.conv.weight").transpose(0, 2, 1)
            patches = self._patches(state, kernel.shape[1], stride)
            state = self.op("Gelu", *self.project(patches, kernel.reshape(len(kernel), -1).copy()))
        return state

    def _patches(self, state: str, width: int, stride: int) -> str:
        """Each row beside those that follow it."""
        first, step, size = (self.constant(np.array(number)) for number in (0, stride, width - 1))
        last = self.op("Sub", self.op("Squeeze", self.op("Shape", state, start=1, end=2)), size)
        starts = self.op("Unsqueeze", self.op("Range", first, last, step), self.constant(np.array([1])))
        rows = self.op("Gather", state, self.op("Add", starts, self.constant(np.arange(width))), axis=1)
        return self.op("Reshape", rows, self.constant(np.array([0, 0, -1])))

    def _positions(self, state: str) -> str:
        name = "encoder.pos_conv_embed.conv"
        direction = self._tensor(f"{name}.weight_v")
        kernel = self._tensor(f"{name}.weight_g") * direction / np.linalg.norm(direction, axis=(0, 1), keepdims=True)
        half, inputs = kernel.shape[-1] // 2, (self._turned(state), self.stored(kernel), self._stored(f"{name}.bias"))
        return self.op("Gelu", self._turned(self.op("Conv", *inputs, group=_POSITION_GROUPS, pads=[half, half - 1])))

    def _layer(self, state: str, name: str) -> str:
        parts = self._dense(state, *(f"{name}.attention.{part}_proj" for part in "qkv"))
        mixed = self.op("Attention", *parts, q_num_heads=_HEADS, kv_num_heads=_HEADS)
        [attended] = self._dense(mixed, f"{name}.attention.out_proj")
        state = self._norm(self.op("Add", state, attended), f"{name}.layer_norm")
        inner = self.op("Gelu", *self._dense(state, f"{name}.feed_forward.intermediate_dense"))
        [fed] = self._dense(inner, f"{name}.feed_forward.output_dense")
        return self._norm(self.op("Add", state, fed), f"{name}.final_layer_norm")

    def _dense(self, state: str, *names: str) -> list[str]:
        products = self.project(state, *(self._tensor(f"{name}.weight") for name in names))
        return [self.op("Add", each, self._stored(f"{name}.bias")) for each, name in zip(products, names, strict=True)]

    def _norm(self, state: str, name: str) -> str:
        return self.op("LayerNormalization", state, self._stored(f"{name}.weight"), self._stored(f"{name}.bias"))

    def _turned(self, state: str) -> str:
        """Between a row for each channel and a row for each frame."""
        return self.op("Transpose", state, perm=[0, 2, 1])

    def _stored(self, name: str) -> str:
        return self.stored(self._tensor(name))

    def _tensor(self, name: str) -> Weight:
        return np.array(self._tensors.get_tensor(f"wav2vec2.{name}"), dtype=np.float32)
