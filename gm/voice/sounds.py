"""The sound effects, made from sines and noise.

The three outcomes differ in shape, pitch and timbre at once, so that a small speaker in a loud room keeps them
apart: bells that climb, two level knocks, a buzz that falls.
"""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gm.voice.waveform import Waveform, levelled

Wave = NDArray[np.float64]

_RATE = 24000
_BELL = (1.0, 0.35, 0.12)
_WOOD = (1.0, 0.1, 0.0, 0.3)
_BUZZ = tuple(1 / harmonic if harmonic % 2 else 0.0 for harmonic in range(1, 16))
_SKIN = (1.0, 0.8, 0.6, 0.5, 0.35, 0.2)
_BRASS = tuple(1 / harmonic for harmonic in range(1, 9))


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * _RATE)) / _RATE


def _shaped(wave: Wave, decay: float) -> Wave:
    """Dying away by a factor of e `decay` times a second, with edges that do not click."""
    time = np.arange(len(wave)) / _RATE
    return np.asarray(wave * np.exp(-decay * time) * np.minimum(1, time / 0.004) * np.minimum(1, time[::-1] / 0.015))


def _note(hertz: float, seconds: float, timbre: Sequence[float], decay: float = 0, to: float | None = None) -> Wave:
    phase = 2 * np.pi * np.cumsum(np.geomspace(hertz, to or hertz, round(seconds * _RATE))) / _RATE
    return _shaped(np.sum([size * np.sin(number * phase) for number, size in enumerate(timbre, 1)], axis=0), decay)


def _noise(seconds: float, centre: float, octaves: float, seed: int = 0) -> Wave:
    white = np.random.default_rng(seed).standard_normal(round(seconds * _RATE))
    distance = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / _RATE), 1) / centre) / octaves
    coloured = np.fft.irfft(np.fft.rfft(white) * np.exp(-(distance**2)), len(white))
    return np.asarray(coloured / coloured.std())


def _mix(*entries: tuple[float, Wave]) -> Wave:
    """Each wave from its own starting time."""
    placed = [(round(start * _RATE), wave) for start, wave in entries]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def _perfect() -> Wave:
    return _mix(*((0.06 * step, _note(hertz, 0.2, _BELL, 12)) for step, hertz in enumerate((1047, 1319, 1568, 2093))))


def _near() -> Wave:
    knock = _note(660, 0.13, _WOOD, 22)
    return _mix((0, knock), (0.18, knock))


def _drumroll() -> Wave:
    strokes = [
        (start, (0.25 + start / 1.9) * _shaped(_noise(0.09, 2200, 2, seed) + _note(190, 0.09, _BELL), 40))
        for seed, start in enumerate(np.arange(0, 1.25, 0.045).tolist())
    ]
    crash = _shaped(_noise(0.5, 5000, 1.5), 7) + 2 * _note(110, 0.5, _BELL, 12, to=60)
    return _mix(*strokes, (1.28, 1.3 * crash))


