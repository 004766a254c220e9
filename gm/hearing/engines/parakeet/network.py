"""Runs the graphs that `convert` writes."""

import json
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.engines.mel import FRAME, HOP, mel_power
from gm.hearing.engines.onnx_session import CONFIG, Floats, give_memory_back, open_session
from gm.hearing.engines.parakeet.tuning import tuned_encoder

ENCODER, PREDICTOR, JOINT, SHORTLIST = "encoder.onnx", "predictor.onnx", "joint.onnx", "shortlist.onnx"
SUBSAMPLING = 8
FRAME_SAMPLES = SUBSAMPLING * HOP
FRAME_SECONDS = FRAME_SAMPLES / RATE
MOST_FRAMES = 128
REMEMBERED = 1000
"""How many predictions are kept, at 13 kB each. The same sentences are tried on every window."""

Tokens = tuple[int, ...]


def parakeet_mel(audio: Samples, bands: int) -> Floats:
    """Frames by bands, each band with mean 0 and deviation 1."""
    sharpened = np.append(audio[:1], audio[1:] - np.float32(0.97) * audio[:-1])
    mel = np.log(mel_power(sharpened, np.hanning(FRAME), 512, bands).T[: len(audio) // HOP] + 2.0**-24)
    return np.asarray((mel - mel.mean(axis=0)) / (mel.std(axis=0, ddof=1) + 1e-5), np.float32)


class Transducer:
    """At each frame it writes a token or a blank, and says by how many frames to move on: 0 to 4."""

    def __init__(self, folder: Path, threads: int, tuning: Path | None) -> None:
        """With no `tuning`, it is the published model."""
        config = json.loads((folder / CONFIG).read_text("utf-8"))
        self.blank: int = config["blank_token_id"]
        self._duration_columns = config["vocab_size"] + np.arange(len(config["durations"]))
        self._bands: int = config["encoder_config"]["num_mel_bins"]
        self._heads: int = config["encoder_config"]["num_attention_heads"]
        encoder = folder / ENCODER
        self._encoder = open_session(encoder, threads, tuned_encoder(encoder, tuning) if tuning else None)
        give_memory_back()
        # These are too small for a second thread to pay.
        self._predictor = open_session(folder / PREDICTOR, 1)
        self._joint = open_session(folder / JOINT, 1)
        self._shortlist = open_session(folder / SHORTLIST, 1)
        empty = np.zeros((1, 2 * config["num_decoder_layers"] * config["decoder_hidden_size"]), np.float32)
        prediction, state = self._predictor.run(None, {"tokens": np.array([self.blank], np.int64), "state": empty})
        self._opening: tuple[Floats, Floats] = prediction[0], state[0]
        self._known: OrderedDict[Tokens, tuple[Floats, Floats]] = OrderedDict()

    def encode(self, audio: Samples) -> Floats:
        mel = parakeet_mel(audio, self._bands)
        count = -(-len(mel) // SUBSAMPLING)
        frames = np.arange(count, dtype=np.int64)
        inputs = {
            "mel": mel[None, None],
            "distances": np.arange(1 - count, count, dtype=np.int64) + MOST_FRAMES - 1,
            "pairs": np.tile(frames[:, None] - frames + count - 1, (self._heads, 1, 1)),
        }
        encoded: Floats = self._encoder.run(None, inputs)[0]
        return encoded

    def predict(self, prefixes: Sequence[Tokens]) -> Floats:
        """What the model expects after each, before it has heard anything."""
        found = np.stack([prediction for prediction, _ in self._after(prefixes)])
        while len(self._known) > REMEMBERED:
            self._known.popitem(last=False)
        return found

    def join(self, sums: Floats) -> tuple[Floats, Floats]:
        """For each frame plus prediction: the chances of the tokens, and of the durations."""
        tokens, durations = self._joint.run(None, {"sums": sums})
        return tokens, durations

    def join_among(self, sums: Floats, tokens: Sequence[int]) -> tuple[Floats, Floats]:
        """As if these were the only tokens, which is ten times quicker."""
        columns = np.concatenate([tokens, self._duration_columns]).astype(np.int64)
        chances, durations = self._shortlist.run(None, {"sums": sums, "columns": columns})
        return chances, durations

    def _after(self, prefixes: Sequence[Tokens]) -> list[tuple[Floats, Floats]]:
        self._known[()] = self._opening
        if new := [prefix for prefix in dict.fromkeys(prefixes) if prefix not in self._known]:
            states = np.stack([state for _, state in self._after([prefix[:-1] for prefix in new])])
            tokens = np.array([prefix[-1] for prefix in new], np.int64)
            predictions, states = self._predictor.run(None, {"tokens": tokens, "state": states})
            for prefix, prediction, state in zip(new, predictions, states, strict=True):
                self._known[prefix] = prediction.copy(), state.copy()
        for prefix in prefixes:
            self._known.move_to_end(prefix)
        return [self._known[prefix] for prefix in prefixes]
