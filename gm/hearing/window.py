"""A few seconds of audio to look at."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gm.hearing.audio_format import Samples
from gm.hearing.loudness import FRAME_SECONDS, STANDS_OUT, loud_from
from gm.messages.utterance import Span

LOUD_SHARE = 90
"""The percentile of a sentence's frames that is taken as its level."""
LATE, LONGEST_VOWEL = 0.2, 0.7
"""Seconds by which a word usually outlasts the time that a model gives it, and by which it may."""


@dataclass(frozen=True)
class Window:
    audio: Samples
    span: Span
    """On the listener's clock."""
    rises: NDArray[np.float64]
    """By how many decibels each frame stood out of the room."""
    aimed: bool = True
    """False if several microphones were steered before it was known where the words are."""

    @property
    def sound(self) -> Span | None:
        """From the first to the last moment of what stood out, in seconds from the start of the window."""
        if self.rises.max() < STANDS_OUT:
            return None
        loud = np.flatnonzero(self.rises > max(loud_from(self.rises.max()), STANDS_OUT - 3))
        return Span(loud[0] * FRAME_SECONDS, (loud[-1] + 1) * FRAME_SECONDS)

    @property
    def spoken_seconds(self) -> float:
        """For how long something stood far out of the room, as only a speaker nearby does."""
        return float(np.sum(self.rises > max(loud_from(self.rises.max()), STANDS_OUT))) * FRAME_SECONDS

    def rise(self, words: Span | None) -> float:
        """How far these words, or else the sound, stood out of the room."""
        words = words or self.sound or Span(0, self.span.end - self.span.start)
        rises = self.rises[max(round(words.start / FRAME_SECONDS), 0) : round((words.end + LATE) / FRAME_SECONDS)]
        return float(np.percentile(rises, LOUD_SHARE)) if len(rises) else 0.0

    def dies_away(self, end: float) -> float:
        """When the sound that goes on at `end` is over. A model's word times leave out a long last vowel."""
        first = max(round((end - self.span.start) / FRAME_SECONDS), 0)
        rises = self.rises[first : first + round(LONGEST_VOWEL / FRAME_SECONDS)]
        loud = rises > max(loud_from(self.rises.max()), STANDS_OUT)
        return end + float(np.cumprod(loud).sum()) * FRAME_SECONDS

    def on_the_clock(self, words: Span) -> Span:
        return Span(self.span.start + words.start, min(self.span.start + words.end, self.span.end))