def _through_mouth(wave: Wave, formants: Sequence[float]) -> Wave:
    """With a mouth's resonances, which also move a deep voice to where a small speaker can sound it."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / _RATE), 1)
    gain = 0.15 + sum(np.exp(-((np.log2(hertz / centre) / 0.3) ** 2)) * centre / formants[0] for centre in formants)
    voiced = np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))
    return np.asarray(voiced / voiced.std())


def _roar() -> Wave:
    """A rough throat, and jaws that open from "o" to "a" and close again."""
    time = _times(1.4)
    swell = np.sin(np.pi * (time / 1.4) ** 0.6)
    cycles = np.cumsum(60 + 85 * swell + 8 * _noise(1.4, 25, 1)) / _RATE
    throat = (cycles % 1 - 0.5) + 0.6 * (cycles / 2 % 1 - 0.5) + 0.12 * _noise(1.4, 600, 2, seed=1)
    closed, wide = _through_mouth(throat, (330, 720)), _through_mouth(throat, (720, 1200, 2500))
    rattle = 1 + 0.5 * np.sin(2 * np.pi * 27 * time)
    return _shaped(np.tanh(((1 - swell) * closed + swell * wide) * rattle) * swell, 0)


def _drum(hertz: float, seconds: float = 0.2) -> Wave:
    skin = _note(1.3 * hertz, seconds, _SKIN, 3 / seconds, to=hertz)
    return skin + 0.4 * _shaped(_noise(seconds, 900, 1.5), 50)


def _footsteps() -> Wave:
    """Something heavy comes nearer."""
    return _mix(*((0.4 * step, size * _drum(78, 0.38)) for step, size in enumerate((0.3, 0.55, 1.0))))


def _whistle() -> Wave:
    """A referee's, with the trill of its pea."""
    trill = np.sin(2 * np.pi * 38 * _times(0.36))
    tone = np.sin(2 * np.pi * np.cumsum(2700 + 160 * trill) / _RATE)
    return _shaped(tone * (1 + 0.4 * trill) + 0.12 * _noise(0.36, 2700, 0.5), 0)


def _applause(seconds: float) -> Wave:
    claps = [_shaped(_noise(0.04, centre, 1, seed=centre), 90) for centre in (1100, 1500, 2000)]
    starts = np.random.default_rng(0).triangular(0, 0.3 * seconds, seconds, round(70 * seconds))
    return _mix(*((start, claps[number % len(claps)]) for number, start in enumerate(starts.tolist())))


def _crowning() -> Wave:
    """The fanfare, with the roar rising into its last chord, a cymbal and applause."""
    cymbal = _shaped(_noise(1.0, 6000, 1.2), 4)
    return _mix((0, 0.6 * _fanfare()), (0.78, 0.3 * cymbal), (0.55, 1.3 * _roar()), (0.7, 0.3 * _applause(1.25)))


def _fanfare() -> Wave:
    call = [(0, 392), (0.13, 523), (0.26, 659), (0.39, 784), (0.65, 659)]
    chord = [(0.78, 0.6 * _note(hertz, 0.8, _BRASS, 2)) for hertz in (392, 523, 659, 784)]
    return _mix(*((start, _note(hertz, 0.24 if hertz == 784 else 0.12, _BRASS, 2)) for start, hertz in call), *chord)


# Each sound's recipe and its level. Speech is at 0.1.
_SOUNDS: dict[str, tuple[Callable[[], Wave], float]] = {
    "perfect": (_perfect, 0.1),
    "near": (_near, 0.1),
    "none": (lambda: _note(233, 0.36, _BUZZ, 1, to=139), 0.1),
    "tick": (lambda: _note(1800, 0.05, _WOOD, 70), 0.06),
    "swap": (lambda: _mix((0, _note(400, 0.16, _BELL, to=1400)), (0.15, _note(600, 0.2, _BELL, 5, to=2100))), 0.1),
    "undo": (lambda: _mix((0, _note(1500, 0.12, _BELL, to=800)), (0.13, _note(1000, 0.18, _BELL, 5, to=450))), 0.1),
    "beep": (lambda: _note(880, 0.13, _BELL), 0.1),
    "go": (lambda: _note(1760, 0.4, _BELL, 4) + _note(1319, 0.4, _BELL, 4), 0.12),
    "whistle": (_whistle, 0.1),
    "drum_low": (lambda: _drum(131), 0.11),
    "drum_middle": (lambda: _drum(165), 0.11),
    "drum_high": (lambda: _drum(196), 0.11),
    "footsteps": (_footsteps, 0.1),
    "crowning": (_crowning, 0.14),
    "drumroll": (_drumroll, 0.1),
    "roar": (_roar, 0.16),
    "fanfare": (_fanfare, 0.12),
}
NAMES = tuple(_SOUNDS)


@cache
def sound(name: str) -> Waveform:
    recipe, level = _SOUNDS[name]
    return Waveform(levelled(recipe(), level), _RATE)
