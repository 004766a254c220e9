"""Parakeet's encoder in torch, frozen and rounded as gm runs it, with a low-rank change beside each large product.

Products are in 8 bits both ways, which is twice as quick as bfloat16. All of a batch's frames are rows of one matrix,
so that the compiled parts see one shape whatever the windows' length.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from gm.hearing.engines.onnx_graph import LARGEST_WEIGHT
from gm.hearing.engines.parakeet.network import MOST_FRAMES
from gm.hearing.engines.parakeet.tuning import PRODUCTS

LAYERS, WIDTH, HEADS, RANK, KERNEL = 24, 1024, 8, 16, 9

Weights = dict[str, Tensor]


def _rounded(x: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scale = x.abs().amax(1, keepdim=True) / largest + 1e-20
    return (x / scale).round().to(torch.int8), scale


class _Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, x: Tensor, wholes: Tensor, scales: Tensor) -> Tensor:
        context.save_for_backward(wholes, scales)
        rows, row_scales = _rounded(x, 127)
        return torch._int_mm(rows, wholes.T) * row_scales * scales

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        wholes, scales = context.saved_tensors
        rows, row_scales = _rounded(gradient * scales, 127)
        return torch._int_mm(rows, wholes) * row_scales, None, None


def _product(x: Tensor, w: Weights, name: str) -> Tensor:
    frozen: Tensor = _Product.apply(x, w[f"{name}.wholes"], w[f"{name}.scales"])
    narrow = x.bfloat16() @ w[f"{name}.down"].bfloat16().T
    return frozen + narrow @ w[f"{name}.up"].bfloat16().T


def _normalised(x: Tensor, w: Weights, name: str) -> Tensor:
    return functional.layer_norm(x, (WIDTH,), w[f"{name}.weight"], w[f"{name}.bias"])


def _feed_forward(x: Tensor, w: Weights, number: int) -> Tensor:
    wide = _product(_normalised(x, w, f"norm_feed_forward{number}"), w, f"feed_forward{number}.linear1")
    return x + _product(functional.silu(wide), w, f"feed_forward{number}.linear2") / 2


@torch.compile(dynamic=False)  # type: ignore[untyped-decorator]
def _before_attention(x: Tensor, w: Weights) -> tuple[Tensor, ...]:
    x = _feed_forward(x, w, 1)
    seen = _normalised(x, w, "norm_self_att")
    return x, *(_product(seen, w, f"self_attn.{part}_proj") for part in "qkv")


@torch.compile(dynamic=False)  # type: ignore[untyped-decorator]
def _after_attention(x: Tensor, mixed: Tensor, same_window: Tensor, w: Weights) -> Tensor:
    x = x + _product(mixed, w, "self_attn.o_proj")
    gated = functional.glu(_product(_normalised(x, w, "norm_conv"), w, "conv.pointwise_conv1"))
    padded = functional.pad(gated, (0, 0, KERNEL // 2, KERNEL // 2))
    convolved = w["conv.bias"]
    for tap in range(KERNEL):
        convolved = convolved + padded[tap : tap + len(x)] * same_window[tap] * w["conv.kernels"][tap]
    x = x + _product(functional.silu(convolved), w, "conv.pointwise_conv2")
    return _normalised(_feed_forward(x, w, 2), w, "norm_out")


def _attention(parts: list[Tensor], w: Weights, count: int) -> Tensor:
    queries, keys, values = (part.view(-1, count, HEADS, WIDTH // HEADS).transpose(1, 2) for part in parts)
    distances = w["distance_keys"][MOST_FRAMES - count : MOST_FRAMES + count - 1].view(-1, HEADS, WIDTH // HEADS)
    pairs = (torch.arange(count)[:, None] - torch.arange(count) + count - 1).expand(len(queries), HEADS, -1, -1)
    by_distance = torch.einsum("bhtd,phd->bhtp", queries + w["self_attn.bias_v"][:, None], distances).gather(3, pairs)
    scores = (queries + w["self_attn.bias_u"][:, None]) @ keys.mT + by_distance
    return ((scores * (WIDTH / HEADS) ** -0.5).softmax(-1) @ values).transpose(1, 2).reshape(-1, WIDTH)


def _layer(published: Weights, prefix: str) -> Weights:
    w = {name.removeprefix(prefix): published.pop(name) for name in list(published) if name.startswith(prefix)}
    for name in PRODUCTS:
        wholes, scales = _rounded(w.pop(f"{name}.weight").flatten(1), LARGEST_WEIGHT)
        outputs, inputs = wholes.shape
        w[f"{name}.wholes"], w[f"{name}.scales"] = wholes, scales.ravel()
        w[f"{name}.down"] = (torch.randn(RANK, inputs) / inputs**0.5).requires_grad_()
        w[f"{name}.up"] = torch.zeros(outputs, RANK, requires_grad=True)
    gain = w["conv.norm.weight"] / (w["conv.norm.running_var"] + 1e-5).sqrt()
    w["conv.kernels"] = (w["conv.depthwise_conv.weight"][:, 0] * gain[:, None]).T.contiguous()
    w["conv.bias"] = w["conv.norm.bias"] - gain * w["conv.norm.running_mean"]
    angles = torch.arange(1 - MOST_FRAMES, MOST_FRAMES)[:, None] * 1e-4 ** (torch.arange(0, WIDTH, 2) / WIDTH)
    waves = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)
    w["distance_keys"] = waves @ w.pop("self_attn.relative_k_proj.weight").T
    return {name: tensor if tensor.requires_grad else tensor.clone() for name, tensor in w.items()}


class Encoder:
    def __init__(self, published: Weights) -> None:
        self._layers = [_layer(published, f"encoder.layers.{number}.") for number in range(LAYERS)]
        self._rest = {name: tensor.clone() for name, tensor in published.items() if name.startswith("encoder")}
        self.change = {
            f"{number}.{name}": tensor
            for number, layer in enumerate(self._layers)
            for name, tensor in layer.items()
            if tensor.requires_grad
        }
        """What is trained, by the names that the tuning file has."""

    def encode(self, mel: Tensor) -> Tensor:
        """Windows by frames by bands in; a vector for every eight frames out."""
        subsampled = torch.cat([self._subsampled(one[None, None]) for one in mel])
        windows, count, _ = subsampled.shape
        neighbours = torch.arange(count).repeat(windows) + torch.arange(KERNEL)[:, None] - KERNEL // 2
        same_window = ((neighbours >= 0) & (neighbours < count)).float()[..., None]
        x = subsampled.flatten(0, 1).detach().requires_grad_()  # so that the first layer compiles like the others
        for w in self._layers:
            x, *parts = _before_attention(x, w)
            x = _after_attention(x, _attention(parts, w, count), same_window, w)
        return functional.linear(x, *self._pair("encoder_projector")).view(windows, count, -1)

    def _subsampled(self, x: Tensor) -> Tensor:
        name = "encoder.subsampling.layers"
        x = functional.conv2d(x, *self._pair(f"{name}.0"), padding=1, stride=2).relu_()
        for number in (2, 5):
            x = functional.conv2d(x, *self._pair(f"{name}.{number}"), padding=1, stride=2, groups=x.shape[1])
            x = functional.conv2d(x, *self._pair(f"{name}.{number + 1}")).relu_()
        return functional.linear(x.transpose(1, 2).flatten(2), *self._pair("encoder.subsampling.linear"))

    def _pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self._rest[f"{name}.weight"], self._rest[f"{name}.bias"]
