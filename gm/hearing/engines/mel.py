"""Mel spectrograms, 100 frames a second."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gm.hearing.audio_format import RATE, Samples

FRAME, HOP = 400, 160


@cache
def _filters(bands: int, size: int) -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mel) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    rows = [np.interp(hertz, edges[i : i + 3], [0, 2 / (edges[i + 2] - edges[i]), 0]) for i in range(bands)]
    return np.array(rows, np.float32)


def mel_power(audio: Samples, window: NDArray[np.float64], size: int, bands: int) -> NDArray[np.float32]:
    """Bands by frames. Each frame is centred on its moment, and transformed at `size` points."""
    frames = sliding_window_view(np.pad(audio, (FRAME // 2, FRAME)), FRAME)[::HOP]
    power = abs(np.fft.rfft(frames * window.astype(np.float32), size)) ** 2
    # einsum keeps this small product away from BLAS, whose threads spin for long after each call.
    return np.asarray(np.einsum("bf,tf->bt", _filters(bands, size), power), np.float32)
