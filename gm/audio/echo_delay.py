"""Finds how long the speaker's sound takes to come back through the microphone. Delays are in samples."""

import numpy as np

from gm.audio.samples import RATE
from gm.audio.timeline import Signal, Timeline

# The two streams' clocks are each a little off, so an echo may seem to come before its cause.
SHORTEST = -RATE * 15 // 100
LONGEST = RATE * 135 // 100

_SEARCH = RATE
_RECOVERY = RATE // 6
_BAND = (150, 6000)
_DISTINCT = 1.3  # the peak over the best that lies well away from it; low, since a delay is tried before it is used
_ONSET = 0.3  # of the peak
_NEIGHBOURHOOD = RATE // 12
_BETTER = 0.8  # the error with the new delay over that with the old one, or with nothing subtracted


def search(heard: Timeline, played: Timeline) -> int | None:
    """The delay of the echo's onset in the last second, if one stands out (GCC-PHAT)."""
    start, span = heard.end - _SEARCH, LONGEST - SHORTEST
    size = _fast_size(_SEARCH + span)
    recent = np.fft.rfft(_tapered(heard.read(start, _SEARCH)), size)
    cross = np.fft.rfft(_tapered(played.read(start - LONGEST, _SEARCH + span)), size) * recent.conj()
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    whitened = cross / (np.abs(cross) + 1e-12) * ((hertz > _BAND[0]) & (hertz < _BAND[1]))
    likeness = np.abs(np.fft.irfft(whitened, size)[: span + 1])
    best = int(likeness.argmax())
    near = slice(max(0, best - _NEIGHBOURHOOD), best + _NEIGHBOURHOOD)
    chance = np.delete(likeness, near).max()
    if likeness[best] <= _DISTINCT * chance:
        return None
    # A reflection can be stronger than the direct sound. Later in this array is earlier in the room.
    return LONGEST - int(np.flatnonzero(likeness > max(chance, _ONSET * likeness[best]))[-1])


def recover(heard: Timeline, played: Timeline, response: Signal, delay: float) -> int | None:
    """The delay at which a known room explains the last moment clearly better than it does at `delay`, if any.

    Knowing the room, it needs far less sound than `search`, and a player talking at the same time does not fool it.
    """
    start, span = heard.end - _RECOVERY, LONGEST - SHORTEST
    size = _fast_size(_RECOVERY + span + len(response))
    recent = sharpened(heard.read(start - 1, _RECOVERY + 1))
    source = sharpened(played.read(start - LONGEST - len(response) - 1, _RECOVERY + span + len(response) + 1))
    spectrum = np.fft.rfft(source, size) * np.fft.rfft(response, size)
    echo = np.fft.irfft(spectrum, size)[len(response) : len(source)]
    overlap = np.fft.irfft(spectrum * np.fft.rfft(recent, size).conj(), size)[len(response) :][: span + 1]
    energy = np.concatenate([[0], np.cumsum(echo**2)])
    errors = recent @ recent - 2 * overlap + energy[_RECOVERY:] - energy[:-_RECOVERY]
    best, now = int(errors.argmin()), int(np.clip(LONGEST - round(delay), 0, span))
    return LONGEST - best if errors[best] < _BETTER * min(errors[now], recent @ recent) else None


def sharpened(samples: Signal) -> Signal:
    """Without the strong low notes, in which any two voices look alike. One sample shorter."""
    return samples[1:] - 0.9 * samples[:-1]


def _tapered(samples: Signal) -> Signal:
    """Two sharp edges would match each other."""
    ramp = np.linspace(0, 1, RATE // 100)
    samples[: len(ramp)] *= ramp
    samples[-len(ramp) :] *= ramp[::-1]
    return samples


def _fast_size(count: int) -> int:
    return -(-count // 4096) * 4096
