"""The last few seconds of audio, addressed by the listener's clock."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from gm.hearing.audio_format import LEVEL, Samples
from gm.hearing.detector import FRAME, FRAME_SECONDS
from gm.messages.utterance import Span

SECONDS = 12


class Tape:
    def __init__(self) -> None:
        self._frames: deque[tuple[Samples, float]] = deque(maxlen=round(SECONDS / FRAME_SECONDS))
        self._count = 0

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    def add(self, frame: Samples, level: float) -> None:
        self._frames.append((frame, level))
        self._count += 1

    def skip(self, frames: int) -> None:
        self._frames.clear()
        self._count += frames

    def audio(self, span: Span) -> Samples:
        audio = np.concatenate([frame for frame, _ in self._within(span)])
        audio -= audio.mean()
        audio *= LEVEL / max(float(audio.std()), 1e-6)
        return np.asarray(audio.clip(-1, 1), np.float32)

    def levels(self, span: Span) -> NDArray[np.float64]:
        return np.array([level for _, level in self._within(span)])

    def _within(self, span: Span) -> list[tuple[Samples, float]]:
        """What is no longer here, or never was, is silence."""
        oldest, silence = self._count - len(self._frames), (np.zeros(FRAME, np.float32), 0.0)
        numbers = range(round(span.start / FRAME_SECONDS), round(span.end / FRAME_SECONDS))
        return [self._frames[number - oldest] if number >= oldest else silence for number in numbers]
