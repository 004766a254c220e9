"""Hugging Face's Whisper weights to int8 ONNX graphs, without torch.

The stock exports take 30 s of audio and one token per sentence. These take a window of any length, and any number of
tokens that each say which earlier ones they follow, so that all the beams of a search share one cache.
"""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from gm.hearing.whisper.network import CONFIG, DECODER, EMBEDDINGS, ENCODER, POSITIONS, TOKENIZER, WEIGHTS

FLOAT, INT64 = TensorProto.FLOAT, TensorProto.INT64
PIECE = 4096
INLINE_BYTES = 1024
"""Larger constants go to a file beside the graph."""


def convert(source: Path, target: Path) -> None:
    """Holds one tensor in memory at a time: the published file is larger than the whole program may grow."""
    config = json.loads((source / CONFIG).read_text("utf-8"))
    target.mkdir(parents=True, exist_ok=True)
    for build, name in ((_encoder, ENCODER), (_decoder, DECODER)):
        with (target / name).with_suffix(".weights").open("wb") as store:
            build(_Graph(source / WEIGHTS, store, config), config).save(target / name)
    embeddings = [rows.astype(np.float16) for rows in _pieces(source / WEIGHTS, "decoder.embed_tokens.weight")]
    np.save(target / EMBEDDINGS, np.concatenate(embeddings))
    np.save(target / POSITIONS, np.concatenate(list(_pieces(source / WEIGHTS, "decoder.embed_positions.weight"))))
    for name in (CONFIG, TOKENIZER):
        shutil.copyfile(source / name, target / name)


def _pieces(path: Path, name: str) -> Iterator[NDArray[np.float32]]:
    """A tensor's rows. The file is opened anew for each piece, since what was read stays mapped until it is closed."""
    start, rows = 0, 1
    while start < rows:
        with safe_open(path, "numpy") as weights:  # type: ignore[no-untyped-call, unused-ignore]
            tensor = weights.get_slice(f"model.{name}")
            rows = tensor.get_shape()[0]
            yield np.array(tensor[start : min(start + PIECE, rows)], np.float32)
        start += PIECE


