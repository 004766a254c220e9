"""Who has the floor: the host's speeches, its one open question, and what it will do next by itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gm.messages.effects import Asked, Effect, Hush
from gm.messages.expectation import Answer
from gm.messages.intents import Command, Intent
from gm.messages.line import Line, Priority, Speech, line
from gm.messages.snapshot import OpenQuestion

QUESTION_SECONDS = 10.0
TURN_SECONDS = 40.0  # in its place when the question's own length and a wake word must fit in too
YES_NO = (Command.YES, Command.NO)
Step = Callable[[], None]


@dataclass
class Timer:
    """Starts when a speech ends, however long the voice takes to get to it."""

    speech: int
    delay: float
    step: Step
    due: float | None = None


class Floor:
    def __init__(self, turn_based: bool) -> None:
        self._turn_based = turn_based
        self.now = 0.0
        self.effects: list[Effect] = []
        self.question: OpenQuestion | None = None
        self.last_said: tuple[Line, ...] = ()
        self._on_answer: Callable[[Intent], bool] = lambda intent: False
        self._displaced: tuple[OpenQuestion, Callable[[Intent], bool]] | None = None
        self._speeches = self._questions = 0
        self._unfinished: set[int] = set()
        self._timers: dict[str, Timer] = {}

    def say(
        self,
        *lines: Line,
        priority: Priority = Priority.CONFIRMATION,
        brief: Line | None = None,
        interrupts: bool = False,
        droppable: bool = False,
    ) -> None:
        self._speeches += 1
        self._unfinished.add(self._speeches)
        self.effects.append(Speech(self._speeches, lines, priority, brief, interrupts, droppable))
        if not droppable:
            self.last_said = lines

    def recite(self, makers: Sequence[Callable[[], Line]]) -> None:
        """Says lines one at a time, so that confirmations can come between them and a pause can stop them."""

        def step(index: int) -> None:
            self.say(makers[index](), priority=Priority.COMMENTARY)
            self.last_said = tuple(make() for make in makers)
            if makers[index + 1 :]:
                self.then(lambda: step(index + 1), name="recital")

        self.then(lambda: step(0), name="recital")

    def tick(self) -> None:
        """Heard, and already counted."""
        self.say(line("play.tick"), priority=Priority.COMMENTARY, droppable=True)

    def hush(self) -> None:
        """Drops the speeches, the question and the next step: the evening has moved on."""
        if self._unfinished:
            self.effects.append(Hush())
        self.close_question()
        self.cancel("next")
        self.cancel("recital")

    def then(self, step: Step, delay: float = 0.0, name: str = "next") -> None:
        """Does `step` once the last speech has ended and `delay` has passed, instead of that name's earlier step."""
        due = None if self._speeches in self._unfinished else self.now + delay
        self._timers[name] = Timer(self._speeches, delay, step, due)

    def go_on(self, step: Step, delay: float) -> None:
        """The next thing to say, after a pause. A host that can only answer says it at once."""
        self.then(step, 0.0 if self._turn_based else delay)

    def cancel(self, name: str) -> None:
        self._timers.pop(name, None)

    def ask(
        self,
        *lines: Line,
        answer: Answer,
        on_answer: Callable[[Intent], bool],
        choices: tuple[Intent, ...] = (),
        lapses: bool = True,
    ) -> None:
        """The last line is the question. `on_answer` tells whether an intent answered it."""
        standing = (self.question, self._on_answer) if self.question and "question" not in self._timers else None
        displaced = (standing or self._displaced) if lapses else None
        self.close_question()
        self._displaced = displaced
        self._questions += 1
        self.question, self._on_answer = OpenQuestion(self._questions, lines[-1], answer, choices), on_answer
        self.effects.append(Asked(lines[-1]))
        self.say(*lines, priority=Priority.QUESTION if lapses else Priority.CONFIRMATION)
        if lapses:
            self.then(self._settle_question, TURN_SECONDS if self._turn_based else QUESTION_SECONDS, name="question")

    def confirm(self, *lines: Line, yes: Step, no: Step, lapses: bool = True, clear: bool = False) -> None:
        """A yes-or-no question. If it must be `clear`, a mere "okay" is no yes."""

        def on_answer(intent: Intent) -> bool:
            agreed = intent is Command.YES or (intent is Command.OKAY and not clear)
            if not agreed and intent is not Command.NO:
                return False
            (yes if agreed else no)()
            return True

        self.ask(*lines, answer=Answer.YES_NO, on_answer=on_answer, choices=YES_NO, lapses=lapses)

    def answers(self, intent: Intent) -> bool:
        asked = self.question
        answered = asked is not None and self._on_answer(intent)
        if answered and self.question is asked:
            self._settle_question()
        return answered

    def _settle_question(self) -> None:
        """A question that never lapses comes back after one that was put in between."""
        displaced = self._displaced
        self.close_question()
        if displaced:
            asked, on_answer = displaced
            self.ask(asked.line, answer=asked.answer, on_answer=on_answer, choices=asked.choices, lapses=False)

    def close_question(self) -> None:
        self.question = self._displaced = None
        self.cancel("question")

    def spoke(self, speech: int) -> None:
        self._unfinished.discard(speech)
        for timer in self._timers.values():
            if timer.speech == speech and timer.due is None:
                timer.due = self.now + timer.delay

    @property
    def deadline(self) -> float | None:
        return min((timer.due for timer in self._timers.values() if timer.due is not None), default=None)

    def run_due(self) -> None:
        while (due := self.deadline) is not None and due <= self.now:
            name = next(name for name, timer in self._timers.items() if timer.due == due)
            self._timers.pop(name).step()
