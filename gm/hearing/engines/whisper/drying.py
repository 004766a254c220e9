"""Takes some of the room's reverberation out of a window, since Whisper was not taught to hear through it.

The method is known as weighted prediction error. In each frequency band, whatever can be predicted from the last fifth
of a second is the room still ringing, and is taken away. The predictor is fitted anew on each window, since it depends
on where the speaker sits.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gm.hearing.audio_format import Samples

HOP = 256
TAPER = np.sqrt(np.hanning(2 * HOP + 1)[:-1]).astype(np.float32)
DELAY, TAPS = 2, 12
"""A frame is predicted from TAPS frames, the last of them DELAY before it. Nearer ones would predict the voice too."""
PASSES = 2
QUIETEST = 0.01
"""The share of a band's mean power under which a frame counts for no more."""
DAMPING = 0.001
"""It keeps the fit solvable on silence and on pure tones."""
GROUPS = 16
"""The bands are worked on in so many groups, each of which fits in the processor's cache."""
TINY = 1e-10

Spectra = NDArray[np.complex64]
"""Bands by frames."""


def dried(audio: Samples) -> Samples:
    """As long and as loud as it was."""
    dry = np.concatenate([_without_ringing(bands) for bands in np.array_split(_spectra(audio), GROUPS)])
    samples = _samples(dry)[: len(audio)]
    return samples * np.float32(audio.std() / (samples.std() + TINY))


def _without_ringing(heard: Spectra) -> Spectra:
    """By least squares, in which a frame counts for more the quieter the voice is in it."""
    delayed = np.pad(heard, ((0, 0), (DELAY + TAPS - 1, 0)))
    past = sliding_window_view(delayed, heard.shape[1], axis=1)[:, :TAPS].copy()
    dry = heard
    for _ in range(PASSES):
        power = abs(dry) ** 2
        weights = 1 / (np.maximum(power, QUIETEST * power.mean(axis=1, keepdims=True)) + TINY)
        weighted = past.conj() * weights[:, None]
        products = weighted @ past.transpose(0, 2, 1)
        damping = DAMPING * np.einsum("bkk->b", products).real / TAPS + TINY
        products += damping[:, None, None] * np.eye(TAPS, dtype=np.float32)
        predictor = np.linalg.solve(products, weighted @ heard[:, :, None])
        dry = heard - (predictor.transpose(0, 2, 1) @ past)[:, 0]
    return dry


def _spectra(audio: Samples) -> Spectra:
    frames = sliding_window_view(np.pad(audio, (HOP, 2 * HOP)), 2 * HOP)[::HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * TAPER).T, np.complex64)


def _samples(spectra: Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * TAPER
    return np.asarray(frames[:-1, HOP:] + frames[1:, :HOP], np.float32).ravel()
