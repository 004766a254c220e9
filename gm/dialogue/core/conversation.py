"""The host's speeches, and what it will do next by itself."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from gm.dialogue.core.steps import Later, Say, Timer
from gm.messages.effects import Effect, Hush
from gm.messages.line import Line, Priority, Speech


@dataclass
class _Pending:
    """Its delay starts when a speech ends, however long the voice takes to get to it."""

    later: Later
    speech: int
    delay: float
    due: float | None


class Conversation:
    def __init__(self, emit: Callable[[Effect], None], reading_seconds: Callable[[Sequence[Line]], float]) -> None:
        self._emit, self._reading_seconds = emit, reading_seconds
        self.now = 0.0
        self.last_said: Sequence[Line] = ()
        self._latest: Speech | None = None
        self._unfinished: set[int] = set()
        self._giving_way: dict[int, Say] = {}  # the unfinished speeches that do, and what each leaves to be said again
        self._said_once: set[Hashable] = set()
        self._timers: dict[Enum, _Pending] = {}

    def say(self, step: Say) -> None:
        if step.once is not None:
            if step.once in self._said_once:
                return
            self._said_once.add(step.once)
        cut = self._cut_short_by(step)
        self._speak(replace(step, interrupts=True) if cut else step)
        for unsaid in cut:
            if unsaid.lines and step.priority is Priority.CONFIRMATION:
                number = self._speak(unsaid)
                self._giving_way[number] = replace(unsaid, lines=())

    def _cut_short_by(self, step: Say) -> list[Say]:
        """Nothing, while a speech that does not give way is unfinished: it would be lost with the others."""
        if step.priority is Priority.COMMENTARY or self._unfinished - self._giving_way.keys():
            return []
        cut, self._giving_way = list(self._giving_way.values()), {}
        return cut

    def _speak(self, step: Say) -> int:
        number = self._latest.number + 1 if self._latest else 1
        lines = tuple(step.lines)
        self._latest = Speech(number, lines, step.priority, step.brief, step.interrupts, step.droppable)
        self._unfinished.add(number)
        if step.gives_way:
            self._giving_way[number] = step
        self._emit(self._latest)
        if step.repeat:
            self.last_said = step.repeat
        elif step.repeat is None and not step.droppable:
            self.last_said = lines
        for pending in list(self._timers.values()):
            if pending.later.patient:
                self.later(pending.later)
        return number

    @property
    def speaking(self) -> bool:
        return bool(self._unfinished)

    def fall_silent(self) -> None:
        self._giving_way.clear()
        if self._unfinished:
            self._emit(Hush())
        self.cancel(Timer.NEXT)
        self.cancel(Timer.RECITAL)

    def later(self, step: Later) -> None:
        speech, delay = 0, step.delay
        if self._latest and not step.at_once:
            speech = self._latest.number
            if step.patient:
                delay += self._reading_seconds(self._latest.lines)
        due = None if speech in self._unfinished else self.now + delay
        self._timers[step.timer] = _Pending(step, speech, delay, due)

    def cancel(self, timer: Enum) -> None:
        self._timers.pop(timer, None)

    @property
    def timers(self) -> frozenset[Enum]:
        """Those that are set."""
        return frozenset(self._timers)

    def spoke(self, speech: int) -> None:
        self._unfinished.discard(speech)
        self._giving_way.pop(speech, None)
        for pending in self._timers.values():
            if pending.speech == speech and pending.due is None:
                pending.due = self.now + pending.delay

    @property
    def deadline(self) -> float | None:
        return min((pending.due for pending in self._timers.values() if pending.due is not None), default=None)

    def take_due(self) -> Later | None:
        due = self.deadline
        if due is None or due > self.now:
            return None
        timer = next(timer for timer, pending in self._timers.items() if pending.due == due)
        return self._timers.pop(timer).later
