"""Gets speech from the cache or the engine: what is due at once, and what may be wanted later in spare time."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from gm.problem import Problem
from gm.voice.cache import ClipCache
from gm.voice.pronunciation import Pronunciation
from gm.voice.speech_engines import SpeechEngine
from gm.voice.waveform import Waveform, tidied

Rendering = Future[Waveform | None]

_PREPARED_TEXTS = 1000
_IDLE_SECONDS = 10.0
# An engine that hangs every time would otherwise make each cue wait for its time limit.
_COOL_OFF_SECONDS = 20.0


class Renderer:
    def __init__(
        self,
        engine: SpeechEngine,
        cache: ClipCache,
        pronunciation: Pronunciation,
        on_problem: Callable[[Problem], None],
    ) -> None:
        self._pronunciation = pronunciation
        self._engine = engine
        self._cache = cache
        self._on_problem = on_problem
        self._speed = 1.0
        self._changed = threading.Condition()
        self._due: deque[tuple[str, Rendering]] = deque()
        self._ahead: deque[str] = deque(maxlen=_PREPARED_TEXTS)
        self._prepared: deque[str] = deque(maxlen=_PREPARED_TEXTS)
        self._rendering_due = False
        self._closed = threading.Event()
        self._broken_until = 0.0
        for work in (self._render_due, self._render_ahead):
            threading.Thread(target=work, name="speech renderer", daemon=True).start()

    def request(self, text: str) -> Rendering:
        """Its result is None if there is nothing to say, or if the engine failed. Cancel it if it is not needed."""
        rendering: Rendering = Future()
        text = self._pronunciation.respelt(text)
        if not text:
            rendering.set_result(None)
        elif clip := self._cache.get(self._key(text, self._speed)):
            rendering.set_result(clip)
        else:
            with self._changed:
                self._due.append((text, rendering))
                self._changed.notify_all()
        return rendering

    def prepare(self, texts: Iterable[str], first: bool = False) -> None:
        wanted = [text for text in dict.fromkeys(map(self._pronunciation.respelt, texts)) if text]
        with self._changed:
            if first:
                self._ahead.extendleft(reversed(wanted))
            else:
                self._ahead.extend(wanted)
                self._prepared.extend(wanted)
            self._changed.notify_all()

    def set_speed(self, speed: float) -> None:
        with self._changed:
            self._speed = speed
            self._ahead.clear()
            self._ahead.extend(dict.fromkeys(self._prepared))
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            self._changed.notify_all()
        self._engine.close()

    def _render_due(self) -> None:
        while True:
            with self._changed:
                self._rendering_due = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._due or self._closed.is_set())
                if self._closed.is_set():
                    return
                text, rendering = self._due.popleft()
                self._rendering_due = True
            if rendering.set_running_or_notify_cancel():
                rendering.set_result(self._insist(text))

    def _insist(self, text: str) -> Waveform | None:
        """Tries twice, since a fault leaves a fresh engine behind."""
        if time.monotonic() < self._broken_until:
            return None
        for _ in range(2):
            try:
                return self._render(text, ahead=False)
            except Problem as problem:
                if not self._closed.is_set():
                    self._on_problem(problem)
            except Exception as fault:  # the voice waits for this thread, and the game for the voice
                self._on_problem(Problem("voice.line_failed", reason=repr(fault)))
        self._broken_until = time.monotonic() + _COOL_OFF_SECONDS
        return None

    def _render_ahead(self) -> None:
        while not self._closed.is_set():
            with self._changed:
                ready = self._changed.wait_for(self._may_work_ahead, _IDLE_SECONDS)
                text = self._ahead.popleft() if ready and self._ahead else None
            if text is None:
                self._engine.rest()
                continue
            began = time.monotonic()
            with contextlib.suppress(Exception):  # it is tried again, and reported, if the line is ever due
                self._render(text, ahead=True)
            # Resting as long as it worked leaves the recogniser most of the machine, whatever the system's scheduler.
            self._closed.wait(time.monotonic() - began)

    def _may_work_ahead(self) -> bool:
        free = not self._due and not self._rendering_due and time.monotonic() >= self._broken_until
        return self._closed.is_set() or (free and bool(self._ahead))

    def _render(self, text: str, ahead: bool) -> Waveform:
        speed = self._speed
        key = self._key(text, speed)
        if not (clip := self._cache.get(key)):
            clip = tidied(self._engine.render(text, speed, ahead), text)
            if key == self._key(text, speed):  # or the engine has changed its voice meanwhile
                self._cache.put(key, clip)
        return clip

    def _key(self, text: str, speed: float) -> str:
        return f"{self._engine.voice}\n{speed:.2f}\n{text}"
