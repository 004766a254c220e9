"""Learns how the room turns what is played into what is heard: a partitioned frequency-domain Kalman filter.

Each step is sized by how much of the error the filter's own uncertainty can explain. A player or a roar therefore
slows the learning by itself, and no detector of double talk is needed.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gm.audio.samples import BLOCK
from gm.audio.timeline import Signal

PARTITIONS = 16  # 320 ms of reverberation
TAPS = PARTITIONS * BLOCK

_DECAY = 0.6  # expected power of each partition against the one before
_WANDER = 1e-4  # share of its power by which the path may change in a block
_NOISE_MEMORY = 0.75
_CREDIT = 0.3  # in theory 0.5, but one block of speech is so like the next that it teaches less
_MARGIN = 3  # on the first estimate of the echo's power
_FLOOR = 1e-9
_MAX_POWER = 100.0
# Expected squared change in a block: of the volume, and of the delay in samples.
_GAIN_VARIANCE = 1e-4
_SLIP_VARIANCE = 1e-3
_RADIANS = np.linspace(0, np.pi, BLOCK + 1)


class EchoPath:
    def __init__(self, power: float) -> None:
        """`power` is a generous estimate of the echo's power over that of what is played."""
        self._weights = np.zeros((PARTITIONS, BLOCK + 1), complex)
        self._uncertainty = np.outer(power * _DECAY ** np.arange(PARTITIONS), np.ones(BLOCK + 1))
        self._noise = np.zeros(BLOCK + 1)
        self._played = np.zeros_like(self._weights)

    @classmethod
    def rehearsed(cls, played: Signal, heard: Signal) -> tuple["EchoPath", Signal]:
        """A path learnt from whole blocks of the past, and its errors on the way. `played` begins TAPS earlier."""
        path = cls(_MARGIN * min(_MAX_POWER, float(heard @ heard / (played @ played + _FLOOR))))
        errors = heard.copy()
        for start in range(0, len(heard), BLOCK):
            predicted = path.predict(played[start : start + TAPS + BLOCK])
            errors[start : start + BLOCK] -= predicted
            path.learn(predicted, errors[start : start + BLOCK])
        return path, errors

    def response(self) -> Signal:
        return np.fft.irfft(self._weights)[:, :BLOCK].ravel()

    def predict(self, played: Signal) -> Signal:
        """The echo of the last block of `played`, which holds TAPS samples before that block."""
        self._played = np.fft.rfft(sliding_window_view(played, 2 * BLOCK)[::-BLOCK])
        return np.fft.irfft((self._weights * self._played).sum(axis=0))[BLOCK:]

    def learn(self, predicted: Signal, error: Signal) -> float:
        """Follows `predict`. Returns by how many samples the echo seems to have come later than predicted."""
        frames = np.zeros((2, 2 * BLOCK))
        frames[:, BLOCK : BLOCK + len(error)] = predicted, error
        echo, wrong = np.fft.rfft(frames)
        power = np.abs(wrong) ** 2
        self._noise = _NOISE_MEMORY * self._noise + (1 - _NOISE_MEMORY) * power
        excited = self._uncertainty * np.abs(self._played) ** 2
        expected = excited.sum(axis=0) + 2 * np.maximum(self._noise, power) + _FLOOR  # a shout counts at once

        step = np.fft.irfft(self._uncertainty * self._played.conj() * (wrong / expected))
        step[:, BLOCK:] = 0
        self._weights += np.fft.rfft(step)
        self._uncertainty *= 1 - _CREDIT * excited / expected
        self._uncertainty += _WANDER * np.abs(self._weights) ** 2

        # A turned volume knob or a drifting clock moves every weight alike, and as one number it is learnt at once.
        match, evidence = wrong * echo.conj() / expected, np.abs(echo) ** 2 / expected
        self._weights *= 1 + match.real.sum() / (evidence.sum() + 1 / _GAIN_VARIANCE)
        return float(-(match.imag @ _RADIANS) / (evidence @ _RADIANS**2 + 1 / _SLIP_VARIANCE))
