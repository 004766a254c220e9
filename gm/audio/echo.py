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
_REOPENED = RATE * 3 // 2
_SEARCH_EVERY = 5  # blocks
_CHALLENGE_EVERY = 25
_REHEARSAL = 40 * BLOCK
_TRIAL = 12 * BLOCK
_WORKING = 0.4  # power left over power heard, below which there is nothing to look for
_BETTER = 0.75  # a new path's error over the old one's
_FIT_MEMORY = 0.5
_LOST, _FOUND = 0.5, 0.7  # share of the predicted echo that is really there
_AUDIBLE = 0.15  # the predicted echo's power over the microphone's, below which its absence cannot be told
_EAGER = 15  # blocks of missing echo, after which it is sought only at each search
_DRIFT_GAIN = 0.02
_MAX_DRIFT = 5e-4


class _Numbering:
    """Gives sample numbers to the blocks of a stream that never pauses, except to be reopened."""

    def __init__(self) -> None:
        self._next = -(1 << 62)

    def place(self, at: float, count: int) -> tuple[int, int]:
        """The block's first sample, and by how many samples the stream's clock has just been put right."""
        step = round(at * RATE) - self._next
        if abs(step) <= _JITTER:
            step = 0
        start = self._next + step
        self._next = start + count
        return start, step if abs(step) < _REOPENED else 0


class EchoCanceller:
    """`played` and `clean` each take every block of their stream, silent or not, and each may have its own thread.

    Times are in seconds, on one clock.
    """

    def __init__(self) -> None:
        self._arrivals: deque[tuple[Samples, int, int]] = deque(maxlen=30 * BLOCKS_PER_SECOND)
        self._speaker, self._microphone = _Numbering(), _Numbering()
        self._played, self._heard, self._left = Timeline(), Timeline(), Timeline()
        self._path: EchoPath | None = None
        self._delay = 0.0  # of the path's first tap, in samples
        self._drift = 0.0  # by how much the delay grows with each sample, when the devices have a clock each
        self._powers = np.zeros(3)  # heard times predicted, predicted squared, heard squared
        self._lost_for = self._search_in = self._rehearse_in = 0
        self._challenged = False

    def played(self, block: Samples, at: float) -> None:
        """Only copies, so an audio callback may call it."""
        start, correction = self._speaker.place(at, len(block))
        if correction or block.any():
            self._arrivals.append((block.copy(), start, correction))

    def clean(self, block: Samples, at: float) -> Samples:
        """The block without the echo, with no delay added. It is the same array if nothing was played lately."""
        start, correction = self._microphone.place(at, len(block))
        if correction:
            self._heard.shift(correction)
            self._left.shift(correction)
        self._delay += correction + self._drift * len(block)
        self._take_arrivals(until=start + 2 * RATE)  # the microphone may be far behind
        if start > self._played.end + echo_delay.LONGEST + TAPS or not len(block):
            return block
        pieces = range(0, len(block), BLOCK)
        cleaned = [self._clean(in_range(block[offset : offset + BLOCK]), start + offset) for offset in pieces]
        return np.concatenate(cleaned, dtype=np.float32)

    def _take_arrivals(self, until: int) -> None:
        while self._arrivals and self._arrivals[0][1] < until:
            block, start, correction = self._arrivals.popleft()
            if correction:
                self._played.shift(correction)
                self._delay -= correction
            if block.any():
                self._played.write(start, in_range(block))

    def _clean(self, block: Samples, start: int) -> Signal:
        heard = block.astype(np.float64)
        self._heard.write(start, heard)
        left = self._cancel(self._path, heard, start) if self._path else heard
        self._left.write(start, left)
        self._search_in -= 1
        self._rehearse_in -= 1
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
            missing = bool(shared < (_FOUND if missing else _LOST) * expected)
        self._lost_for = self._lost_for + 1 if missing else 0

    def _cancel_elsewhere(self, path: EchoPath, heard: Signal, start: int) -> Signal:
        if self._lost_for > _EAGER or not self._recover(path):
            return heard
        return heard - path.predict(self._played.read_delayed(start - TAPS, TAPS + BLOCK, self._delay))[: len(heard)]

    def _recover(self, path: EchoPath) -> bool:
        """A sound buffer that ran dry changes the delay, but not the room."""
        delay = echo_delay.recover(self._heard, self._played, path.response(), self._delay)
        if delay is not None:
            self._follow(delay)
        return delay is not None

    def _search(self) -> None:
        """Tries the known room at another delay. Failing that, learns it afresh, and keeps whichever does better."""
        self._search_in = _SEARCH_EVERY
        heard, left = (signal.read(signal.end - _TRIAL, _TRIAL) for signal in (self._heard, self._left))
        if left @ left <= _WORKING * (heard @ heard):
            self._challenged = False
            return
        if self._path and self._recover(self._path):
            return
        if self._rehearse_in > 0 or (onset := echo_delay.search(self._heard, self._played)) is None:
            return
        start, delay = self._heard.end - _REHEARSAL, onset - _LEAD
        played = self._played.read(start - TAPS - delay, TAPS + _REHEARSAL)
        path, error = EchoPath.rehearsed(played, self._heard.read(start, _REHEARSAL))
        if self._path:
            self._rehearse_in = _CHALLENGE_EVERY
        if error[-_TRIAL:] @ error[-_TRIAL:] >= _BETTER * (left @ left):
            return
        if self._path and not self._challenged:  # it has to win twice: any filter soon learns a tone, at any delay
            self._challenged = True
        else:
            self._path = path
            self._follow(delay)

    def _follow(self, delay: int) -> None:
        self._delay = float(delay)
        self._lost_for = 0
        self._challenged = False
        self._powers = np.zeros(3)
        self._rehearse_in = _CHALLENGE_EVERY  # until the errors made before this are out of the trial
