"""Parakeet's published weights to ONNX graphs: a Conformer encoder, an LSTM predictor, and the joint of the two."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from gm.hearing.engines.onnx_graph import INT64, Graph
from gm.hearing.engines.onnx_session import CONFIG, TOKENIZER, WEIGHTS
from gm.hearing.engines.parakeet.network import ENCODER, JOINT, MOST_FRAMES, PREDICTOR, SHORTLIST


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / CONFIG).read_text("utf-8"))
    target.mkdir(parents=True, exist_ok=True)
    for build, name in ((_encoder, ENCODER), (_predictor, PREDICTOR), (_joint, JOINT), (_shortlist, SHORTLIST)):
        graph = Graph(source / WEIGHTS, target / name)
        build(graph, config)
        graph.save()
    for name in (CONFIG, TOKENIZER):
        shutil.copyfile(source / name, target / name)


def _encoder(g: Graph, config: dict[str, Any]) -> None:
    """Log-mel frames in; one vector for every eight of them out."""
    sizes = config["encoder_config"]
    x = _subsampled(g, g.input("mel", 4), sizes["subsampling_conv_channels"])
    attention = _Attention(g, sizes["hidden_size"], sizes["num_attention_heads"])
    for number in range(sizes["num_hidden_layers"]):
        layer = f"encoder.layers.{number}"
        x = g.op("Add", x, _feed_forward(g, x, layer, 1))
        x = g.op("Add", x, attention.of(g.normalised(x, f"{layer}.norm_self_att"), f"{layer}.self_attn"))
        x = g.op("Add", x, _convolved(g, g.normalised(x, f"{layer}.norm_conv"), f"{layer}.conv"))
        x = g.op("Add", x, _feed_forward(g, x, layer, 2))
        x = g.normalised(x, f"{layer}.norm_out")
    g.output(_exact_linear(g, x, "encoder_projector"))


def _subsampled(g: Graph, x: str, channels: int) -> str:
    def convolved(x: str, number: int, **shape: object) -> str:
        name = f"encoder.subsampling.layers.{number}"
        return g.op("Conv", x, g.weight(f"{name}.weight"), g.weight(f"{name}.bias"), **shape)

    x = g.op("Relu", convolved(x, 0, pads=[1] * 4, strides=[2, 2]))
    for number in (2, 5):
        x = convolved(x, number, pads=[1] * 4, strides=[2, 2], group=channels)
        x = g.op("Relu", convolved(x, number + 1))
    by_frame = g.op("Transpose", g.op("Squeeze", x, [0]), perm=(1, 0, 2))
    return _exact_linear(g, g.op("Reshape", by_frame, [0, -1]), "encoder.subsampling.linear")


def _exact_linear(g: Graph, x: str, name: str) -> str:
    return g.op("Gemm", x, g.weight(f"{name}.weight"), g.weight(f"{name}.bias"), transB=1)


def _swish(g: Graph, x: str) -> str:
    return g.op("Mul", x, g.op("Sigmoid", x))


def _columns(g: Graph, x: str, number: int, width: int) -> str:
    return g.op("Slice", x, [number * width], [(number + 1) * width], [1])


def _feed_forward(g: Graph, x: str, layer: str, number: int) -> str:
    """A Conformer adds half of each of its two."""
    name, seen = f"{layer}.feed_forward{number}", g.normalised(x, f"{layer}.norm_feed_forward{number}")
    wide = _swish(g, g.product(g.quantised(seen), f"{name}.linear1.weight"))
    return g.product(g.quantised(wide), g.weight(f"{name}.linear2.weight") * np.float32(0.5))


def _convolved(g: Graph, x: str, name: str) -> str:
    """The batch normalisation is folded into the convolution before it."""
    kernels = g.weight(f"{name}.depthwise_conv.weight")
    width, _, length = kernels.shape
    both = g.product(g.quantised(x), f"{name}.pointwise_conv1.weight")
    gated = g.op("Mul", _columns(g, both, 0, width), g.op("Sigmoid", _columns(g, both, 1, width)))
    gain = g.weight(f"{name}.norm.weight") / np.sqrt(g.weight(f"{name}.norm.running_var") + np.float32(1e-5))
    bias = g.weight(f"{name}.norm.bias") - gain * g.weight(f"{name}.norm.running_mean")
    y = g.op("Unsqueeze", g.op("Transpose", gated), [0])
    y = g.op("Conv", y, kernels * gain[:, None, None], bias, pads=[length // 2] * 2, group=width)
    y = _swish(g, g.op("Transpose", g.op("Squeeze", y, [0])))
    return g.product(g.quantised(y), f"{name}.pointwise_conv2.weight")


class _Attention:
    """By content and by distance. Each layer's keys for the distances are worked out here, once.

    The input `distances` picks the rows that a window needs, and `pairs` says which belongs to each two frames.
    """

    def __init__(self, g: Graph, width: int, heads: int) -> None:
        self._g, self._heads, self._scale = g, heads, np.float32((width / heads) ** -0.5)
        self._distances, self._pairs = g.input("distances", 1, INT64), g.input("pairs", 3, INT64)
        angles = np.outer(np.arange(1 - MOST_FRAMES, MOST_FRAMES), 1e-4 ** (np.arange(0, width, 2) / width))
        self._waves = np.stack([np.sin(angles), np.cos(angles)], axis=2).reshape(-1, width).astype(np.float32)

    def of(self, x: str, name: str) -> str:
        g, seen = self._g, self._g.quantised(x)
        queries, keys, values = (g.product(seen, f"{name}.{part}_proj.weight") for part in "qkv")
        table = (self._waves @ g.weight(f"{name}.relative_k_proj.weight").T).astype(np.float16)
        distance_keys = g.op("Cast", g.op("Gather", table, self._distances), to=1)
        by_content = self._matched(queries, f"{name}.bias_u", keys)
        by_distance = self._matched(queries, f"{name}.bias_v", distance_keys)
        scores = g.op("Add", by_content, g.op("GatherElements", by_distance, self._pairs, axis=2))
        mixed = g.op("MatMul", g.op("Softmax", g.op("Mul", scores, self._scale)), self._by_head(values, (1, 0, 2)))
        joined = g.op("Reshape", g.op("Transpose", mixed, perm=(1, 0, 2)), [0, -1])
        return g.product(g.quantised(joined), f"{name}.o_proj.weight")

    def _matched(self, queries: str, bias: str, keys: str) -> str:
        biased = self._g.op("Add", queries, self._g.weight(bias).ravel())
        return self._g.op("MatMul", self._by_head(biased, (1, 0, 2)), self._by_head(keys, (1, 2, 0)))

    def _by_head(self, x: str, order: tuple[int, ...]) -> str:
        return self._g.op("Transpose", self._g.op("Reshape", x, [0, self._heads, -1]), perm=order)


def _predictor(g: Graph, config: dict[str, Any]) -> None:
    """One more token for each row. A row of `state` holds each layer's output and cell, side by side."""
    width, state, grown = config["decoder_hidden_size"], g.input("state", 2), []
    x = g.op("Gather", g.weight("decoder.embedding.weight").astype(np.float16), g.input("tokens", 1, INT64))
    x = g.op("Cast", x, to=1)
    for layer in range(config["num_decoder_layers"]):
        weight = np.hstack([g.weight(f"decoder.lstm.weight_{part}_l{layer}") for part in ("ih", "hh")])
        bias = g.weight(f"decoder.lstm.bias_ih_l{layer}") + g.weight(f"decoder.lstm.bias_hh_l{layer}")
        seen = g.quantised(g.op("Concat", x, _columns(g, state, 2 * layer, width), axis=1))
        gates = g.op("Add", g.product(seen, weight), bias)
        admit, keep, news, show = (_columns(g, gates, number, width) for number in range(4))
        kept = g.op("Mul", g.op("Sigmoid", keep), _columns(g, state, 2 * layer + 1, width))
        cell = g.op("Add", kept, g.op("Mul", g.op("Sigmoid", admit), g.op("Tanh", news)))
        x = g.op("Mul", g.op("Sigmoid", show), g.op("Tanh", cell))
        grown += [x, cell]
    g.output(g.linear(g.quantised(x), "decoder.decoder_projector"))
    g.output(g.op("Concat", *grown, axis=1))


def _joint(g: Graph, config: dict[str, Any]) -> None:
    """A frame plus a prediction in each row; the chances of every token, and of each number of frames to move on."""
    _chances(g, g.linear(g.quantised(g.op("Relu", g.input("sums", 2))), "joint.head"), len(config["durations"]))


def _shortlist(g: Graph, config: dict[str, Any]) -> None:
    """The joint for a few `columns`, which end with those of the durations."""
    columns = g.input("columns", 1, INT64)
    weight = g.op("Gather", g.weight("joint.head.weight"), columns)
    bias = g.op("Gather", g.weight("joint.head.bias"), columns)
    _chances(g, g.op("Gemm", g.op("Relu", g.input("sums", 2)), weight, bias, transB=1), len(config["durations"]))


def _chances(g: Graph, logits: str, durations: int) -> None:
    g.output(g.op("Softmax", g.op("Slice", logits, [0], [-durations], [1])))
    g.output(g.op("Softmax", g.op("Slice", logits, [-durations], [2**31], [1])))
