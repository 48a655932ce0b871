"""A published Piper voice, rewritten to be steady and quick. Only a first run imports this, as `onnx` is slow."""

from pathlib import Path

import numpy as np
import onnx
from onnx import GraphProto, NodeProto, helper, numpy_helper

_NOISE_LENGTH = 65_537  # A prime, so that no two channels of a sentence get the same stretch.
_VOCODER = "/dec/"


def write(published: Path, target: Path) -> None:
    model = onnx.load(published)
    _fix_noise(model.graph)
    _flatten_vocoder(model.graph)
    onnx.save(model, target, save_as_external_data=True, location=target.with_suffix(".weights").name)


def _fix_noise(graph: GraphProto) -> None:
    """Piper draws new noise for every sentence. With the same noise, a line always sounds the same."""
    noise = np.random.RandomState(0).standard_normal(_NOISE_LENGTH).astype(np.float32)
    for name, value in {"noise": noise, "noise/length": _NOISE_LENGTH, "noise/start": 0, "noise/step": 1}.items():
        graph.initializer.append(numpy_helper.from_array(np.array(value), name))
    for node in [node for node in graph.node if node.op_type == "RandomNormalLike"]:
        shape, size, places, wrapped, drawn = (f"{node.name}/{step}" for step in range(5))
        graph.node.remove(node)
        graph.node.extend(
            [
                helper.make_node("Shape", node.input, [shape]),
                helper.make_node("Size", node.input, [size]),
                helper.make_node("Range", ["noise/start", size, "noise/step"], [places]),
                helper.make_node("Mod", [places, "noise/length"], [wrapped]),
                helper.make_node("Gather", ["noise", wrapped], [drawn]),
                helper.make_node("Reshape", [drawn, shape], node.output),
            ]
        )


def _flatten_vocoder(graph: GraphProto) -> None:
    """Treats the sound as a picture one row high, since onnxruntime's fastest convolutions are for pictures."""
    weights = {each.name: each for each in graph.initializer}
    layers = [node for node in graph.node if node.name.startswith(_VOCODER) and node.op_type.startswith("Conv")]
    for layer in layers:
        weights[layer.input[1]].dims.insert(2, 1)
        _add_row(layer)
    graph.initializer.append(numpy_helper.from_array(np.array([2]), "row/axis"))
    graph.node.append(helper.make_node("Unsqueeze", [layers[0].input[0], "row/axis"], ["row"]))
    layers[0].input[0] = "row"
    graph.output[0].type.tensor_type.ClearField("shape")


def _add_row(layer: NodeProto) -> None:
    for attribute in layer.attribute:
        if attribute.name == "pads":
            before, after = attribute.ints
            attribute.ints[:] = [0, before, 0, after]
        elif attribute.name in ("dilations", "kernel_shape", "strides"):
            attribute.ints.insert(0, 1)
