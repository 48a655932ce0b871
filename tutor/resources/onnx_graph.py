"""Writes a model's published weights as an 8-bit ONNX graph, with numpy alone."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weight = NDArray[np.float32]

# A few of a model's channels are far larger than the rest, and would drown them in 8 bits. Rotating both
# sides of a product by a Hadamard matrix spreads them out and leaves the product as it was.
_BLOCK = 64
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]], dtype=np.float32)] * 6) / 8
# Larger weights can overflow on processors that add pairs of products in 16 bits (AVX2 without VNNI).
_LARGEST_WEIGHT = 64


class GraphWriter:
    """Each method adds to the graph, and returns the name of its result. Weights passed in are overwritten."""

    def __init__(self, target: Path) -> None:
        self._target = target
        self._store = target.with_suffix(".weights")
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def save(self, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[onnx.ValueInfoProto]) -> None:
        graph = helper.make_graph(self._nodes, self._target.stem, inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=11), self._target)

    def look_up(self, table: Weight, indices: str) -> str:
        values, scales = quantised(table, 127)
        rows = self.op("Cast", self.op("Gather", self.stored(values), indices), to=TensorProto.FLOAT)
        return self.op("Mul", rows, self.op("Gather", self.stored(scales), indices))

    def project(self, state: str, *matrices: Weight) -> list[str]:
        """The state times each matrix. Each row has its own scale, so no text affects another's result."""
        blocks = self.op("Reshape", state, self.constant(np.array([-1, _BLOCK])))
        rotated = self.op("Reshape", self.op("MatMul", blocks, self.constant(_HADAMARD)), self.op("Shape", state))
        peak = self.op("ReduceMax", self.op("Abs", rotated), self.constant(np.array([-1])))
        step, zero = self.constant(np.array(1 / 127, np.float32)), self.constant(np.array(128, np.uint8))
        rows = self.op("QuantizeLinear", self.op("Div", rotated, peak), step, zero)
        products = []
        for matrix in matrices:
            values, scales = self._rotated(matrix)
            product = self.op("MatMulIntegerToFloat", rows, values, step, scales, zero, domain="com.microsoft")
            products.append(self.op("Mul", product, peak))
        return products

    def op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def stored(self, array: NDArray[Any]) -> str:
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

    def _rotated(self, matrix: Weight) -> tuple[str, str]:
        for row in matrix.reshape(len(matrix), -1, _BLOCK):
            row @= _HADAMARD
        values, scales = quantised(matrix, _LARGEST_WEIGHT)
        return self.stored(values.T), self.stored(scales.ravel())


def quantised(rows: Weight, largest: int) -> tuple[NDArray[np.int8], Weight]:
    """Whole numbers and a scale for each row. In place, as a table of words takes hundreds of megabytes."""
    scales = np.maximum(rows.max(axis=1, keepdims=True), -rows.min(axis=1, keepdims=True)) / largest
    rows /= scales
    return np.rint(rows, out=rows).astype(np.int8), scales
