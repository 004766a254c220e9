"""A few seconds of audio to look at."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gm.hearing.audio_format import Samples
from gm.hearing.detector import FRAME_SECONDS, Sound
from gm.messages.utterance import Span

EDGE = 0.12
"""A sentence that begins this many seconds into a window that opens in mid-sound may be the tail of another."""
TAIL = 1.5
"""With no word times, what runs on from a call for up to this many seconds may be its tail."""
SPEECH_RANGE, NEARBY = 18.0, 10.0
"""Decibels under the peak, and over the room."""
LOUD_SHARE = 90
"""The percentile of a sentence's frames that is taken as its level."""


@dataclass(frozen=True)
class Window:
    audio: Samples
    span: Span
    """On the listener's clock."""
    sound: Sound
    """What prompted the look, as it was then."""
    levels: NDArray[np.float64]
    """By how many decibels each frame stood out of the room."""
    follows_a_sentence: bool
    """It opens where the last sentence ended."""

    def rise(self, words: Span | None) -> float:
        """How far these words, or else the sound, stood out of the room."""
        words = words or Span(self.sound.start - self.span.start, self.sound.end - self.span.start)
        levels = self.levels[max(round(words.start / FRAME_SECONDS), 0) : round(words.end / FRAME_SECONDS) + 1]
        return float(np.percentile(levels, LOUD_SHARE)) if len(levels) else 0.0

    @property
    def spoken_seconds(self) -> float:
        """For how long something near its peak stood far out of the room, as only a speaker nearby does."""
        return float(np.sum(self.levels > max(self.levels.max() - SPEECH_RANGE, NEARBY))) * FRAME_SECONDS

    def may_hold_a_tail(self, words: Span | None) -> bool:
        if self.span.start == 0 or self.sound.start > self.span.start + EDGE:
            return False
        if words:
            return words.start < EDGE
        return self.follows_a_sentence and self.sound.end - self.span.start <= TAIL
