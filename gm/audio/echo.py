"""Takes the program's own sound out of what the microphone hears.

It only ever subtracts a prediction of the echo. A suppressor on top would remove more, but it would also remove the
player who calls while the program speaks.
"""

from collections import deque

import numpy as np

from gm.audio import echo_delay
from gm.audio.echo_path import TAPS, EchoPath
from gm.audio.samples import BLOCK, BLOCKS_PER_SECOND, RATE, Samples, in_range
from gm.audio.timeline import Signal, Timeline

_LEAD = BLOCK // 2  # taps before the strongest echo, which is not always the first
_JITTER = RATE // 200  # a block that starts this near to the last one's end continues it
_SEARCH_EVERY = 5  # blocks
_RECOVER_EVERY = 2
_PATIENCE = 50  # blocks of missing echo before the room is learnt anew
_PROOF = 25  # blocks of echo predicted well, after which the delay is trusted
_REHEARSAL = 50
_FIT_MEMORY = 0.7
_LOST, _FOUND = 0.5, 0.7  # share of the predicted echo that is really there
_AUDIBLE = 0.1  # the predicted echo's power over the microphone's, below which its absence cannot be told
_DRIFT_GAIN = 0.02
_MAX_DRIFT = 5e-4


class EchoCanceller:
    """`played` and `clean` may be called from two threads, one for each. Times are on one clock, in seconds."""

    def __init__(self) -> None:
        self._arrivals: deque[tuple[Samples, float]] = deque(maxlen=30 * BLOCKS_PER_SECOND)
        self._played = Timeline()
        self._heard = Timeline()
        self._path: EchoPath | None = None
        self._delay = 0.0  # of the path's first tap, in samples
        self._drift = 0.0  # by how much the delay grows with each sample, when the devices have a clock each
        self._next = 0
        self._powers = np.zeros(3)  # heard times predicted, predicted squared, heard squared
        self._lost_for = self._proof = self._blocks = 0

    def played(self, block: Samples, at: float) -> None:
        """Only copies, so an audio callback may call it."""
        if block.any():
            self._arrivals.append((block.copy(), at))

    def clean(self, block: Samples, at: float) -> Samples:
        """The block without the echo, with no delay added. It is the same array if nothing was played lately."""
        start = self._place(at, len(block))
        while self._arrivals and self._arrivals[0][1] * RATE < start + 2 * RATE:  # the microphone may be far behind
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
        self._blocks += 1
        if (self._proof < _PROOF or self._lost_for > _PATIENCE) and self._blocks % _SEARCH_EVERY == 0:
            self._search(start)
        if self._path and self._lost_for and self._blocks % _RECOVER_EVERY == 0:
            self._recover(self._path)
        if not self._path:
            return heard
        played = self._played.read_delayed(start - TAPS, TAPS + BLOCK, self._delay)
        if not played.any():
            return heard
        predicted = self._path.predict(played)[: len(heard)]
        self._judge(heard, predicted)
        if self._lost_for:  # subtracting an echo that is not there would add one
            return heard
        slip = self._path.learn(predicted, heard - predicted)
        self._delay += slip
        self._drift = float(np.clip(self._drift + _DRIFT_GAIN * slip / BLOCK, -_MAX_DRIFT, _MAX_DRIFT))
        return heard - predicted

    def _judge(self, heard: Signal, predicted: Signal) -> None:
        heard, predicted = echo_delay.sharpened(heard), echo_delay.sharpened(predicted)
        self._powers = _FIT_MEMORY * self._powers + (heard @ predicted, predicted @ predicted, heard @ heard)
        shared, expected, total = self._powers
        if expected > _AUDIBLE * total:
            missing = shared < (_FOUND if self._lost_for else _LOST) * expected
            self._lost_for = self._lost_for + 1 if missing else 0
            self._proof += not missing

    def _recover(self, path: EchoPath) -> None:
        """A sound buffer that ran dry changes the delay, but not the room."""
        delay = echo_delay.recover(self._heard, self._played, path.response(), self._delay)
        if delay is not None:
            self._follow(delay)

    def _search(self, now: int) -> None:
        strongest = echo_delay.search(self._heard, self._played)
        if strongest is None or (self._path and not self._lost_for and abs(strongest - _LEAD - self._delay) < _LEAD):
            return
        self._follow(strongest - _LEAD)
        self._drift, self._proof = 0.0, 0
        first, count = now - _REHEARSAL * BLOCK, _REHEARSAL * BLOCK
        heard = self._heard.read(first, count)
        played = self._played.read_delayed(first - TAPS, TAPS + count, self._delay)
        self._path = path = EchoPath(min(10.0, float(heard @ heard / (played @ played + 1e-9))))
        for offset in range(0, count, BLOCK):  # the second that gave the delay also teaches the room
            predicted = path.predict(played[offset : offset + TAPS + BLOCK])
            path.learn(predicted, heard[offset : offset + BLOCK] - predicted)

    def _follow(self, delay: int) -> None:
        self._delay = float(delay)
        self._lost_for = 0
        self._powers = np.zeros(3)


def _continuing(at: float, end: int) -> int:
    start = round(at * RATE)
    return end if abs(start - end) <= _JITTER else start
