"""The voice: says cues one after another on a thread of its own, while the game and the listening go on."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import wait
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gm.problem import Problem
from gm.voice import sounds
from gm.voice.cache import ClipCache
from gm.voice.cue import Cue, Part
from gm.voice.pronunciation import Pronunciation
from gm.voice.queue import CueQueue
from gm.voice.renderer import Renderer, Rendering
from gm.voice.speech_engines import SpeechEngine
from gm.voice.waveform import Waveform, silence, wake_up_hum

_SPEEDS = (0.5, 2.0)
_SECONDS_PER_CHARACTER = 0.07
_GLANCE_SECONDS = 0.02
_CLOSE_SECONDS = 0.3


class Output(Protocol):
    def play(self, samples: NDArray[np.float32], rate: int) -> bool: ...

    def stop(self) -> None: ...


class Voice:
    """No method blocks, and the callbacks come from the voice's own threads.

    `on_start(number, text, seconds)` comes as a cue begins to sound; `seconds` is an estimate if some of its speech
    is still being rendered. `on_done(number)` comes exactly once for every cue, whether it was played, cut or
    dropped. `on_problem` hears of each kind of fault once. After `wake_after` seconds of silence, a cue begins by
    waking the speaker.
    """

    def __init__(
        self,
        engine: SpeechEngine,
        output: Output,
        cache_dir: Path,
        on_start: Callable[[int, str, float], None],
        on_done: Callable[[int], None],
        on_problem: Callable[[Problem], None],
        *,
        pronounce: Iterable[tuple[str, str]] = (),
        wake_after: float = math.inf,
    ) -> None:
        self._output = output
        self._on_start = on_start
        self._on_done = on_done
        self._on_problem = on_problem
        self._reported: set[str] = set()
        self._renderer = Renderer(engine, ClipCache(cache_dir), Pronunciation(pronounce), self._report)
        self._wake_after = wake_after
        self._silent_since = -math.inf
        self._volume = self._speed = 1.0
        self._changed = threading.Condition()
        self._queue = CueQueue()
        self._current: Cue | None = None
        self._dropped: list[Cue] = []
        self._cut = self._closed = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def say(self, cue: Cue) -> None:
        with self._changed:
            if not (closed := self._closed):
                self._dropped += self._queue.put(cue)
                if self._current:
                    self._cut |= cue.interrupts
                    self._renderer.prepare((part.text for part in cue.parts + (cue.brief or ())), first=True)
                else:  # here and not on the thread, so that what counts as a backlog does not depend on a race
                    self._advance()
        if closed:
            self._on_done(cue.number)

    def hush(self) -> None:
        with self._changed:
            self._dropped += self._queue.clear()
            self._cut = True
            self._changed.notify()

    def prepare(self, texts: Iterable[str]) -> None:
        """Renders the texts of future parts in spare time."""
        self._renderer.prepare(texts)

    def set_volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))

    def set_speed(self, factor: float) -> None:
        self._speed = min(_SPEEDS[1], max(_SPEEDS[0], factor))
        self._renderer.set_speed(self._speed)

    def close(self) -> None:
        """Drops whatever is unsaid, and closes the engine but not the output."""
        with self._changed:
            self._closed = True
            self.hush()
        self._renderer.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(_CLOSE_SECONDS)

    def _advance(self) -> None:
        self._current, dropped = self._queue.take()
        self._dropped += dropped
        self._cut = False
        self._changed.notify()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._current or self._dropped or self._closed)
                cue, dropped, self._dropped = self._current, self._dropped, []
            for unsaid in dropped:
                self._on_done(unsaid.number)
            if cue:
                try:
                    self._perform(cue)
                except Exception as fault:  # the game waits for the end of every cue
                    self._report(Problem("voice.line_failed", reason=repr(fault)))
                with self._changed:
                    self._advance()
                self._on_done(cue.number)
            elif not dropped:
                return

    def _perform(self, cue: Cue) -> None:
        renderings = [self._renderer.request(part.text) for part in cue.parts]
        if time.monotonic() - self._silent_since > self._wake_after:
            self._play(wake_up_hum())
        started = False
        for part, rendering in zip(cue.parts, renderings, strict=True):
            for clip in self._clips(part, rendering):
                if not started and not self._cut:
                    started = True
                    self._announce(cue, renderings)
                self._play(clip)
        if not started and not self._cut:  # the engine failed, but the words can still be shown
            self._announce(cue, renderings)
        for rendering in renderings:
            rendering.cancel()

    def _clips(self, part: Part, rendering: Rendering) -> Iterable[Waveform]:
        """Lazily, so that a sound plays while the speech after it is rendered."""
        held = 0.0
        if part.sound in sounds.NAMES:
            yield (effect := sounds.sound(part.sound))
            held += effect.seconds
        elif part.sound:
            self._report(Problem("voice.unknown_sound", name=part.sound))
        while not rendering.done() and not self._cut:
            wait([rendering], _GLANCE_SECONDS)
        if rendering.done() and (speech := rendering.result()):
            yield speech
            held += speech.seconds
        if part.hold > held:
            yield silence(part.hold - held)

    def _announce(self, cue: Cue, renderings: list[Rendering]) -> None:
        seconds = sum(map(self._length, cue.parts, renderings))
        self._on_start(cue.number, " ".join(part.text for part in cue.parts if part.text), seconds)

    def _length(self, part: Part, rendering: Rendering) -> float:
        effect = sounds.sound(part.sound).seconds if part.sound in sounds.NAMES else 0.0
        if not rendering.done():
            return max(part.hold, effect + len(part.text) * _SECONDS_PER_CHARACTER / self._speed)
        speech = rendering.result()
        return max(part.hold, effect + (speech.seconds if speech else 0.0))

    def _play(self, clip: Waveform) -> None:
        """This thread stops the sound itself, since a stop sent by another could arrive just before it began."""
        if self._cut:
            return
        arguments = (clip.samples * np.float32(self._volume), clip.rate)
        playing = threading.Thread(target=self._output.play, args=arguments, name="voice output", daemon=True)
        playing.start()
        while playing.is_alive():
            playing.join(_GLANCE_SECONDS)
            if self._cut:
                self._output.stop()
        self._silent_since = time.monotonic()

    def _report(self, problem: Problem) -> None:
        if problem.key not in self._reported:
            self._reported.add(problem.key)
            self._on_problem(problem)
