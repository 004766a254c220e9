"""Hugging Face's Whisper weights in CTranslate2's format, for the baseline. Its own converter would need torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

from gm.hearing.engines.onnx_session import CONFIG, TOKENIZER, WEIGHTS


class _Weights:
    def __init__(self, path: Path) -> None:
        self._all = load_file(path)

    def __getitem__(self, name: str) -> Any:
        return self._all[f"model.{name}"]

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def fused(self, spec: Any, *names: str) -> None:
        """Keys have no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(weights[0]), np.float32)
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self._all.get(f"model.{name}.bias", zeros) for name in names])

    def attention(self, spec: Any, name: str, *groups: str) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, groups, strict=True):
            self.fused(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(spec.layer):
            at = f"{name}.layers.{number}"
            self.attention(layer.self_attention, f"{at}.self_attn", "q k v", "out")
            if name == "decoder":
                self.attention(layer.attention, f"{at}.encoder_attn", "q", "k v", "out")
            self.norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            self.fused(layer.ffn.linear_0, f"{at}.fc1")
            self.fused(layer.ffn.linear_1, f"{at}.fc2")


def convert(source: Path, target: Path) -> None:
    config, weights = json.loads((source / CONFIG).read_text("utf-8")), _Weights(source / WEIGHTS)
    spec = WhisperSpec(
        *(config[f"{side}_{n}"] for side in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    )
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    weights.fused(spec.encoder.conv1, "encoder.conv1")
    weights.fused(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    tokenizer = json.loads((source / TOKENIZER).read_text("utf-8"))
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    spec.register_vocabulary(tokens + [f"<|{i * 0.02:.2f}|>" for i in range(config["vocab_size"] - len(tokens))])
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