def _as_int8(rows: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scale = np.maximum(abs(rows).max(axis=1), 1e-9) / 127
    return np.rint(rows / scale[:, None]).astype(np.int8), scale


class _Graph:
    """Collects nodes. Values are named by strings; anything else that is passed to `op` becomes a constant."""

    def __init__(self, published: Path, store: BinaryIO, config: dict[str, Any]) -> None:
        self._published, self._store = published, store
        self._heads: int = config["decoder_attention_heads"]
        self._width: int = config["d_model"]
        self._graph = helper.make_graph([], "whisper", [], [])

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.concatenate(list(_pieces(self._published, name)))

    def input(self, name: str, rank: int, kind: int = FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, value: str) -> str:
        self._graph.output.append(helper.make_tensor_value_info(value, FLOAT, None))
        return value

    def op(self, kind: str, *inputs: object, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        name = f"n{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def _constant(self, value: object) -> str:
        name = f"c{len(self._graph.initializer)}"
        array = np.array(value, np.int64) if isinstance(value, list) else np.asarray(value)
        tensor = numpy_helper.from_array(array, name) if array.nbytes <= INLINE_BYTES else self._stored(array, name)
        self._graph.initializer.append(tensor)
        return name

    def _stored(self, array: NDArray[Any], name: str) -> TensorProto:
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        place = {"location": Path(self._store.name).name, "offset": self._store.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._store.write(array.tobytes())
        return tensor

    def quantised(self, x: str) -> tuple[str, str]:
        """One scale per row: Whisper has huge outliers, and a beam's score must not depend on its neighbours."""
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[1])
        scale = self.op("Add", self.op("Mul", peak, np.float32(1 / 127)), np.float32(1e-9))
        return self.op("QuantizeLinear", self.op("Div", x, scale), np.float32(1), np.uint8(128)), scale

    def linear(self, x: tuple[str, str], name: str, bias: bool = True) -> str:
        wholes, scales = zip(*map(_as_int8, _pieces(self._published, f"{name}.weight")), strict=True)
        whole, scale = np.concatenate(wholes).T, np.concatenate(scales)
        y = self.op("MatMulIntegerToFloat", x[0], whole, np.float32(1), scale, np.uint8(128), domain="com.microsoft")
        y = self.op("Mul", y, x[1])
        return self.op("Add", y, self.weight(f"{name}.bias")) if bias else y

    def normalised(self, x: str, name: str) -> tuple[str, str]:
        return self.quantised(
            self.op("LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))
        )

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def by_head(self, x: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        return self.op("Transpose", self.op("Reshape", x, [0, self._heads, -1]), perm=order)

    def keys_and_values(self, x: tuple[str, str], name: str) -> tuple[str, str]:
        keys = self.by_head(self.linear(x, f"{name}.k_proj", bias=False), (1, 2, 0))
        return keys, self.by_head(self.linear(x, f"{name}.v_proj"))

    def attention(self, x: tuple[str, str], name: str, keys: str, values: str, mask: str | None = None) -> str:
        queries = self.op("Mul", self.linear(x, f"{name}.q_proj"), np.float32((self._width / self._heads) ** -0.5))
        scores = self.op("MatMul", self.by_head(queries), keys)
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        joined = self.op("Reshape", self.op("Transpose", self.op("MatMul", shares, values), perm=(1, 0, 2)), [0, -1])
        return self.linear(self.quantised(joined), f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.gelu(self.linear(self.normalised(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(self.quantised(wide), f"{layer}.fc2"))

    def save(self, path: Path) -> None:
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(helper.make_model(self._graph, opset_imports=opsets, ir_version=8).SerializeToString())


def _encoder(g: _Graph, config: dict[str, Any]) -> _Graph:
    """Log-mel frames in; each decoder layer's keys and values of the audio out."""
    x = g.input("mel", 3)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        x = g.gelu(g.op("Conv", x, g.weight(f"{name}.weight"), g.weight(f"{name}.bias"), pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, [0]))
    x = g.op("Add", x, g.op("Slice", g.weight("encoder.embed_positions.weight"), [0], g.op("Shape", x, end=1)))
    for number in range(config["encoder_layers"]):
        layer = f"encoder.layers.{number}"
        seen, name = g.normalised(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        x = g.feed_forward(g.op("Add", x, g.attention(seen, name, *g.keys_and_values(seen, name))), layer)
    audio = g.normalised(x, "encoder.layer_norm")
    for number in range(config["decoder_layers"]):
        for value in g.keys_and_values(audio, f"decoder.layers.{number}.encoder_attn"):
            g.output(value)
    return g


def _decoder(g: _Graph, config: dict[str, Any]) -> _Graph:
    """Embedded tokens in; the grown cache, then the log-probabilities of what follows the `wanted` rows, out."""
    x, mask, wanted = g.input("tokens", 2), g.input("mask", 2), g.input("wanted", 1, INT64)
    for number in range(config["decoder_layers"]):
        layer = f"decoder.layers.{number}"
        seen, name = g.normalised(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        keys, values = g.keys_and_values(seen, name)
        keys = g.output(g.op("Concat", g.input(f"past{2 * number}", 3), keys, axis=2))
        values = g.output(g.op("Concat", g.input(f"past{2 * number + 1}", 3), values, axis=1))
        x = g.op("Add", x, g.attention(seen, name, keys, values, mask))
        seen = g.normalised(x, f"{layer}.encoder_attn_layer_norm")
        keys, values = g.input(f"audio{2 * number}", 3), g.input(f"audio{2 * number + 1}", 3)
        x = g.feed_forward(g.op("Add", x, g.attention(seen, f"{layer}.encoder_attn", keys, values)), layer)
    last = g.normalised(g.op("Gather", x, wanted), "decoder.layer_norm")
    g.output(g.op("LogSoftmax", g.linear(last, "decoder.embed_tokens", bias=False)))
    return g
