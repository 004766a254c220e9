"""The last few seconds of audio, addressed by the listener's clock."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from gm.hearing.audio_format import LEVEL, Samples
from gm.hearing.channels import steered
from gm.hearing.loudness import FRAME, FRAME_SECONDS
from gm.hearing.window import Window
from gm.messages.utterance import Span

SECONDS = 16
ROOM_SECONDS = 6
"""How much audio from before a window tells the microphones what to steer away from."""
SHORTEST = 0.4
"""The least audio that they are steered towards."""


@dataclass(slots=True)
class _Frame:
    samples: Samples
    rise: float
    spoken: bool = False


class Tape:
    def __init__(self) -> None:
        self._frames: deque[_Frame] = deque(maxlen=round(SECONDS / FRAME_SECONDS))
        self._count = 0

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    def add(self, samples: Samples, rise: float) -> None:
        """`samples` has a column for each channel. A device may come back with other channels."""
        if self._frames and self._frames[-1].samples.shape != samples.shape:
            self._frames.clear()
        self._frames.append(_Frame(samples, rise))
        self._count += 1

    def skip(self, frames: int) -> None:
        self._frames.clear()
        self._count += frames

    def mark_spoken(self, span: Span) -> None:
        """This was a player and not the room, so the microphones are not steered away from it."""
        for frame in self._between(span.start, span.end):
            frame.spoken = True

    def window(self, start: float, words: Span | None) -> Window:
        """From `start` until now. It is steered to `words`, if those are known, and else to all of it."""
        frames = self._between(start, self.now)
        span = Span(self.now - len(frames) * FRAME_SECONDS, self.now)
        channels = np.concatenate([frame.samples for frame in frames])
        audio = channels[:, 0] if channels.shape[1] == 1 else self._steered(channels, span, words or span)
        audio = audio - audio.mean()
        audio = (audio * (LEVEL / max(float(audio.std()), 1e-6))).clip(-1, 1)
        rises, aimed = np.array([frame.rise for frame in frames]), bool(words) or channels.shape[1] == 1
        return Window(np.asarray(audio, np.float32), span, rises, aimed)

    def _steered(self, channels: Samples, span: Span, words: Span) -> Samples:
        begins = min(max(words.start, span.start), span.end - SHORTEST)
        room = [frame.samples for frame in self._between(0, begins) if not frame.spoken]
        room = room[-round(ROOM_SECONDS / FRAME_SECONDS) :]
        ends = max(words.end, begins + SHORTEST)
        speech = slice(*(max(round((moment - span.start) / FRAME_SECONDS), 0) * FRAME for moment in (begins, ends)))
        return steered(channels, speech, np.concatenate([channels[:0], *room]))

    def _between(self, start: float, end: float) -> list[_Frame]:
        oldest = self._count - len(self._frames)
        first, last = (max(round(moment / FRAME_SECONDS) - oldest, 0) for moment in (start, end))
        return list(self._frames)[first:last]
