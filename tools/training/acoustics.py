"""What happens to a voice on its way to the microphone."""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator
from numpy.typing import NDArray

from gm.hearing.audio_format import RATE, Samples

GRAIN = 480


def levelled(audio: NDArray[np.floating]) -> Samples:
    return np.asarray(audio / (audio.std() + 1e-9), np.float32)


def decibels(gain: float) -> np.float32:
    return np.float32(10 ** (gain / 20))


def shifted(audio: Samples, factor: float) -> Samples:
    """Higher and quicker by this factor, as from a smaller throat."""
    result: Samples = soxr.resample(audio, round(RATE * factor), RATE, "LQ")
    return result


def slowed(audio: Samples, factor: float) -> Samples:
    """Longer by this factor at the same pitch: grains are laid where their waves fit those before."""
    hop, reach = GRAIN // 2, GRAIN // 4
    padded = np.pad(audio, (reach + hop, 3 * GRAIN))
    length = round(len(audio) * factor)
    result, window, taken = np.zeros(length + 2 * GRAIN, np.float32), np.hanning(GRAIN), reach - hop
    for place in range(0, length + hop, hop):
        due = round(place / factor)
        offers = sliding_window_view(padded[due : due + 2 * reach + GRAIN], GRAIN)
        taken = due + int(np.argmax(offers @ padded[taken + hop : taken + hop + GRAIN]))
        result[place : place + GRAIN] += padded[taken : taken + GRAIN] * window
    return result[hop : hop + length]


def coloured(audio: Samples, rng: Generator, depth: float, lowest: float = 60, highest: float = 8000) -> Samples:
    """Through a random smooth equaliser, whose bands deviate by `depth` decibels, between two edges in hertz."""
    size = 1 << len(audio).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    gains = rng.normal(0, depth, 8) + np.linspace(-1, 1, 8) * rng.normal(0, 1.3 * depth)
    curve = 10 ** (np.interp(np.log(hertz), np.linspace(np.log(100), np.log(8000), 8), gains) / 20)
    curve /= np.sqrt((1 + (lowest / hertz) ** 6) * (1 + (hertz / highest) ** 16))
    return levelled(np.fft.irfft(np.fft.rfft(audio, size) * curve.astype(np.float32))[: len(audio)])


def overdriven(audio: Samples, rng: Generator) -> Samples:
    """Squashed and rough, like a shout or an overloaded microphone."""
    return levelled(np.tanh(levelled(audio) / np.float32(rng.uniform(0.8, 4))))


def through_a_small_speaker(audio: Samples, rng: Generator) -> Samples:
    return coloured(overdriven(audio, rng), rng, 4, rng.uniform(200, 600), rng.uniform(3400, 8000))


def room(ringing: float, rng: Generator) -> Samples:
    """The direct sound, a few first echoes, then noise that dies away in `ringing` seconds, its high notes first."""
    times = np.arange(int(ringing * RATE)) / RATE
    hiss = rng.standard_normal(len(times))
    low = np.convolve(hiss, np.hanning(7) / 3, "same")
    response = low * 10 ** (-3 * times / ringing) + (hiss - low) * 10 ** (-rng.uniform(3, 6) * times / ringing)
    response *= times > rng.uniform(0.002, 0.012)
    response *= decibels(rng.uniform(-8, 11)) / np.linalg.norm(response)
    response[rng.integers(10, RATE // 40, 6)] += rng.uniform(-0.6, 0.6, 6)
    response[0] = 1
    return np.asarray(response, np.float32)


def echoed(audio: Samples, response: Samples) -> Samples:
    size = 1 << (len(audio) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))
    return np.asarray(wet[: len(audio) + len(response)], np.float32)
