"""Whisper's two halves as ONNX graphs. Only a first run imports this, as `onnx` is slow to import."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from onnx import TensorProto, ValueInfoProto, helper

from tutor.resources.onnx_graph import GraphWriter
from tutor.speech.whisper_weights import published_json, published_tensors

_HEAD_WIDTH = 64  # In every size.


def write(model: str, folder: Path) -> None:
    Encoder(model, folder / "encoder.onnx").write()
    _Decoder(model, folder / "decoder.onnx").write()


class _Half(GraphWriter):
    def __init__(self, model: str, target: Path) -> None:
        super().__init__(target)
        self._tensor = published_tensors(model)
        self._shape = published_json(model, "config.json")
        self._heads = self._shape["d_model"] // _HEAD_WIDTH

    def _feed_forward(self, state: str, layer: str) -> str:
        inner = self.op("Gelu", *self._dense(self._norm(state, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", state, *self._dense(inner, f"{layer}.fc2"))

    def _in_heads(self, state: str, *names: str) -> list[str]:
        shape = self.constant(np.array([1, -1, self._heads, _HEAD_WIDTH]))
        return [self._swapped(self.op("Reshape", each, shape)) for each in self._dense(state, *names)]

    def _attended(self, state: str, name: str, *inputs: str) -> str:
        mixed = self.op("Reshape", self._swapped(self.op("Attention", *inputs)), self.constant(np.array([0, 0, -1])))
        return self.op("Add", state, *self._dense(mixed, f"{name}.out_proj"))

    def _swapped(self, state: str) -> str:
        """Between a row for each position and a row for each head."""
        return self.op("Transpose", state, perm=[0, 2, 1, 3])

    def _dense(self, state: str, *names: str) -> list[str]:
        products = self.project(state, *(self._tensor(f"{name}.weight") for name in names))
        return [
            each if name.endswith("k_proj") else self.op("Add", each, self._stored(f"{name}.bias"))  # Keys have none.
            for each, name in zip(products, names, strict=True)
        ]

    def _norm(self, state: str, name: str) -> str:
        return self.op("LayerNormalization", state, self._stored(f"{name}.weight"), self._stored(f"{name}.bias"))

    def _stored(self, name: str) -> str:
        return self.stored(self._tensor(name))

    def _memories(self, names: list[str]) -> list[ValueInfoProto]:
        return [_floats(name, 1, self._heads, None, _HEAD_WIDTH) for name in names]


class Encoder(_Half):
    def write(self) -> None:
        """From a spectrogram to the keys and values that each layer of the decoder attends to, at every reading."""
        state = self._states("frame_mask")[-1]
        layers = range(self._shape["decoder_layers"])
        names = (f"decoder.layers.{index}.encoder_attn.{part}_proj" for index in layers for part in "kv")
        sound = self._in_heads(self._norm(state, "encoder.layer_norm"), *names)
        self.save([*self._inputs(), _floats("frame_mask", None, None)], self._memories(sound))

    def write_layers(self, probed: Sequence[int]) -> None:
        """From a spectrogram to each frame's state after these layers, side by side."""
        states = self._states()
        joined = self.op("Concat", *(self._norm(states[layer], "encoder.layer_norm") for layer in probed), axis=-1)
        self.save(self._inputs(), [_floats(joined, 1, None, None)])

    def _inputs(self) -> list[ValueInfoProto]:
        return [_floats("mel", 1, self._shape["num_mel_bins"], None), _numbers("frames")]

    def _states(self, *mask: str) -> list[str]:
        """Before the first layer, and after each."""
        state = "mel"
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            weights = self._stored(f"{name}.weight"), self._stored(f"{name}.bias")
            state = self.op("Gelu", self.op("Conv", state, *weights, strides=[stride], pads=[1, 1]))
        positions = self.op("Gather", self._stored("encoder.embed_positions.weight"), "frames")
        states = [self.op("Add", self.op("Transpose", state, perm=[0, 2, 1]), positions)]
        for index in range(self._shape["encoder_layers"]):
            state, name = states[-1], f"encoder.layers.{index}.self_attn"
            parts = self._in_heads(self._norm(state, f"{name}_layer_norm"), *(f"{name}.{part}_proj" for part in "qkv"))
            states.append(self._feed_forward(self._attended(state, name, *parts, *mask), f"encoder.layers.{index}"))
        return states


class _Decoder(_Half):
    """From more tokens, and the keys and values of the sound and of the text so far, to logits and the longer text."""

    def write(self) -> None:
        table, layers = "decoder.embed_tokens.weight", range(self._shape["decoder_layers"])
        positions = self.op("Gather", self._stored("decoder.embed_positions.weight"), "positions")
        state = self.op("Add", self.look_up(self._tensor(table), "tokens"), positions)
        sound, before = ([f"{kind}_{part}{index}" for index in layers for part in "kv"] for kind in ("sound", "text"))
        after = []
        for index in layers:
            layer, own = f"decoder.layers.{index}", slice(2 * index, 2 * index + 2)
            name = f"{layer}.self_attn"
            normed = self._norm(state, f"{name}_layer_norm")
            query, *added = self._in_heads(normed, *(f"{name}.{part}_proj" for part in "qkv"))
            after += [self.op("Concat", *pair, axis=2) for pair in zip(before[own], added, strict=True)]
            state = self._attended(state, name, query, *after[own], "mask")
            name = f"{layer}.encoder_attn"
            [query] = self._in_heads(self._norm(state, f"{name}_layer_norm"), f"{name}.q_proj")
            state = self._feed_forward(self._attended(state, name, query, *sound[own], "frame_mask"), layer)
        [logits] = self.project(self._norm(state, "decoder.layer_norm"), self._tensor(table))
        masks = (_floats(name, None, None) for name in ("mask", "frame_mask"))
        self.save(
            [_numbers("tokens"), _numbers("positions"), *masks, *self._memories(sound + before)],
            [_floats(logits, 1, None, self._shape["vocab_size"]), *self._memories(after)],
        )


def _floats(name: str, *shape: int | None) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def _numbers(name: str) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.INT64, [1, None])
