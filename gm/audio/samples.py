"""The one format in which the program hears, and the way into it from any other."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16000
BLOCKS_PER_SECOND = 50
BLOCK = RATE // BLOCKS_PER_SECOND
MOST_CHANNELS = 8
"""Any further ones are left out."""
_OPPOSITE = -0.7  # a correlation that two microphones in a room do not keep up


def in_range(samples: Samples) -> Samples:
    """One NaN would spread through every filter after it."""
    return np.clip(np.nan_to_num(samples), -1, 1).astype(np.float32, copy=False)


def resample(samples: Samples, rate: int, to_rate: int) -> Samples:
    return samples if rate == to_rate else np.asarray(soxr.resample(samples, rate, to_rate))


def mixed(frames: Samples) -> Samples:
    """Averages the channels, after turning over any that is wired in opposite phase and would cancel the first."""
    products = np.einsum("ti,tj->ij", frames, frames, dtype=np.float64)
    opposite = products[0] < _OPPOSITE * np.sqrt(products[0, 0] * np.diagonal(products))
    return np.asarray(np.where(opposite, -frames, frames).mean(axis=1))


def loudest(frames: Samples) -> float:
    """The root mean square of the loudest channel."""
    return float(np.sqrt(np.square(frames, dtype=np.float64).sum(axis=0).max() / max(len(frames), 1)))


class Converter:
    """Turns a stream of frames of any rate into blocks of 20 ms at 16 kHz. Both have a column for each channel."""

    def __init__(self, rate: int, channels: int) -> None:
        self._channels = min(channels, MOST_CHANNELS)
        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, self._channels)
        self._rest: Samples = np.zeros((0, self._channels), np.float32)

    def feed(self, frames: Samples) -> list[Samples]:
        frames = in_range(frames[:, : self._channels])
        return self._cut(self._resampler.resample_chunk(frames) if self._resampler else frames)

    def finish(self) -> list[Samples]:
        """What is still inside. The last block may be short."""
        blocks = self._cut(self._resampler.resample_chunk(self._rest[:0], last=True)) if self._resampler else []
        return [*blocks, self._rest] if len(self._rest) else blocks

    def _cut(self, frames: Samples) -> list[Samples]:
        joined = np.concatenate([self._rest, frames])
        whole = len(joined) - len(joined) % BLOCK
        self._rest = joined[whole:]
        return list(joined[:whole].reshape(-1, BLOCK, self._channels))
