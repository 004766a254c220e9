"""The training loop. It goes on from its last checkpoint."""

import time
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

from gm.hearing.engines.onnx_session import TOKENIZER, WEIGHTS
from gm.hearing.engines.parakeet.network import FRAME_SAMPLES, parakeet_mel
from tools.training.encoder import Encoder
from tools.training.loss import Loss
from tools.training.windows import Windows

BATCH_FRAMES, BANDS = 384, 128
WINDOW_FRAMES = {24: 0.12, 32: 0.33, 48: 0.43, 64: 0.12}
"""The lengths of a batch's windows, with the share of batches that have each."""
LEARNING_RATE, WARM_UP, COOL_DOWN = 4e-4, 30, 0.6
"""The rate rises for so many steps, and falls to nothing over this share of them."""
CHECKPOINT_STEPS = 50


def train(published: Path, takes: Path, share: Path, checkpoint: Path, steps: int) -> None:
    torch.manual_seed(0)
    weights = load_file(published / WEIGHTS)
    encoder, loss, tokenizer = Encoder(weights), Loss(weights), Tokenizer.from_file(str(published / TOKENIZER))
    del weights
    learned = list(encoder.change.values())
    optimiser, done = torch.optim.AdamW(learned, LEARNING_RATE, (0.9, 0.98), fused=True), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
        for name, tensor in encoder.change.items():
            tensor.data.copy_(saved["change"][name])
    rng = np.random.default_rng(done)
    windows, began, losses = Windows(takes, share, rng), time.monotonic(), []
    for step in range(done + 1, steps + 1):
        frames = int(rng.choice(list(WINDOW_FRAMES), p=list(WINDOW_FRAMES.values())))
        batch = windows.batch(BATCH_FRAMES // frames, frames * FRAME_SAMPLES)
        texts = [tokenizer.encode(text, add_special_tokens=False).ids for _, text in batch]
        encoded = encoder.encode(torch.from_numpy(np.stack([parakeet_mel(audio, BANDS) for audio, _ in batch])))
        per_token = loss.of(encoded, texts) / sum(len(tokens) + 1 for tokens in texts)
        optimiser.zero_grad()
        per_token.backward()
        torch.nn.utils.clip_grad_norm_(learned, 1.0, error_if_nonfinite=True)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / WARM_UP, 1, (1 - step / steps) / COOL_DOWN)
        optimiser.step()
        losses.append(per_token.item())
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            print(f"step {step}: {np.mean(losses):.3f} a token, {time.monotonic() - began:.0f} s", flush=True)
            partial, losses = checkpoint.with_suffix(".partial"), []
            torch.save({"step": step, "change": encoder.change, "optimiser": optimiser.state_dict()}, partial)
            partial.replace(checkpoint)
