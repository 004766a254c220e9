"""Runs the graphs that `build` writes."""

import json
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gm.hearing.audio_format import Samples
from gm.hearing.engines.mel import FRAME, mel_power
from gm.hearing.engines.onnx_session import CONFIG, Floats, open_session

ENCODER, DECODER, EMBEDDINGS, POSITIONS = "encoder.onnx", "decoder.onnx", "embeddings.npy", "positions.npy"

Trail = tuple[int, ...]
"""The places in the cache of a sentence's tokens so far."""
TrailBranch = tuple[Trail, Sequence[int]]
MOST_ABANDONED = 32
"""How many tokens of abandoned sentences may stay in the cache. With all of them it would grow to twice the size."""


def whisper_mel(audio: Samples, bands: int, frames: int) -> Floats:
    """Bands by `frames`, with silence after the audio."""
    mel = np.log10(np.maximum(mel_power(audio, np.hanning(FRAME + 1)[:-1], FRAME, bands)[:, :frames], 1e-10))
    mel = np.pad(mel, ((0, 0), (0, frames - mel.shape[1])), constant_values=-10)
    return np.asarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)


class _Rows:
    """A table that stays on disk. Mapped, each row would bring its neighbours into memory, and keep them there."""

    def __init__(self, path: Path) -> None:
        table = np.load(path, mmap_mode="r")
        self._offset, self._size, self._kind = table.offset, table.strides[0], table.dtype
        self._file = path.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)

    def __getitem__(self, numbers: Sequence[int]) -> NDArray[np.float16]:
        return np.stack([self._row(number) for number in numbers])

    def _row(self, number: int) -> NDArray[np.float16]:
        self._file.seek(self._offset + number * self._size)
        return np.frombuffer(self._file.read(self._size), self._kind)


class WhisperNetwork:
    def __init__(self, folder: Path, threads: int) -> None:
        config = json.loads((folder / CONFIG).read_text("utf-8"))
        self._bands: int = config["num_mel_bins"]
        self._encoder, self.decoder = (open_session(folder / name, threads) for name in (ENCODER, DECODER))
        self.embeddings = _Rows(folder / EMBEDDINGS)
        self.positions: Floats = np.load(folder / POSITIONS)

    def encode(self, audio: Samples, frames: int) -> list[Floats]:
        encoded: list[Floats] = self._encoder.run(None, {"mel": whisper_mel(audio, self._bands, frames)[None]})
        return encoded

    def tree(self, encoded: list[Floats]) -> "SentenceTree":
        return SentenceTree(self, encoded)


class SentenceTree:
    """A tree of sentences that grows against one window of audio."""

    def __init__(self, network: WhisperNetwork, audio: list[Floats]) -> None:
        self._network = network
        self._audio = {f"audio{i}": part for i, part in enumerate(audio)}
        self._past = [part[:, :0] if i % 2 else part[:, :, :0] for i, part in enumerate(audio)]
        self._size = 0

    def extend(self, branches: Sequence[TrailBranch]) -> tuple[list[Trail], Floats]:
        """Adds tokens to each trail. Gives the longer trails, and for each the log-probabilities of its next token.

        Only those trails may be extended afterwards.
        """
        branches = self._without_abandoned(branches)
        tokens = [token for _, more in branches for token in more]
        mask = np.full((len(tokens), self._size + len(tokens)), -1e9, np.float32)
        trails: list[Trail] = []
        places: list[int] = []
        for trail, more in branches:
            for _ in more:
                trail = (*trail, self._size + len(places))
                mask[len(places), trail] = 0
                places.append(len(trail) - 1)
            trails.append(trail)
        return trails, self._run(tokens, places, mask, [trail[-1] - self._size for trail in trails])

    def score(self, prompt: Sequence[int], tokens: Sequence[int]) -> float:
        """The log-probability of these tokens after the prompt, in one run. The tree must be empty."""
        given = [*prompt, *tokens[:-1]]
        mask = np.triu(np.full((len(given), len(given)), -1e9, np.float32), 1)
        scores = self._run(given, list(range(len(given))), mask, list(range(len(prompt) - 1, len(given))))
        return float(scores[np.arange(len(tokens)), list(tokens)].sum())

    def _run(self, tokens: list[int], places: list[int], mask: Floats, wanted: list[int]) -> Floats:
        inputs = {
            "tokens": self._network.embeddings[tokens] + self._network.positions[places],
            "mask": mask,
            "wanted": np.array(wanted, np.int64),
            **{f"past{i}": part for i, part in enumerate(self._past)},
        }
        *self._past, last = self._network.decoder.run(None, inputs | self._audio)
        self._size += len(tokens)
        scores: Floats = last
        return scores

    def _without_abandoned(self, branches: Sequence[TrailBranch]) -> Sequence[TrailBranch]:
        alive = sorted({place for trail, _ in branches for place in trail})
        if self._size - len(alive) <= MOST_ABANDONED:
            return branches
        for i, part in enumerate(self._past):
            self._past[i] = part.take(alive, axis=1 if i % 2 else 2)
        self._size, moved = len(alive), {old: new for new, old in enumerate(alive)}
        return [(tuple(moved[place] for place in trail), more) for trail, more in branches]
