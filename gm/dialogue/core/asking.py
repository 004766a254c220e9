"""The one open question, and those that wait behind it.

A question that lapses is repeated once, and then dropped aloud. One about a call waits for its turn. A question that
is pushed aside by another comes back afterwards, if it is about a call, has a topic or never lapses.
"""

from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.conversation import Conversation
from gm.dialogue.core.steps import Ask, Later, Say, Steps, Timer, listen
from gm.messages.effects import Asked, Effect
from gm.messages.expectation import Answer
from gm.messages.line import Priority, line
from gm.messages.snapshot import OpenQuestion

WAIT_SECONDS = 6.0  # before the reminder, and again after it
TURN_SECONDS = 40.0  # for a host that can only answer: the question's own length and a wake word must fit in
MAX_WAITING = 4
MAX_EXTENSIONS = 3  # so that noise which sounds like an answer cannot keep a question open


class Questions:
    def __init__(self, conversation: Conversation, emit: Callable[[Effect], None], turn_based: bool) -> None:
        self._conversation, self._emit, self._turn_based = conversation, emit, turn_based
        self.open: OpenQuestion | None = None
        self.asked: Ask | None = None
        self._waiting: list[Ask] = []
        self._count = 0
        self._repeated = False
        self._extensions = 0
        self.talked_over = False
        """Other talk has been heard since the open question was last said."""

    def ask(self, step: Ask) -> Steps:
        current = self.asked if self.asked and self.asked.needed() else None
        if current and current.lapses and step.queues:
            if len(self._waiting) >= MAX_WAITING:
                return step.on_lapse()
            self._waiting.append(step)
            reminder = Say([line("host.one_at_a_time"), current.reminder], Priority.QUESTION)
            return [
                reminder,
                Later(self._lapse, TURN_SECONDS if self._turn_based else 2 * WAIT_SECONDS, Timer.QUESTION),
            ]
        if not step.lapses:
            self._waiting.clear()
        elif current and (current.queues or current.topic or not current.lapses):
            self._waiting.insert(0, current)
        if step.topic:
            self._waiting = [other for other in self._waiting if other.topic != step.topic]
        self._put(step)
        return ()

    def ask_next(self) -> None:
        while self._waiting and not self.asked:
            step = self._waiting.pop(0)
            if step.needed():
                self._put(step if step.topic else replace(step, lines=[step.reminder]))

    def settle(self) -> None:
        self.open = self.asked = None
        self._conversation.cancel(Timer.QUESTION)
        self._conversation.cancel(Timer.ATTENTION)

    def close(self) -> None:
        """Only the questions about calls, and those with a topic, go on waiting."""
        self.settle()
        self._waiting = [step for step in self._waiting if step.queues or step.topic]

    def clear(self) -> list[Ask]:
        """Closes them all, and gives those that were still needed."""
        steps = [step for step in (self.asked, *self._waiting) if step and step.needed()]
        self.settle()
        self._waiting.clear()
        return steps

    def repeat(self) -> Steps:
        if self.asked:
            self._repeated, self.talked_over = True, False
            yield Say([self.asked.reminder], Priority.QUESTION, repeat=())

    def ask_again(self) -> None:
        if not (asked := self.asked):
            return
        lines = [line("attention.unclear"), asked.reminder]
        if asked.answer is Answer.YES_NO and not self.talked_over:
            lines = [line("attention.unclear_yes_no")]
        self.talked_over = False
        self._conversation.say(Say(lines, Priority.QUESTION, repeat=()))
        self._conversation.later(listen())
        if self._extensions < MAX_EXTENSIONS:
            self._extensions += 1
            self._start_waiting(asked)

    def _put(self, step: Ask) -> None:
        self.settle()
        self._count += 1
        self._repeated, self.talked_over, self._extensions = False, False, 0
        *reason, question = step.lines
        self.asked = step
        self.open = OpenQuestion(
            self._count, question, step.answer, step.choices, tuple(reason), step.yes_risk, step.newcomers
        )
        self._emit(Asked(question))
        self._conversation.say(Say(step.lines, Priority.QUESTION if step.lapses else Priority.CONFIRMATION))
        self._conversation.later(listen())
        self._start_waiting(step)

    def _start_waiting(self, step: Ask) -> None:
        if step.lapses and self._turn_based:
            self._conversation.later(Later(self._lapse, TURN_SECONDS, Timer.QUESTION))
        elif step.lapses:
            self._conversation.later(Later(self._remind, WAIT_SECONDS, Timer.QUESTION))

    def _remind(self) -> Steps:
        if self.asked and self.asked.needed() and not self._repeated:
            yield from self.repeat()
        yield Later(self._lapse, WAIT_SECONDS, Timer.QUESTION)

    def _lapse(self) -> Steps:
        asked = self.asked
        self.settle()
        return asked.on_lapse() if asked and asked.needed() else ()
