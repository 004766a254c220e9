"""The microphone, as a steady stream of 20 ms blocks at 16 kHz, with a column for each channel."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable

from gm.audio.clock import SampleClock
from gm.audio.samples import BLOCKS_PER_SECOND, Converter, Samples
from gm.audio.stream import Exchange, KeptStream

_SILENT_SECONDS = 2.5
_BACKLOG_SECONDS = 30
_CLOSE_SECONDS = 0.2


class _Take:
    """One opening of the device, which has its own rate and its own count of samples."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._converter = Converter(rate, channels)
        self._clock = SampleClock()
        self._frames = self._blocks = 0

    def blocks(self, frames: Samples, arrived_at: float) -> list[tuple[Samples, float]]:
        self._frames += len(frames)
        origin = self._clock.origin(self._frames / self._rate, arrived_at)
        numbered = list(enumerate(self._converter.feed(frames), self._blocks))
        self._blocks += len(numbered)
        return [(block, origin + number / BLOCKS_PER_SECOND) for number, block in numbered]


class Microphone:
    """Calls `on_block(block, captured_at)` from its own thread, with the `time.monotonic` of the first sample.

    `on_status(alive, silent)` tells each change. A silent microphone delivers, but only zeros: it is muted, or we
    may not use it. Its blocks are passed on and it is not reopened, so nothing is lost when sound starts.
    """

    def __init__(
        self,
        on_block: Callable[[Samples, float], None],
        on_status: Callable[[bool, bool], None],
        device: str | None = None,
    ) -> None:
        self._on_block = on_block
        self._on_status = on_status
        self._stream = KeptStream("microphone", device, self._connect, lambda alive: self._update(stalled=not alive))
        self._captured: queue.Queue[tuple[_Take, Samples, float]] = queue.Queue(_BACKLOG_SECONDS * BLOCKS_PER_SECOND)
        self._closed = threading.Event()
        self._status_lock = threading.RLock()
        self._faults = {"stalled": False, "silent": False}
        self._status = (True, False)
        self._worker = threading.Thread(target=self._deliver, name="microphone", daemon=True)

    def start(self) -> None:
        self._stream.start()
        self._worker.start()

    def close(self) -> None:
        self._closed.set()
        self._stream.close()
        if self._worker.is_alive() and self._worker is not threading.current_thread():
            self._worker.join(_CLOSE_SECONDS)

    def _connect(self, rate: int, channels: int) -> Exchange:
        take = _Take(rate, channels)

        def copy(frames: Samples) -> None:
            with contextlib.suppress(queue.Full):
                self._captured.put_nowait((take, frames.copy(), time.monotonic()))

        return copy

    def _deliver(self) -> None:
        zero_blocks = 0
        while not self._closed.is_set():
            try:
                take, frames, arrived_at = self._captured.get(timeout=0.1)
            except queue.Empty:
                continue
            zero_blocks = 0 if frames.any() else zero_blocks + 1
            self._update(silent=zero_blocks >= _SILENT_SECONDS * BLOCKS_PER_SECOND)
            for block, captured_at in take.blocks(frames, arrived_at):
                self._on_block(block, captured_at)

    def _update(self, **faults: bool) -> None:
        with self._status_lock:
            self._faults |= faults
            stalled, silent = self._faults["stalled"], self._faults["silent"]
            status = (not stalled and not silent, silent and not stalled)
            if status != self._status:
                self._status = status
                self._on_status(*status)
