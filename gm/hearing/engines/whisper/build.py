"""Hugging Face's Whisper weights to ONNX graphs, without torch.

The stock exports take 30 s of audio and one token per sentence. These take a window of any length, and any number of
tokens that each say which earlier ones they follow, so that all the beams of a search share one cache.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from gm.hearing.engines.onnx_graph import INT64, Graph, Quantised, rows_of
from gm.hearing.engines.onnx_session import CONFIG, TOKENIZER, WEIGHTS
from gm.hearing.engines.whisper.graphs import DECODER, EMBEDDINGS, ENCODER, POSITIONS


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / CONFIG).read_text("utf-8"))
    target.mkdir(parents=True, exist_ok=True)
    for build, name in ((_encoder, ENCODER), (_decoder, DECODER)):
        graph = _WhisperGraph(source / WEIGHTS, target / name, config)
        build(graph, config)
        graph.save()
    embeddings = [rows.astype(np.float16) for rows in rows_of(source / WEIGHTS, "model.decoder.embed_tokens.weight")]
    np.save(target / EMBEDDINGS, np.concatenate(embeddings))
    np.save(target / POSITIONS, graph.weight("decoder.embed_positions.weight"))
    for name in (CONFIG, TOKENIZER):
        shutil.copyfile(source / name, target / name)


class _WhisperGraph(Graph):
    def __init__(self, published: Path, path: Path, config: dict[str, Any]) -> None:
        super().__init__(published, path, prefix="model.")
        self._heads: int = config["decoder_attention_heads"]
        self._width: int = config["d_model"]

    def layer_input(self, x: str, norm: str) -> Quantised:
        return self.quantised(self.normalised(x, norm))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def by_head(self, x: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        return self.op("Transpose", self.op("Reshape", x, [0, self._heads, -1]), perm=order)

    def keys_and_values(self, x: Quantised, name: str) -> tuple[str, str]:
        keys = self.by_head(self.product(x, f"{name}.k_proj.weight"), (1, 2, 0))
        return keys, self.by_head(self.linear(x, f"{name}.v_proj"))

    def attention(self, x: Quantised, name: str, keys: str, values: str, mask: str | None = None) -> str:
        queries = self.op("Mul", self.linear(x, f"{name}.q_proj"), np.float32((self._width / self._heads) ** -0.5))
        scores = self.op("MatMul", self.by_head(queries), keys)
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        joined = self.op("Reshape", self.op("Transpose", self.op("MatMul", shares, values), perm=(1, 0, 2)), [0, -1])
        return self.linear(self.quantised(joined), f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.gelu(self.linear(self.layer_input(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(self.quantised(wide), f"{layer}.fc2"))


def _encoder(g: _WhisperGraph, config: dict[str, Any]) -> None:
    """Log-mel frames in; each decoder layer's keys and values of the audio out."""
    x = g.input("mel", 3)
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        x = g.gelu(g.op("Conv", x, g.weight(f"{name}.weight"), g.weight(f"{name}.bias"), pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, [0]))
    x = g.op("Add", x, g.op("Slice", g.weight("encoder.embed_positions.weight"), [0], g.op("Shape", x, end=1)))
    for number in range(config["encoder_layers"]):
        layer = f"encoder.layers.{number}"
        seen, name = g.layer_input(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        x = g.feed_forward(g.op("Add", x, g.attention(seen, name, *g.keys_and_values(seen, name))), layer)
    audio = g.layer_input(x, "encoder.layer_norm")
    for number in range(config["decoder_layers"]):
        for value in g.keys_and_values(audio, f"decoder.layers.{number}.encoder_attn"):
            g.output(value)


def _decoder(g: _WhisperGraph, config: dict[str, Any]) -> None:
    """Embedded tokens in; the grown cache, then the log-probabilities of what follows the `wanted` rows, out."""
    x, mask, wanted = g.input("tokens", 2), g.input("mask", 2), g.input("wanted", 1, INT64)
    for number in range(config["decoder_layers"]):
        layer = f"decoder.layers.{number}"
        seen, name = g.layer_input(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        keys, values = g.keys_and_values(seen, name)
        keys = g.output(g.op("Concat", g.input(f"past{2 * number}", 3), keys, axis=2))
        values = g.output(g.op("Concat", g.input(f"past{2 * number + 1}", 3), values, axis=1))
        x = g.op("Add", x, g.attention(seen, name, keys, values, mask))
        seen = g.layer_input(x, f"{layer}.encoder_attn_layer_norm")
        keys, values = g.input(f"audio{2 * number}", 3), g.input(f"audio{2 * number + 1}", 3)
        x = g.feed_forward(g.op("Add", x, g.attention(seen, f"{layer}.encoder_attn", keys, values)), layer)
    last = g.layer_input(g.op("Gather", x, wanted), "decoder.layer_norm")
    g.output(g.op("LogSoftmax", g.product(last, "decoder.embed_tokens.weight")))
