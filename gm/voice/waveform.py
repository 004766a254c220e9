"""A stretch of sound, and making an engine's raw speech fit to be joined to other speech."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_SPEECH_RMS = 0.1
_PEAK = 0.95
_SILENCE = 0.01  # of the peak
_MARGIN_SECONDS = 0.01
_PAUSE_SECONDS = dict.fromkeys(".!?…", 0.2) | dict.fromkeys(",;:", 0.12)
_WORD_GAP_SECONDS = 0.03
_HUM_SECONDS, _HUM_HERTZ, _HUM_LEVEL = 0.6, 25, 0.03  # whole cycles, so that it ends without a click


@dataclass(frozen=True, eq=False)
class Waveform:
    samples: NDArray[np.float32]
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def silence(seconds: float, rate: int = 16000) -> Waveform:
    return Waveform(np.zeros(round(seconds * rate), np.float32), rate)


def wake_up_hum(rate: int = 16000) -> Waveform:
    """Too low for a small speaker to sound, but a signal that brings its amplifier out of standby."""
    times = np.arange(round(_HUM_SECONDS * rate)) / rate
    return Waveform((_HUM_LEVEL * np.sin(2 * np.pi * _HUM_HERTZ * times)).astype(np.float32), rate)


def levelled(samples: NDArray[np.floating], rms: float) -> NDArray[np.float32]:
    """At that level, or as near as it gets without clipping."""
    gain = min(rms / float(np.sqrt(np.mean(samples**2))), _PEAK / float(np.abs(samples).max()))
    return (samples * gain).astype(np.float32)


def tidied(speech: Waveform, text: str) -> Waveform:
    """Trimmed and levelled, and followed by the pause that the text's last mark asks for. It must not be silent."""
    size = np.abs(speech.samples)
    loud, margin = np.flatnonzero(size >= _SILENCE * size.max()), round(_MARGIN_SECONDS * speech.rate)
    spoken = levelled(speech.samples[max(0, int(loud[0]) - margin) : loud[-1] + margin], _SPEECH_RMS)
    pause = silence(_PAUSE_SECONDS.get(text[-1:], _WORD_GAP_SECONDS), speech.rate)
    return Waveform(np.concatenate([spoken, pause.samples]), speech.rate)
