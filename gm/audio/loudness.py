"""How loud the room has been lately. It keeps one number for each block of sound, and no audio."""

import math
from collections import deque
from statistics import NormalDist

import numpy as np

from gm.audio.samples import Samples, loudest

KEPT_BLOCKS = 1500  # 30 seconds
CLIPPED = 0.95  # a sample this large has hit the microphone's limit, or did before it was resampled
MOST_CLIPPED = 0.95  # of a block's samples. Beyond this share, nothing more can be told
SILENCE = 1e-6


class LoudnessLog:
    """One thread may add while another reads."""

    def __init__(self) -> None:
        self._levels: deque[tuple[float, float]] = deque(maxlen=KEPT_BLOCKS)

    def add(self, at: float, block: Samples) -> None:
        self._levels.append((at, decibels(block)))

    def between(self, start: float, end: float) -> list[float]:
        return [level for at, level in self._levels.copy() if start <= at <= end]


def decibels(block: Samples) -> float:
    """Of the loudest channel, relative to full scale. It is above zero for a sound that the microphone cut off.

    A louder sound spends more of its time at the limit. Taken as normally distributed, that share gives its level.
    """
    level = loudest(block)
    clipped = min(MOST_CLIPPED, float(np.mean(np.abs(block) >= CLIPPED, axis=0).max()))
    if clipped:
        level = max(level, CLIPPED / NormalDist().inv_cdf(1 - clipped / 2))
    return 20 * math.log10(max(level, SILENCE))
