"""Runs a listener on a thread of its own, so that decoding never blocks capture."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from gm.hearing.audio_format import RATE, Samples
from gm.hearing.heard import Heard
from gm.hearing.listener import Listener
from gm.messages.expectation import Expectation

BACKLOG = 6.0
"""The most seconds of audio that may wait. A call confirmed later than this has been repeated already."""
KEPT = 3.0
"""What is left after catching up: enough for the call that is being said."""
CLOSE_TIMEOUT = 0.8


class LiveListener:
    """`on_heard` and `on_behind` are called on the worker's thread. If the worker fails, `feed` raises its error."""

    def __init__(
        self, listener: Listener, on_heard: Callable[[Heard], None], on_behind: Callable[[float], None]
    ) -> None:
        self._listener, self._on_heard, self._on_behind = listener, on_heard, on_behind
        self._changed = threading.Condition()
        self._blocks: deque[tuple[Samples, Expectation | None]] = deque()
        """Each with what was expected as it was recorded, so that an answer meets the question that it was for."""
        self._latest: Expectation | None = None
        self._applied: Expectation | None = None
        self._notices: list[Callable[[], None]] = []
        self._waiting = self._lost = 0
        self._closed = False
        self._failure: Exception | None = None
        self._worker = threading.Thread(target=self._work, name="hearing", daemon=True)
        self._worker.start()

    def feed(self, block: Samples) -> None:
        if self._failure:
            raise self._failure
        with self._changed:
            self._blocks.append((block.copy(), self._latest))
            self._waiting += len(block)
            if self._waiting > BACKLOG * RATE:
                while self._waiting > KEPT * RATE:
                    dropped = len(self._blocks.popleft()[0])
                    self._waiting -= dropped
                    self._lost += dropped
            self._changed.notify()

    def expect(self, expectation: Expectation) -> None:
        self._latest = expectation

    def speaking(self, text: str, start: float, end: float) -> None:
        self._notify(partial(self._listener.speaking, text, start, end))

    def silent(self, at: float) -> None:
        self._notify(partial(self._listener.silent, at))

    def close(self) -> None:
        """Drops what is waiting. A decoding under way is left to end by itself, unheard."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._worker.join(CLOSE_TIMEOUT)

    def _notify(self, notice: Callable[[], None]) -> None:
        with self._changed:
            self._notices.append(notice)
            self._changed.notify()

    def _work(self) -> None:
        try:
            while not self._closed:
                self._step()
        except Exception as failure:  # a listener that went deaf in silence would be worse than any error
            self._failure = failure

    def _step(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._blocks or self._notices or self._lost or self._closed)
            notices, self._notices = self._notices, []
            lost, self._lost = self._lost, 0
            block, expectation = self._blocks.popleft() if self._blocks else (None, None)
            self._waiting -= 0 if block is None else len(block)
            behind = self._waiting / RATE
        for notice in notices:
            notice()
        if lost:
            self._tell(self._listener.skip(lost))
            self._on_behind(lost / RATE)
        if expectation and expectation is not self._applied:
            self._applied = expectation
            self._listener.expect(expectation)
        if block is not None and not self._closed:
            self._tell(self._listener.feed(block, behind))

    def _tell(self, all_heard: list[Heard]) -> None:
        for heard in all_heard:
            if not self._closed:
                self._on_heard(heard)
