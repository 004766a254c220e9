"""The speaker. Its stream stays open, because USB and Bluetooth speakers swallow the first moment of a new one."""

import itertools
import threading
import time
from collections import deque
from collections.abc import Callable

import numpy as np

from gm.audio.clock import SampleClock
from gm.audio.samples import BLOCK, BLOCKS_PER_SECOND, RATE, Samples, in_range, resample
from gm.audio.stream import Exchange, KeptStream

# How long past its own length a sound may take on a device that is slow, but was alive when it began.
_GRACE_SECONDS = 0.5
# Between sounds, since many speakers mute themselves on pure zeros and then wake late. Two steps of 16 bits.
_HISS = 2 / 32768
_SILENCE = np.zeros(BLOCK, np.float32)


class _Playback:
    """A sound cut into blocks, each as the device and as the echo canceller want it."""

    def __init__(self, samples: Samples, rate: int, device_rate: int) -> None:
        count = -(-len(samples) * BLOCKS_PER_SECOND // rate)
        versions = [_in_blocks(resample(samples, rate, to), count, to) for to in (device_rate, RATE)]
        self.blocks = deque(zip(*versions, strict=True))
        self.device_rate = device_rate
        self.stopped = False
        self.over = threading.Event()

    def next_block(self) -> tuple[Samples, Samples]:
        block, reference = self.blocks.popleft()
        if self.stopped:
            block, reference = _faded(block), _faded(reference)
            self.blocks.clear()
        if not self.blocks:
            self.over.set()
        return block, reference


class Speaker:
    """Plays one sound at a time. `on_status(alive)` tells when the device fails and when it is back.

    `on_played(block, played_at)` gets every 20 ms at 16 kHz, silence too, with the `time.monotonic` at which the
    device took it. It is called from the audio callback, so that it always precedes the echo, and must only copy.
    """

    def __init__(
        self,
        on_status: Callable[[bool], None],
        device: str | None = None,
        on_played: Callable[[Samples, float], None] | None = None,
    ) -> None:
        self._on_status = on_status
        self._on_played = on_played
        self._stream = KeptStream("speaker", device, self._connect, self._set_alive)
        self._rate = RATE
        self._alive = self._closed = False
        self._playback: _Playback | None = None

    def start(self) -> None:
        self._stream.start()
        self._alive = True

    def play(self, samples: Samples, rate: int) -> bool:
        """Waits until the sound is over, and tells whether all of it was played. A dead device takes as long."""
        if not len(samples):
            return True
        playback = self._playback = _Playback(in_range(samples), rate, self._rate)
        if self._closed:
            return False
        played = playback.over.wait(len(samples) / rate + (_GRACE_SECONDS if self._alive else 0))
        if not played:
            self._playback = None
        return played and not playback.stopped

    def stop(self) -> None:
        if playback := self._playback:
            playback.stopped = True
            playback.over.set()

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._stream.close()

    def _set_alive(self, alive: bool) -> None:
        self._alive = alive
        self._on_status(alive)

    def _connect(self, rate: int, channels: int) -> Exchange:
        self._rate = rate
        clock, numbers = SampleClock(), itertools.count()
        hiss = np.random.default_rng(0).uniform(-_HISS, _HISS, (rate // BLOCKS_PER_SECOND, 1))

        def fill(frames: Samples) -> None:
            streamed = next(numbers) / BLOCKS_PER_SECOND
            played_at = streamed + clock.origin(streamed, time.monotonic())
            playback = self._playback
            if playback and playback.blocks and playback.device_rate == rate:
                block, reference = playback.next_block()
                frames[:] = block[:, None]
            else:
                reference = _SILENCE
                frames[:] = hiss
            if self._on_played:
                self._on_played(reference, played_at)

        return fill


def _in_blocks(samples: Samples, count: int, rate: int) -> Samples:
    blocks = np.zeros((count, rate // BLOCKS_PER_SECOND), np.float32)
    blocks.ravel()[: len(samples)] = samples[: blocks.size]
    return blocks


def _faded(block: Samples) -> Samples:
    """A sound cut off at once would click."""
    return block * np.linspace(1, 0, len(block), endpoint=False, dtype=np.float32)
