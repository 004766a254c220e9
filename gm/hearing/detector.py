"""Finds sounds by how far they stand out of the room. A party never falls silent, so silence is not waited for.

Every level is relative, to the room's floor or to the sound's own peak, so the microphone's gain does not matter.
"""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from gm.hearing.audio_format import RATE, Samples

FRAME = RATE // 50
FRAME_SECONDS = FRAME / RATE
BAND = (150, 4000)
"""Hertz. Hum, thumps and hiss lie outside."""
SMOOTHING = 3
FLOOR_FRAMES, FLOOR_PERCENTILE = 300, 25
SILENCE = -85.0
"""Decibels of full scale. The floor is never taken to be lower, or digital silence would make any hiss stand out."""
SETTLING = 2.5
"""A recording may open with a call, which is then all that is known of the room. For this many seconds the floor is
the lowest level so far, and a sound within FIRST_MOMENT is taken to have begun with the recording."""
FIRST_MOMENT = 0.8
RISE = 4.3
"""Decibels over the floor at which a frame belongs to a sound."""
STANDOUT = 5.5
"""A sound is worth decoding once its peak is this far over the floor."""
RANGE = 16.0
"""Frames this far under the sound's peak are its echo, or the room."""
PEAK_FRAMES = 75
SYLLABLE = 4.0
"""A rise of this many decibels is a new syllable. A steady roar has few."""
GAP = 0.6
"""Seconds under the threshold that end a sound."""

_WINDOW = np.hanning(FRAME).astype(np.float32)
_BINS = slice(*(hertz * FRAME // RATE for hertz in BAND))


@dataclass(frozen=True)
class Sound:
    start: float
    end: float
    """The last moment that stood out, so far."""
    syllables: int = 0
    """Those that were loud enough to be worth decoding."""
    rise: float = 0.0
    """Decibels from the floor to its peak."""


class Detector:
    def __init__(self) -> None:
        self.sound: Sound | None = None
        self._powers: deque[float] = deque(maxlen=SMOOTHING)
        self._levels: deque[float] = deque(maxlen=FLOOR_FRAMES)
        self._own: deque[float] = deque(maxlen=FLOOR_FRAMES)
        self._floor = SILENCE
        self._turn, self._rising = SILENCE, False

    def push(self, frame: Samples, now: float) -> float:
        """Takes the frame that ends at `now`, and says by how many decibels it stands out."""
        level = self._level(frame)
        self._follow(level, now)
        return level - self._floor

    def close(self) -> None:
        self.sound = None
        self._own.clear()

    def _follow(self, level: float, now: float) -> None:
        peak = max(list(self._own)[-PEAK_FRAMES:], default=SILENCE)
        loud = level > max(self._floor + RISE, peak - RANGE)
        syllable = self._turned_up(level, level > max(self._floor + STANDOUT, peak - RANGE))
        if self.sound is None and loud:
            self.sound = Sound(now - FRAME_SECONDS if now > FIRST_MOMENT else 0.0, now)
        if self.sound is None:
            return
        self._own.append(level)
        if loud:
            so_far = self.sound
            self.sound = Sound(so_far.start, now, so_far.syllables + syllable, max(so_far.rise, level - self._floor))
        if level > peak:
            self._drop_quiet_opening(self.sound, level, now)

    def _level(self, frame: Samples) -> float:
        self._powers.append(float(np.sum(abs(np.fft.rfft(frame * _WINDOW)[_BINS]) ** 2)) * 5 / FRAME**2)
        level = 10 * float(np.log10(sum(self._powers) / len(self._powers) + 1e-12))
        self._levels.append(level)
        settled = len(self._levels) * FRAME_SECONDS > SETTLING
        self._floor = max(sorted(self._levels)[len(self._levels) * FLOOR_PERCENTILE // 100 if settled else 0], SILENCE)
        return level

    def _turned_up(self, level: float, audible: bool) -> bool:
        """Follows the level from valley to crest. True at the moment when a new crest begins."""
        if self._rising:
            self._rising = level > self._turn - SYLLABLE
            self._turn = max(self._turn, level) if self._rising else level
            return False
        self._rising = audible and level > self._turn + SYLLABLE
        self._turn = level if self._rising else min(self._turn, level)
        return self._rising

    def _drop_quiet_opening(self, sound: Sound, peak: float, now: float) -> None:
        """Beside a new peak, what came before may turn out to have been the room."""
        loud = np.flatnonzero(np.array(self._own) > peak - RANGE)
        gaps = np.flatnonzero(np.diff(loud, prepend=-1) * FRAME_SECONDS > GAP)
        if len(gaps):
            frames = len(self._own) - int(loud[gaps[-1]])
            self.sound = replace(sound, start=now - frames * FRAME_SECONDS)
            self._own = deque(list(self._own)[-frames:], FLOOR_FRAMES)
