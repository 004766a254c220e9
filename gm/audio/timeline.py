"""The last few seconds of a signal, addressed by sample number."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

_SIZE = 1 << 17  # about eight seconds
_SINC_REACH = 16


class Timeline:
    """Silent wherever nothing was written."""

    def __init__(self) -> None:
        self._ring = np.zeros(_SIZE)
        self.end = -(1 << 62)

    def write(self, start: int, samples: NDArray[np.floating]) -> None:
        if start < self.end - _SIZE or start > self.end + _SIZE:
            self._ring.fill(0)
            self.end = start
        self._ring[np.arange(self.end, max(start, self.end)) % _SIZE] = 0
        self._ring[np.arange(start, start + len(samples)) % _SIZE] = samples
        self.end = max(self.end, start + len(samples))

    def shift(self, samples: int) -> None:
        """Moves everything that much later."""
        self._ring = np.roll(self._ring, samples)
        self.end += samples

    def read(self, start: int, count: int) -> Signal:
        samples = np.zeros(count)
        first, last = max(start, self.end - _SIZE), min(start + count, self.end)
        if first < last:
            samples[first - start : last - start] = self._ring[np.arange(first, last) % _SIZE]
        return samples

    def read_delayed(self, start: int, count: int, delay: float) -> Signal:
        """As it was `delay` samples earlier, which may fall between two samples."""
        whole = round(delay)
        offsets = np.arange(-_SINC_REACH, _SINC_REACH + 1) - (delay - whole)
        kernel = np.sinc(offsets) * np.cos(offsets * np.pi / (2 * _SINC_REACH + 2)) ** 2
        around = self.read(start - whole - _SINC_REACH, count + 2 * _SINC_REACH)
        return np.convolve(around, kernel, "valid").astype(np.float64, copy=False)
