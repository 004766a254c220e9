"""The last few seconds of audio, addressed by the listener's clock."""

from collections import deque

import numpy as np

from gm.hearing.detector import FRAME, FRAME_SECONDS
from gm.hearing.samples import Samples

SECONDS = 12
LEVEL = 0.08
"""The root mean square that engines get, however soft or loud the microphone."""


class Tape:
    def __init__(self) -> None:
        self._frames: deque[Samples] = deque(maxlen=round(SECONDS / FRAME_SECONDS))
        self._count = 0

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    def add(self, frame: Samples) -> None:
        self._frames.append(frame)
        self._count += 1

    def skip(self, frames: int) -> None:
        self._frames.clear()
        self._count += frames

    def between(self, start: float, end: float) -> Samples:
        first, last = (max(round(at / FRAME_SECONDS) - self._count + len(self._frames), 0) for at in (start, end))
        audio = np.concatenate(list(self._frames)[first:last] or [np.zeros(FRAME, np.float32)])
        audio -= audio.mean()
        audio *= LEVEL / max(float(audio.std()), 1e-6)
        return np.asarray(audio.clip(-1, 1), np.float32)
