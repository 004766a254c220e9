"""Feeds the host, and carries out what it asks for, in order: first the disk, then the screens, then the voice."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.loop.announcer import Announcer
from gm.loop.captions import Captions
from gm.loop.opening import EveningPlan, Opening, new_host
from gm.loop.screens import Screens
from gm.messages.effects import (
    Adjust,
    Asked,
    Continued,
    Effect,
    Farewell,
    Hush,
    KeepChoices,
    NewEvening,
    Recorded,
    Remember,
    SetPhones,
)
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Intent, Remark, is_answer
from gm.messages.line import Line, Priority, Speech
from gm.messages.utterance import Receipt, Span
from gm.problem import Problem
from gm.rules.events import Joined, Renamed, Seated, Started, Substituted
from gm.ui import report


class Session:
    """The runner sets `now` before each call."""

    def __init__(self, book: Phrasebook, plan: EveningPlan, screens: Screens) -> None:
        self.book, self.screens, self._plan = book, screens, plan
        self.now = 0.0
        self.over = False
        self.reply: tuple[Line, ...] = ()
        """What the host said to the last order from a screen."""
        self.on_expectation: Callable[[Expectation], None] = lambda expectation: None
        self.on_speaking: Callable[[str, float, float], None] = lambda text, start, end: None
        self.on_silent: Callable[[float], None] = lambda at: None
        self.on_phones: Callable[[bool], None] = lambda connected: None
        self.loudness: Callable[[float, float], Sequence[float]] = lambda start, end: ()
        self.may_hear_a_call: Callable[[], bool] = lambda: False
        """These two are as in `Setup`. Whatever feeds audio sets them."""
        self.announcer = Announcer(book, plan.settings, plan.setup.seed, self._speech_started, self._speech_done)
        self._understanding = Understanding(book)
        self._todo: deque[Effect] = deque()
        self._working = False
        self._phase: Phase | None = None
        self._expected: Expectation | None = None
        self._captions = Captions(screens)
        self._saying: Speech | None = None
        self._early: list[Problem] | None = []  # problems found before there is a voice to tell them
        self._load(plan.opening)

    def _load(self, opening: Opening) -> None:
        self._storage = self._plan.storage(self.notice)
        self.host = new_host(
            self._plan, opening, self._storage, self.notice, self.announcer, self._loudness, self._may_hear_a_call
        )
        self.announcer.adjust(Adjust(self.host.choices.volume, self.host.choices.speed))
        self.announcer.avoid(self._storage.remarks)

    def _loudness(self, start: float, end: float) -> Sequence[float]:
        return self.loudness(start, end)

    def _may_hear_a_call(self) -> bool:
        return self.may_hear_a_call()

    def begin(self) -> None:
        plan, early, self._early = self._plan, self._early, None
        for problem in early or ():
            self.notice(problem)
        if plan.opening is Opening.START:
            self._carry_out(self.host.start(self.now, plan.players))
        elif plan.opening is Opening.RESUME:
            self._carry_out(self.host.resume(self.now))
        else:
            self._carry_out(self.host.open(self.now, plan.players, asleep=plan.setup.sleeps))

    def typed(self, text: str, addressed: bool = False) -> None:
        """`addressed` is for words that are known to be meant for the host, such as those after a wake word."""
        expectation = self.host.expectation
        if addressed:
            expectation = replace(expectation, attentive=True)
        intents = self._understanding.read(text, expectation)
        if addressed and Remark.ADDRESSED not in intents:
            intents = (*(intents or [Remark.NOT_UNDERSTOOD]), Remark.ADDRESSED)
        self.heard(text, intents, Span(self.now, self.now), why=repr(intents), typed=True)

    def heard(
        self,
        text: str,
        intents: Sequence[Intent],
        span: Span,
        why: str,
        typed: bool = False,
        question: int | None = None,
    ) -> None:
        """`question` is `Expectation.question` as it was when the words were said."""
        if question is not None and question != self.host.expectation.question:
            intents = [intent for intent in intents if not is_answer(intent)]
        understood = any(intent not in (Remark.NOT_UNDERSTOOD, Remark.ADDRESSED) for intent in intents)
        # What a sleeping speaker overhears is nobody's business, and under systemd it would end up in a log.
        if understood or typed or self._phase is not Phase.ASLEEP:
            self.tell({"type": "heard", "text": text, "understood": understood, "typed": typed, "why": why})
        if intents:
            self.screens.sense(heard=text)
        self._carry_out(self.host.hear(self.now, intents, span))

    def submit(self, intent: Intent, question: int | None = None) -> Receipt:
        """An order from a screen. If it answers a `question` that has gone, nothing happens."""
        effects = self.host.hear(self.now, (intent,), Span(self.now, self.now), question)
        receipt, self.reply = self.host.receipt, self.host.reply
        self._carry_out(effects)
        return receipt

    def tick(self) -> None:
        self._carry_out(self.host.tick(self.now))

    def notice(self, problem: Problem, *, aloud: bool = True, passing: bool = False) -> None:
        """Something is wrong, and the game goes on. It stays on the board until a `passing` one clears it."""
        if self._early is not None and aloud:
            self._early.append(problem)
            return
        text = self.book.explain(problem)
        self.tell({"type": "notice", "key": problem.key, "text": text})
        self.screens.sense(notice="" if passing else text)
        if aloud and self._phase is not Phase.ASLEEP:
            self._carry_out([Speech(0, (Line(problem.key, problem.details),), Priority.QUESTION)])

    def tell(self, what: report.Report) -> None:
        self.screens.report(self.now, what)

    def close(self) -> None:
        self._storage.close()

    def _carry_out(self, effects: Iterable[Effect]) -> None:
        """A silent voice answers from inside this call, so its effects wait their turn."""
        self._todo += effects
        if self._working:
            return
        self._working = True
        try:
            while self._todo:
                self._do(self._todo.popleft())
        finally:
            self._working = False
        self._refresh()

    def _do(self, effect: Effect) -> None:
        match effect:
            case Recorded(event=event):
                self._storage.record(event)
                for what in report.reports(effect, self.host.evening.game):
                    self.tell(what)
                if isinstance(event, Seated | Started | Joined | Renamed | Substituted):
                    self.announcer.rehearse(self.host.expectation.players)
            case Continued(game):
                self.tell(report.resumed(game))
                self.announcer.rehearse(self.host.expectation.players)
            case Speech():
                self.announcer.pronounce((*self.host.expectation.players, *self.host.evening.table))
                self.announcer.say(effect)
            case Asked(question):
                self.tell({"type": "ask", "key": question.key, "text": self.book.render(question)})
            case NewEvening():
                self._storage.switch()
            case Hush():
                self.announcer.hush()
            case Adjust():
                self.announcer.adjust(effect)
            case KeepChoices(choices, keys):
                self._storage.keep_choices(self._plan.sources.to_keep(choices, keys))
            case SetPhones(connected):
                self.on_phones(connected)
            case Remember():
                self._storage.remember(effect)
            case Farewell() if self._plan.setup.sleeps:
                self._storage.close()
                self._plan = self._plan.for_next_evening()
                self._load(Opening.GREET)
                self._todo += self.host.open(self.now, self._plan.players, asleep=True)
            case Farewell():
                self.over = True

    def _refresh(self) -> None:
        expectation = self.host.expectation
        if expectation.phase is not self._phase:
            self._phase = expectation.phase
            self.tell({"type": "phase", "phase": self._phase})
        if expectation != self._expected or (self._expected and expectation.question != self._expected.question):
            self._expected = expectation
            self.on_expectation(expectation)
        self._captions.refresh(self.now)
        self.screens.show(lambda: self.host.snapshot)

    def _speech_started(self, speech: Speech, text: str, seconds: float) -> None:
        self._captions.started(self.now, speech, text)
        if text:
            self._saying = speech
            self.on_speaking(text, self.now, self.now + seconds)

    def _speech_done(self, speech: Speech) -> None:
        self._captions.finished(speech)
        if speech is self._saying:  # others end unsaid, while this one goes on
            self.on_silent(self.now)
        self._carry_out(self.host.spoke(self.now, speech.number))
