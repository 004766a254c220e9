"""Builds ONNX graphs from published weights, without torch."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

FLOAT, INT64 = TensorProto.FLOAT, TensorProto.INT64
PRODUCT = "MatMulIntegerToFloat"
PIECE = 4096
INLINE_BYTES = 1024
"""Larger constants go to a file beside the graph."""
ALIGNMENT = 64
LARGEST_WEIGHT = 63
"""Seven bits. A processor without VNNI adds two products in 16 bits, and with eight-bit weights that sum saturates."""

Quantised = tuple[str, str]
"""Rows as whole numbers, and each row's scale."""


def rows_of(published: Path, name: str) -> Iterator[NDArray[np.float32]]:
    """A tensor in pieces. The file is opened anew for each, since what was read stays mapped until it is closed."""
    start, rows = 0, 1
    while start < rows:
        with safe_open(published, "numpy") as weights:  # type: ignore[no-untyped-call, unused-ignore]
            tensor = weights.get_slice(name)
            rows = tensor.get_shape()[0]
            yield np.array(tensor[start : min(start + PIECE, rows)], np.float32)
        start += PIECE


class Graph:
    """Collects nodes. Values are named by strings; anything else that is passed to `op` becomes a constant.

    It holds one tensor in memory at a time: a published file is larger than the whole program may grow.
    """

    def __init__(self, published: Path, path: Path, prefix: str = "") -> None:
        self._published, self._path, self._prefix = published, path, prefix
        self._store = path.with_suffix(".weights")
        self._store.write_bytes(b"")
        self._graph = helper.make_graph([], path.stem, [], [])

    def pieces(self, name: str) -> Iterator[NDArray[np.float32]]:
        return rows_of(self._published, self._prefix + name)

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.concatenate(list(self.pieces(name)))

    def input(self, name: str, rank: int, kind: int = FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, value: str) -> str:
        self._graph.output.append(helper.make_tensor_value_info(value, FLOAT, None))
        return value

    def op(self, kind: str, *inputs: object, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        name = f"n{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def constant(self, value: object) -> str:
        name = f"c{len(self._graph.initializer)}"
        array = np.array(value, np.int64) if isinstance(value, list) else np.asarray(value)
        if array.nbytes <= INLINE_BYTES:
            self._graph.initializer.append(numpy_helper.from_array(array, name))
        else:
            self._graph.initializer.append(self._stored(array, name))
        return name

    def quantised(self, x: str) -> Quantised:
        """One scale per row: these models have huge outliers, and a row's score must not depend on its neighbours."""
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[1])
        scale = self.op("Add", self.op("Mul", peak, np.float32(1 / 127)), np.float32(1e-9))
        return self.op("QuantizeLinear", self.op("Div", x, scale), np.float32(1), np.uint8(128)), scale

    def product(self, x: Quantised, weight: str | NDArray[np.float32]) -> str:
        """With a matrix of outputs by inputs, given by its name or its values."""
        wholes, scales = [], []
        for piece in self.pieces(weight) if isinstance(weight, str) else [weight]:
            rows = piece.reshape(len(piece), -1)
            scales.append(np.maximum(abs(rows).max(axis=1), 1e-9) / LARGEST_WEIGHT)
            wholes.append(np.rint(rows / scales[-1][:, None]).astype(np.int8))
        whole, scale = np.concatenate(wholes).T, np.concatenate(scales)
        y = self.op(PRODUCT, x[0], whole, np.float32(1), scale, np.uint8(128), domain="com.microsoft")
        return self.op("Mul", y, x[1])

    def linear(self, x: Quantised, name: str) -> str:
        return self.op("Add", self.product(x, f"{name}.weight"), self.weight(f"{name}.bias"))

    def normalised(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def save(self) -> None:
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        self._path.write_bytes(helper.make_model(self._graph, opset_imports=opsets, ir_version=8).SerializeToString())

    def _stored(self, array: NDArray[Any], name: str) -> TensorProto:
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        with self._store.open("ab") as store:
            store.write(bytes(-store.tell() % ALIGNMENT))
            for key, value in {"location": self._store.name, "offset": store.tell(), "length": array.nbytes}.items():
                tensor.external_data.add(key=key, value=str(value))
            store.write(array.tobytes())
        return tensor
