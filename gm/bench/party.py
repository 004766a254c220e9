"""The noise and the rooms that clips are heard in: the user's recordings, or made-up ones."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from gm.audio.files import read_clip
from gm.hearing.audio_format import RATE, Samples
from gm.problem import Problem

SUFFIXES = (".wav", ".flac", ".ogg", ".opus")
TALKERS = 6
LONGEST_BURST = 10 * RATE
"""A longer noise is looped as a background instead."""
BURST_EVERY = 3 * RATE
BURST_LEVEL = 2.0


def read_folder(folder: Path) -> list[Samples]:
    """Every recording in and under a folder that is not silent."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES)
    if recordings := [audio for audio in map(read_clip, paths) if audio.any()]:
        return recordings
    raise Problem("bench.no_audio", folder=str(folder))


def at_level(audio: Samples, rms: float) -> Samples:
    return audio * np.float32(rms / max(float(np.sqrt(np.mean(audio**2))), 1e-9))


def in_room(audio: Samples, response: Samples) -> Samples:
    """As heard across a room, at the same moment and of the same length."""
    size = 1 << (len(audio) + len(response)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))
    return heard[int(abs(response).argmax()) :][: len(audio)].astype(np.float32)


@dataclass(frozen=True)
class Party:
    talk: list[Samples]
    noises: list[Samples]
    rooms: list[Samples]

    @classmethod
    def made_up(cls, speech: list[Samples]) -> "Party":
        """Speech played backwards, a rumble, growls, and rooms that ring for 0.3 and 0.5 s."""
        rng = np.random.default_rng(0)
        rumble = _rumble(rng)
        growls = [_growl(rng) for _ in range(8)]
        return cls([np.concatenate(speech)[::-1]], [rumble, *growls], [_room(ring, rng) for ring in (0.3, 0.5)])

    def noise(self, length: int, rng: Generator) -> Samples:
        """Talkers and background at equal power, with louder bursts on top."""

        def bed(layers: list[Samples]) -> Samples:
            total = np.zeros(length, np.float32)
            for layer in layers:
                total += at_level(np.take(layer, rng.integers(len(layer)) + np.arange(length), mode="wrap"), 1)
            return at_level(total, 1)

        mix = bed((self.talk * TALKERS)[:TALKERS]) + bed([n for n in self.noises if len(n) > LONGEST_BURST])
        bursts = [at_level(noise, BURST_LEVEL) for noise in self.noises if len(noise) <= LONGEST_BURST]
        for start in rng.integers(length, size=length // BURST_EVERY if bursts else 0):
            burst = bursts[rng.integers(len(bursts))][: length - start]
            mix[start : start + len(burst)] += burst
        return mix


def _rumble(rng: Generator) -> Samples:
    return np.convolve(rng.standard_normal(2 * LONGEST_BURST), 0.9 ** np.arange(64)).astype(np.float32)


def _growl(rng: Generator) -> Samples:
    length = int(rng.uniform(0.6, 2) * RATE)
    pitch = np.linspace(rng.uniform(70, 400), rng.uniform(70, 400), length) * (1 + 0.3 * rng.standard_normal(length))
    sawtooth = np.cumsum(pitch / RATE) % 1 - 0.5
    return np.asarray((sawtooth + 0.1 * rng.standard_normal(length)) * np.hanning(length) ** 0.5, np.float32)


def _room(ring: float, rng: Generator) -> Samples:
    """The direct sound, then as much energy again that dies away by 60 dB in `ring` seconds."""
    tail = rng.standard_normal(int(ring * RATE)) * np.logspace(0, -3, int(ring * RATE))
    return np.concatenate([[1.0], tail / np.linalg.norm(tail)]).astype(np.float32)
