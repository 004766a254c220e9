"""The change that tunes Parakeet for the table, and how it is put beside the published weights.

Each large product `W x` of the encoder becomes `W x + up (down x)`. That happens in memory, at loading. The model's own
files stay as they are, so a new tuning needs no download.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from gm.bundled import MODELS
from gm.hearing.engines.onnx_graph import FLOAT, LARGEST_WEIGHT, PRODUCT
from gm.problem import Problem

TUNING = MODELS / "parakeet-table.safetensors"
PRODUCTS = (
    "feed_forward1.linear1",
    "feed_forward1.linear2",
    "self_attn.q_proj",
    "self_attn.k_proj",
    "self_attn.v_proj",
    "self_attn.o_proj",
    "conv.pointwise_conv1",
    "conv.pointwise_conv2",
    "feed_forward2.linear1",
    "feed_forward2.linear2",
)
"""A layer's products, in the order in which `convert` writes them."""
HALVED = ("feed_forward1.linear2", "feed_forward2.linear2")
"""`convert` folds a factor of one half into these."""

Tensors = Mapping[str, NDArray[Any]]


def write_tuning(change: Tensors, encoder: Path, path: Path) -> None:
    """`change` has "LAYER.PRODUCT.down" and ".up" for every product of that converted encoder."""
    tensors = {}
    for name in (name.removesuffix(".down") for name in change if name.endswith(".down")):
        down, up = change[f"{name}.down"], change[f"{name}.up"] * (0.5 if name.endswith(HALVED) else 1)
        down_scales = abs(down).max(axis=1) / LARGEST_WEIGHT + 1e-20
        up_scales = abs(up).max(axis=0) / 127 + 1e-20
        tensors[f"{name}.down"] = np.ascontiguousarray(np.rint(down.T / down_scales), np.int8)
        tensors[f"{name}.up"] = np.ascontiguousarray(np.rint(up / up_scales).T, np.int8)
        tensors[f"{name}.scales"] = np.asarray(down_scales * up_scales, np.float32)
    model = onnx.load(encoder, load_external_data=False)
    save_file(tensors, path, {"checksum": _checksum(tensors), "model": _fingerprint(model.graph, encoder.parent)})


def tuned_encoder(encoder: Path, tuning: Path) -> bytes:
    """The graph with the whole change in it. Its own weights are still read from the encoder's folder."""
    tensors, made_for = _read(tuning)
    model = onnx.load(encoder, load_external_data=False)
    graph = model.graph
    if made_for != _fingerprint(graph, encoder.parent):
        raise Problem("hearing.other_tuning", file=str(tuning), folder=str(encoder.parent))
    nodes, count = list(graph.node), 0
    del graph.node[:]
    for node in nodes:
        if node.op_type == PRODUCT:
            layer, place = divmod(count, len(PRODUCTS))
            _add_changed(graph, node, tensors, f"{layer}.{PRODUCTS[place]}")
            count += 1
        else:
            graph.node.append(node)
    return bytes(model.SerializeToString())


def _add_changed(graph: onnx.GraphProto, product: onnx.NodeProto, tensors: Tensors, name: str) -> None:
    down, up, scales = (f"{name}.{part}" for part in ("down", "up", "scales"))
    published, narrow, up_floats = (f"{name}.{part}" for part in ("published", "narrow", "up_floats"))
    graph.initializer.extend(onnx.numpy_helper.from_array(tensors[key], key) for key in (down, up, scales))
    x, _, x_scale, _, x_zero = product.input
    graph.node.extend(
        [
            onnx.helper.make_node(PRODUCT, product.input, [published], domain=product.domain),
            onnx.helper.make_node(PRODUCT, [x, down, x_scale, scales, x_zero], [narrow], domain=product.domain),
            onnx.helper.make_node("Cast", [up], [up_floats], to=FLOAT),
            onnx.helper.make_node("Gemm", [narrow, up_floats, published], product.output),
        ]
    )


def _read(tuning: Path) -> tuple[Tensors, str]:
    try:
        with safe_open(tuning, "numpy") as file:  # type: ignore[no-untyped-call, unused-ignore]
            tensors, notes = {name: file.get_tensor(name) for name in file.keys()}, file.metadata() or {}  # noqa: SIM118
    except (OSError, SafetensorError, TypeError) as fault:
        raise Problem("hearing.broken_tuning", file=str(tuning)) from fault
    if notes.get("checksum") != _checksum(tensors):
        raise Problem("hearing.broken_tuning", file=str(tuning))
    return tensors, notes.get("model", "")


def _checksum(tensors: Tensors) -> str:
    digest = hashlib.sha256()
    for name, array in sorted(tensors.items()):
        digest.update(f"{name} {array.dtype} {array.shape}".encode() + array.tobytes())
    return digest.hexdigest()


def _fingerprint(graph: onnx.GraphProto, folder: Path) -> str:
    """Of the products' scales. Any other weights have other scales, and they are small enough to read at each start."""
    constants, digest = {tensor.name: tensor for tensor in graph.initializer}, hashlib.sha256()
    for product in (node for node in graph.node if node.op_type == PRODUCT):
        scales = onnx.TensorProto()
        scales.CopyFrom(constants[product.input[3]])  # reading a tensor would put its data into the graph
        digest.update(onnx.numpy_helper.to_array(scales, str(folder)).tobytes())
    return digest.hexdigest()
