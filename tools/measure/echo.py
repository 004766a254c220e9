"""Measures the echo canceller on recordings, beside WebRTC's if `pywebrtc-audio` is installed.

The program makes an announcement and then six confirmations, each with a player's call over it, as loud as the echo.
"""

import argparse
import importlib.util
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gm.audio.files import read_clip
from gm.audio.samples import BLOCK, RATE, Samples, resample
from gm.voice.sounds import sound
from gm.voice.speech_engines import open_engine
from gm.voice.waveform import tidied
from tools.echo_scene import at_level, cancelled, convolved, decibels, delayed

OPENING = "Arancione: gira la polenta. Blu: ruggisci come un dinosauro. Giallo: balla il tango."
CONFIRMATIONS = ["Anna e Marco, perfetto.", "Giulia e Davide.", "Chiara e Paolo, niente."] * 2
STARTS = [8 * RATE + turn * 4 * RATE for turn in range(len(CONFIRMATIONS))]
LENGTH, GAME, LEVEL = 33 * RATE, slice(8 * RATE, None), 0.05
# The speaker's delay, the calls' level over the noise, and what goes wrong.
CASES = [(0.03, 12, ""), (0.4, 12, ""), (1.0, 12, ""), (0.03, 30, ""), (0.03, 12, "drift"), (0.03, 12, "jumps")]

Canceller = Callable[[Samples, Samples], Samples]


def placed(clips: Sequence[Samples], starts: Sequence[int]) -> Samples:
    tracks = [np.pad(clip, (start, LENGTH))[:LENGTH] for clip, start in zip(clips, starts, strict=True)]
    return np.asarray(np.sum(tracks, axis=0))


def program() -> Samples:
    with closing(open_engine("pyttsx3")) as engine:
        speech = [tidied(engine.render(text, 1), text) for text in (OPENING, *CONFIRMATIONS)]
    clips = [*speech, *map(sound, ("perfect", "near", "none") * 2)]
    starts = [0, *(start + RATE * 4 // 10 for start in STARTS), *STARTS]
    return placed([resample(clip.samples, clip.rate, RATE) for clip in clips], starts)


def echo_of(played: Samples, room: Samples, delay: float, fault: str) -> Samples:
    echo = convolved(played, room)
    echo = delayed(echo * LEVEL / np.sqrt(np.mean(echo[: 5 * RATE] ** 2)), delay)
    if fault == "drift":  # 100 parts in a million
        echo = resample(echo, 100_000, 100_010)
    if fault == "jumps":  # 40 ms lost in the middle of every other confirmation
        for start in STARTS[::2]:
            echo = np.insert(echo, start + RATE, np.zeros(641))
    return echo[:LENGTH]


def webrtc(played: Samples, heard: Samples) -> Samples:
    from pywebrtc_audio import EchoCanceller

    canceller = EchoCanceller(sample_rate=RATE)
    blocks = zip(heard.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    left = np.concatenate([canceller.process(*pair) for pair in blocks])
    return np.roll(left, -np.fft.irfft(np.fft.rfft(left) * np.fft.rfft(heard).conj())[:BLOCK].argmax())


def spectra(samples: Samples) -> Samples:
    """Magnitudes only, so that a canceller is not blamed for turning the phase."""
    return np.abs(np.fft.rfft(sliding_window_view(samples[GAME], 512)[::256] * np.hanning(512)))


def figures(cancel: Canceller, played: Samples, echo: Samples, calls: Samples, noise: Samples) -> tuple[float, ...]:
    began = time.process_time()
    left = spectra(cancel(played, echo + calls + noise))
    cpu = (time.process_time() - began) * RATE / LENGTH
    wanted, echoed, called = spectra(calls + noise), spectra(echo), spectra(calls)
    both = (echoed**2).sum(axis=1) > 0.1 * (echoed**2).sum(axis=1).mean()
    both &= (called**2).sum(axis=1) > 0.1 * (called**2).sum(axis=1).mean()
    players = both[:, None] & (called > 3 * spectra(noise))
    return (
        decibels(np.maximum(spectra(echo + calls + noise) - wanted, 0), np.maximum(left - wanted, 0)),
        decibels(wanted[both], (left - wanted)[both]),
        100 * float(np.mean(left[players] < wanted[players] / 10**0.5)),
        100 * cpu,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, what in {"rooms": "impulse responses", "calls": "spoken calls", "noise": "party noise"}.items():
        parser.add_argument(f"--{name}", type=Path, nargs="+", required=True, help=what)
    args = parser.parse_args()
    rooms, calls, noises = ([read_clip(path) for path in paths] for paths in (args.rooms, args.calls, args.noise))
    played, rng = program(), np.random.default_rng(0)
    cancellers: dict[str, Canceller] = {"gm": cancelled}
    if importlib.util.find_spec("pywebrtc_audio"):
        cancellers["WebRTC"] = webrtc
    print("delay s, SNR, fault, canceller: echo removed dB, call over error dB, call erased %, CPU %")
    for delay, snr, fault in CASES:
        rows: dict[str, list[tuple[float, ...]]] = {name: [] for name in cancellers}
        for room, other in zip(rooms, [*rooms[1:], rooms[0]], strict=True):
            said = [at_level(convolved(calls[rng.integers(len(calls))], other), LEVEL) for _ in STARTS]
            players = placed(said, [start + round((delay + rng.uniform(0, 0.6)) * RATE) for start in STARTS])
            layers = [at_level(np.resize(np.roll(one, rng.integers(len(one))), LENGTH), 1) for one in noises * 3]
            party = np.sum(layers, axis=0)
            noise = at_level(convolved(party, other), LEVEL / 10 ** (snr / 20))
            for name, cancel in cancellers.items():
                rows[name].append(figures(cancel, played, echo_of(played, room, delay, fault), players, noise))
        for name, found in rows.items():
            print(delay, snr, fault or "-", f"{name}:", *(f"{value:.1f}" for value in np.mean(found, axis=0)))


if __name__ == "__main__":
    main()
