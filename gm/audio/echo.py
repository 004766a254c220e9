"""Takes the program's own sound out of what the microphone hears.

It only ever subtracts a prediction of the echo. A suppressor on top would remove more, but it would also remove the
player who calls while the program speaks.
"""

from collections import deque

import numpy as np

from gm.audio import echo_delay
from gm.audio.echo_delay import sharpened
from gm.audio.echo_path import TAPS, EchoPath
from gm.audio.samples import BLOCK, BLOCKS_PER_SECOND, RATE, Samples, in_range
from gm.audio.timeline import Signal, Timeline

_LEAD = BLOCK // 2  # taps before the echo's onset
_JITTER = RATE // 200  # a block that starts this near to the last one's end continues it
_SEARCH_EVERY = 5  # blocks
_CHALLENGE_EVERY = 25
_REHEARSAL = 40 * BLOCK
_TRIAL = 12 * BLOCK
_WORKING = 0.4  # power left over power heard, below which there is nothing to look for
_BETTER = 0.75  # a new path's error over the old one's
_FIT_MEMORY = 0.5
_LOST, _FOUND = 0.5, 0.7  # share of the predicted echo that is really there
_AUDIBLE = 0.15  # the predicted echo's power over the microphone's, below which its absence cannot be told
_EAGER = 15  # blocks of missing echo, after which it is sought only now and then
_DRIFT_GAIN = 0.02
_MAX_DRIFT = 5e-4


class EchoCanceller:
    """`played` and `clean` may be called from two threads, one for each. Times are on one clock, in seconds."""

    def __init__(self) -> None:
        self._arrivals: deque[tuple[Samples, float]] = deque(maxlen=30 * BLOCKS_PER_SECOND)
        self._played, self._heard, self._left = Timeline(), Timeline(), Timeline()
        self._path: EchoPath | None = None
        self._delay = 0.0  # of the path's first tap, in samples
        self._drift = 0.0  # by how much the delay grows with each sample, when the devices have a clock each
        self._next = 0
        self._powers = np.zeros(3)  # heard times predicted, predicted squared, heard squared
        self._lost_for = self._search_in = 0

    def played(self, block: Samples, at: float) -> None:
        """Only copies, so an audio callback may call it."""
        if block.any():
            self._arrivals.append((block.copy(), at))

    def clean(self, block: Samples, at: float) -> Samples:
        """The block without the echo, with no delay added. It is the same array if nothing was played lately."""
        start = self._place(at, len(block))
        while self._arrivals and self._arrivals[0][1] < at + 2:  # the microphone may be far behind
            sound, played_at = self._arrivals.popleft()
            self._played.write(_continuing(played_at, self._played.end), in_range(sound))
        if start > self._played.end + echo_delay.LONGEST + TAPS or not len(block):
            return block
        pieces = range(0, len(block), BLOCK)
        cleaned = [self._clean(in_range(block[offset : offset + BLOCK]), start + offset) for offset in pieces]
        return np.concatenate(cleaned, dtype=np.float32)

    def _place(self, at: float, count: int) -> int:
        start = _continuing(at, self._next)
        if abs(start - self._next) < RATE // 4:  # the microphone's clock was put right, but its samples go on
            self._delay += start - self._next
        self._delay += self._drift * count
        self._next = start + count
        return start

    def _clean(self, block: Samples, start: int) -> Signal:
        heard = block.astype(np.float64)
        self._heard.write(start, heard)
        left = self._cancel(self._path, heard, start) if self._path else heard
        self._left.write(start, left)
        self._search_in -= 1
        if self._search_in <= 0:
            self._search()
        return left

    def _cancel(self, path: EchoPath, heard: Signal, start: int) -> Signal:
        played = self._played.read_delayed(start - TAPS, TAPS + BLOCK, self._delay)
        if not played.any() and not self._lost_for:
            return heard
        predicted = path.predict(played)[: len(heard)]
        self._judge(heard, predicted)
        if self._lost_for:  # subtracting an echo that is not there would add one
            return self._cancel_elsewhere(path, heard, start)
        slip = path.learn(predicted, heard - predicted)
        self._delay += slip
        self._drift = float(np.clip(self._drift + _DRIFT_GAIN * slip / BLOCK, -_MAX_DRIFT, _MAX_DRIFT))
        return heard - predicted

    def _judge(self, heard: Signal, predicted: Signal) -> None:
        heard, predicted = sharpened(heard), sharpened(predicted)
        self._powers = _FIT_MEMORY * self._powers + (heard @ predicted, predicted @ predicted, heard @ heard)
        shared, expected, total = self._powers
        missing = bool(self._lost_for)
        if expected > _AUDIBLE * total:
            missing = shared < (_FOUND if missing else _LOST) * expected
        self._lost_for = self._lost_for + 1 if missing else 0

    def _cancel_elsewhere(self, path: EchoPath, heard: Signal, start: int) -> Signal:
        """A sound buffer that ran dry changes the delay, but not the room."""
        if self._lost_for > _EAGER and self._lost_for % _SEARCH_EVERY:
            return heard
        delay = echo_delay.recover(self._heard, self._played, path.response(), self._delay)
        if delay is None:
            return heard
        self._follow(delay)
        return heard - path.predict(self._played.read_delayed(start - TAPS, TAPS + BLOCK, delay))[: len(heard)]

    def _search(self) -> None:
        """Learns the room afresh from the last moment, and keeps the result only if it beats what we had."""
        self._search_in = _SEARCH_EVERY
        heard, left = (signal.read(signal.end - _TRIAL, _TRIAL) for signal in (self._heard, self._left))
        if left @ left <= _WORKING * (heard @ heard) or (onset := echo_delay.search(self._heard, self._played)) is None:
            return
        start, delay = self._heard.end - _REHEARSAL, onset - _LEAD
        played = self._played.read(start - TAPS - delay, TAPS + _REHEARSAL)
        path, error = EchoPath.rehearsed(played, self._heard.read(start, _REHEARSAL))
        if self._path:
            self._search_in = _CHALLENGE_EVERY
        if error[-_TRIAL:] @ error[-_TRIAL:] < _BETTER * (left @ left):
            self._path = path
            self._follow(delay)

    def _follow(self, delay: int) -> None:
        self._delay = float(delay)
        self._lost_for = 0
        self._powers = np.zeros(3)
        self._search_in = _CHALLENGE_EVERY  # until the errors made before this are out of the trial


def _continuing(at: float, end: int) -> int:
    start = round(at * RATE)
    return end if abs(start - end) <= _JITTER else start
