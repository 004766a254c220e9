"""Steady times for the samples of a stream whose callbacks come at unsteady ones."""

from collections import deque

from gm.audio.samples import BLOCKS_PER_SECOND

_TOLERANCE = 0.1  # seconds
_SETTLING = 10  # callbacks, which come in a burst as a stream starts


class SampleClock:
    """Counts samples, and corrects the count only when some were really lost or the device has drifted.

    A callback can be late but never early, so the earliest of the last second's callbacks tells the truth.
    """

    def __init__(self) -> None:
        self._origins: deque[float] = deque(maxlen=BLOCKS_PER_SECOND)
        self._origin = 0.0

    def origin(self, streamed: float, now: float) -> float:
        """When the stream's first sample passed, given that `streamed` seconds of it had passed by `now`."""
        self._origins.append(now - streamed)
        earliest = min(self._origins)
        if len(self._origins) <= _SETTLING or abs(earliest - self._origin) > _TOLERANCE:
            self._origin = earliest
        return self._origin
