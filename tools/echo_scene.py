"""Synthetic voices and rooms, for judging the echo canceller where every ingredient is known."""

import numpy as np
from numpy.typing import NDArray

from gm.audio.echo import EchoCanceller
from gm.audio.samples import BLOCK, RATE, Samples


def decibels(signal: Samples, other: Samples) -> float:
    return float(10 * np.log10((np.sum(signal**2.0) + 1e-12) / (np.sum(other**2.0) + 1e-12)))


def at_level(samples: NDArray[np.floating], rms: float) -> Samples:
    return np.asarray(samples * rms / np.sqrt(np.mean(samples**2)), np.float32)


def convolved(samples: NDArray[np.floating], response: NDArray[np.floating]) -> Samples:
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)].astype("f4")


def babble(seconds: float, seed: int, rms: float = 0.1) -> Samples:
    """Syllables with a gliding pitch and two formants: as narrow and as self-similar as speech."""
    rng, count = np.random.default_rng(seed), round(seconds * RATE)
    syllables: list[NDArray[np.floating]] = []
    while sum(map(len, syllables)) < count:
        time = np.arange(rng.integers(RATE // 10, RATE // 4)) / RATE
        pitch = np.linspace(rng.uniform(90, 220), rng.uniform(90, 220), len(time))
        source = np.diff(np.floor(np.cumsum(pitch) / RATE), prepend=0) + 0.02 * rng.standard_normal(len(time))
        formants = np.sin(2 * np.pi * rng.uniform((300, 900), (800, 2600)) * time[:, None]) @ (1, 0.5)
        syllables.append(convolved(source, formants * np.exp(-400 * time)) * np.hanning(len(time)) ** 0.5)
    return at_level(np.concatenate(syllables)[:count], rms)


def room_response(seed: int) -> Samples:
    """A direct sound, and as much energy again in a tail with a reverberation time of 0.4 s."""
    time = np.arange(RATE // 2) / RATE
    response = np.random.default_rng(seed).standard_normal(len(time)) * 10 ** (-3 * time / 0.4)
    response /= np.sqrt(2 * response @ response)
    response[0] = 0.5**0.5
    return np.asarray(response, np.float32)


def delayed(samples: Samples, seconds: float) -> Samples:
    return np.pad(samples, (round(seconds * RATE), 0))[: len(samples)]


def cancelled(played: Samples, heard: Samples, block: int = BLOCK) -> Samples:
    canceller, blocks = EchoCanceller(), []
    for start in range(0, len(heard), block):
        at = 1000 + start / RATE
        canceller.played(played[start : start + block], at)
        blocks.append(canceller.clean(heard[start : start + block], at))
    return np.concatenate(blocks)
