"""The host's side of the talk: its speeches, its one open question, and what it will do next by itself."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from gm.dialogue.steps import Ask, Later, Say, Steps, Timer
from gm.messages.effects import Asked, Effect, Hush
from gm.messages.line import Line, Priority, Speech
from gm.messages.snapshot import OpenQuestion

QUESTION_SECONDS = 10.0
TURN_SECONDS = 40.0  # in its place when the question's own length and a wake word must fit in too


@dataclass
class _Pending:
    """Its delay starts when a speech ends, however long the voice takes to get to it."""

    later: Later
    speech: int
    due: float | None


class Conversation:
    def __init__(self, turn_based: bool, emit: Callable[[Effect], None]) -> None:
        self._turn_based, self._emit = turn_based, emit
        self.now = 0.0
        self.question: OpenQuestion | None = None
        self.asked: Ask | None = None
        self.last_said: Sequence[Line] = ()
        self._displaced: Ask | None = None
        self._speeches = self._questions = 0
        self._unfinished: set[int] = set()
        self._said_once: set[Hashable] = set()
        self._timers: dict[Timer, _Pending] = {}

    def say(self, step: Say) -> None:
        if step.once is not None:
            if step.once in self._said_once:
                return
            self._said_once.add(step.once)
        self._speeches += 1
        self._unfinished.add(self._speeches)
        lines = tuple(step.lines)
        self._emit(Speech(self._speeches, lines, step.priority, step.brief, step.interrupts, step.droppable))
        if not step.droppable:
            self.last_said = lines if step.repeat is None else step.repeat or self.last_said

    def hush(self) -> None:
        if self._unfinished:
            self._emit(Hush())
        self.close_question()
        self.cancel(Timer.NEXT)
        self.cancel(Timer.RECITAL)

    def ask(self, step: Ask) -> None:
        standing = self.asked if self.asked and not self.asked.lapses else self._displaced
        self.close_question()
        self._displaced = standing if step.lapses else None
        self._questions += 1
        self.asked, self.question = step, OpenQuestion(self._questions, step.lines[-1], step.answer, step.choices)
        self._emit(Asked(step.lines[-1]))
        self.say(Say(step.lines, Priority.QUESTION if step.lapses else Priority.CONFIRMATION))
        if step.lapses:
            self.later(Later(self.settle, TURN_SECONDS if self._turn_based else QUESTION_SECONDS, Timer.QUESTION))

    def settle(self) -> Steps:
        """Closes the question. One that never lapses comes back after one that was put in between."""
        displaced = self._displaced
        self.close_question()
        if displaced:
            yield replace(displaced, lines=displaced.lines[-1:])

    def close_question(self) -> None:
        self.question = self.asked = self._displaced = None
        self.cancel(Timer.QUESTION)

    def later(self, step: Later) -> None:
        due = None if self._speeches in self._unfinished else self.now + step.delay
        self._timers[step.timer] = _Pending(step, self._speeches, due)

    def cancel(self, timer: Timer) -> None:
        self._timers.pop(timer, None)

    def spoke(self, speech: int) -> None:
        self._unfinished.discard(speech)
        for pending in self._timers.values():
            if pending.speech == speech and pending.due is None:
                pending.due = self.now + pending.later.delay

    @property
    def deadline(self) -> float | None:
        return min((pending.due for pending in self._timers.values() if pending.due is not None), default=None)

    def take_due(self) -> Later | None:
        due = self.deadline
        if due is None or due > self.now:
            return None
        timer = next(timer for timer, pending in self._timers.items() if pending.due == due)
        return self._timers.pop(timer).later
