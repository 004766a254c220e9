"""The one format in which the program hears, and the way into it from any other."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16000
BLOCKS_PER_SECOND = 50
BLOCK = RATE // BLOCKS_PER_SECOND
_OPPOSITE = -0.7  # a correlation that two microphones in a room do not keep up
_MEMORY = 0.99  # from one piece of audio to the next


def in_range(samples: Samples) -> Samples:
    """One NaN would spread through every filter after it."""
    return np.clip(np.nan_to_num(samples), -1, 1).astype(np.float32, copy=False)


def resample(samples: Samples, rate: int, to_rate: int) -> Samples:
    return samples if rate == to_rate else np.asarray(soxr.resample(samples, rate, to_rate))


class _Mixer:
    """Averages the channels, after turning over any that is wired in opposite phase and would cancel the first."""

    def __init__(self) -> None:
        self._products: NDArray[np.floating] | float = 0.0

    def mono(self, frames: Samples) -> Samples:
        if frames.shape[1] == 1:
            return frames[:, 0]
        products = self._products = _MEMORY * self._products + frames.T @ frames
        energies = np.diagonal(products)
        opposite = products[0] < _OPPOSITE * np.sqrt(energies[0] * energies)
        return np.asarray(np.where(opposite, -frames, frames).mean(axis=1))


class Converter:
    """Turns a stream of frames, of any rate and channel count, into blocks of 20 ms at 16 kHz."""

    def __init__(self, rate: int) -> None:
        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1)
        self._mixer = _Mixer()
        self._rest: Samples = np.zeros(0, np.float32)

    def feed(self, frames: Samples) -> list[Samples]:
        """`frames` has a column for each channel."""
        mono = self._mixer.mono(in_range(frames))
        return self._cut(self._resampler.resample_chunk(mono) if self._resampler else mono)

    def finish(self) -> list[Samples]:
        """What is still inside. The last block may be short."""
        blocks = self._cut(self._resampler.resample_chunk(self._rest[:0], last=True)) if self._resampler else []
        return [*blocks, self._rest] if len(self._rest) else blocks

    def _cut(self, samples: Samples) -> list[Samples]:
        joined = np.concatenate([self._rest, samples])
        whole = len(joined) - len(joined) % BLOCK
        self._rest = joined[whole:]
        return list(joined[:whole].reshape(-1, BLOCK))
