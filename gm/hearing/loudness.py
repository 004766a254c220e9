"""How far each moment stands out of the room. Every level is relative, so the microphone's gain does not matter."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.channels import are_microphones

FRAME = RATE // 50
FRAME_SECONDS = FRAME / RATE
BAND = (150, 4000)
"""Hertz. Hum, thumps and hiss lie outside."""
SMOOTHING = 3
FLOOR_FRAMES, FLOOR_PERCENTILE = 300, 25
SETTLING = 2.5
"""A recording may open with a call. So for this many seconds the floor is the lowest level so far."""
SILENCE = -85.0
"""Decibels of full scale. The floor is never taken to be lower, or digital silence would make any hiss stand out."""

# Decibels over the floor.
STIR = 4.0
"""A steady noise, such as a fan, stays under this. Voices do not, however many they are."""
STANDS_OUT = 10.0
"""A sound that reaches this is probably somebody near the microphone."""
RANGE = 14.0
"""Frames this far under the latest peak are its echo, or the room."""
PEAK_SECONDS = 1.5

_WINDOW = np.hanning(FRAME).astype(np.float32)[:, None]
_BINS = slice(*(hertz * FRAME // RATE for hertz in BAND))


def loud_from(peak: float) -> float:
    """The level from which a frame belongs to a sound with this peak."""
    return max(STIR, peak - RANGE)


class Loudness:
    def __init__(self) -> None:
        self.stirred_at = self.stood_out_at = self.loud_at = -np.inf
        """The end of the last frame that was over STIR, that was over STANDS_OUT, and that was part of a sound."""
        self._powers: deque[NDArray[np.float64]] = deque(maxlen=SMOOTHING)
        self._levels = np.zeros((FLOOR_FRAMES, 0))
        self._count = 0
        self._rises: deque[float] = deque(maxlen=round(PEAK_SECONDS / FRAME_SECONDS))

    def push(self, frame: Samples, now: float) -> float:
        """Takes the frame that ends at `now`, with a column for each channel. Gives its decibels over the floor."""
        if frame.shape[1] != self._levels.shape[1]:
            self._levels, self._count = np.zeros((FLOOR_FRAMES, frame.shape[1])), 0
            self._powers.clear()
        self._powers.append(np.sum(abs(np.fft.rfft(frame * _WINDOW, axis=0)[_BINS]) ** 2, axis=0) * 5 / FRAME**2)
        levels = self._levels[self._count % FLOOR_FRAMES] = 10 * np.log10(np.mean(self._powers, axis=0) + 1e-12)
        self._count += 1
        known = self._levels[: self._count]
        place = len(known) * FLOOR_PERCENTILE // 100 if self._count * FRAME_SECONDS > SETTLING else 0
        floors = np.partition(known, place, axis=0)[place]
        rise = float((levels - np.maximum(floors, SILENCE))[are_microphones(floors)].max())
        self._rises.append(rise)
        self.stirred_at = now if rise > STIR else self.stirred_at
        self.stood_out_at = now if rise >= STANDS_OUT else self.stood_out_at
        self.loud_at = now if rise > loud_from(max(self._rises)) else self.loud_at
        return rise
