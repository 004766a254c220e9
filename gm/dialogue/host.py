"""The host of one evening: intents and the time go in, effects and a deadline come out."""

from collections.abc import Sequence
from dataclasses import replace

import gm.dialogue
from gm.dialogue.core.dealer import Dealer, actions_seen
from gm.dialogue.core.executor import Executor
from gm.dialogue.core.phases import Trigger
from gm.dialogue.core.preferences import Dial, Preferences
from gm.dialogue.core.routing import subjects_in
from gm.dialogue.core.setup import Setup
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Cancel, Do, Happened, SetSeats, Timer
from gm.dialogue.ending.leaving import postpone_sleep
from gm.dialogue.extras.themes import themed_decks
from gm.dialogue.questions.attention import Attention
from gm.dialogue.seating.greeting import Greeting
from gm.dialogue.showing import family_rows, snapshot_of
from gm.messages.choices import Choices
from gm.messages.effects import Effect, Remember
from gm.messages.expectation import Answer, Expectation, Phase
from gm.messages.intents import Command, Intent, Names, Remark, Unsure, Veto
from gm.messages.line import Line, Speech, line
from gm.messages.risk import Risk
from gm.messages.snapshot import Snapshot
from gm.messages.utterance import Receipt, Span
from gm.rules.events import Player
from gm.rules.ledger import Evening

CHORUS_SECONDS = 1.5  # the same word again, sooner than this, is another voice and no new answer
SUBJECTS = subjects_in(gm.dialogue)
_RECEIPTS = (Receipt.DONE, Receipt.ASKED, Receipt.REFUSED, Receipt.STALE, Receipt.ALREADY)  # the first that applies


class Host:
    """Every public method takes the time and returns the effects to carry out."""

    def __init__(self, setup: Setup, evening: Evening | None = None) -> None:
        evening = evening or Evening()
        dealer = Dealer(setup.decks, setup.seed, actions_seen(evening), lambda: themed_decks(self._state))
        dials = Dial("volume", setup.volume), Dial("speed", setup.speed)
        preferences = Preferences(setup.talk, setup.own_cards, setup.actions, *dials)
        self._executor = Executor(State(setup, dealer, evening, preferences, evening.table, setup.taught), SUBJECTS)
        self.routes = self._executor.routes
        self._attention = self.routes.subject(Attention)
        self.receipt = Receipt.IGNORED
        """What came of the last thing that it heard."""
        self.reply: tuple[Line, ...] = ()
        """What it said to that."""
        self._moment: object = None  # what the table was last being silent about
        self._nudges = True
        self._last_spoken: tuple[Sequence[Intent], float] = (), 0.0
        self._remembered = Remember(setup.last_table, setup.taught)

    def open(self, now: float, players: tuple[Player, ...] = (), *, asleep: bool = False) -> list[Effect]:
        """Greets the table, now or when it is woken."""
        self._executor.set_time(now)
        self._executor.give(players)
        if not asleep:
            self._executor.hear(Command.WAKE)
            self._executor.run(postpone_sleep(self._state))
        return self._effects()

    def start(self, now: float, players: tuple[Player, ...]) -> list[Effect]:
        """A new game at once, with no introduction."""
        self._executor.set_time(now)
        self._executor.run(self.routes.subject(Greeting).join_tonight())
        self._executor.run([SetSeats(players), Happened(Trigger.HURRIED, [line("play.go")])])
        return self._effects()

    def resume(self, now: float) -> list[Effect]:
        """Goes on with the saved evening without asking."""
        self._executor.set_time(now)
        self._executor.run([Happened(Trigger.SAVED_GAME_OPENED)])
        return self._effects()

    def hear(self, now: float, intents: Sequence[Intent], span: Span, question: int | None = None) -> list[Effect]:
        """`question` is the one that a screen was answering: if another is open by now, nothing happens."""
        executor = self._executor
        executor.set_time(now)
        executor.run_due()
        executor.set_utterance(span, Remark.ADDRESSED in intents, tapped=question is not None)
        executor.receipts.clear()
        begin = len(executor.effects)
        if question is not None:  # a button leaves no doubt about what it answers
            executor.set_talked_over(False)
        elif not intents or Remark.NOT_UNDERSTOOD in intents:
            executor.set_talked_over(True)
        if question not in (None, self.expectation.question):
            executor.receipts.add(Receipt.STALE)
        elif self._is_chorus(intents, span):
            executor.receipts.add(Receipt.ALREADY)
        elif intents:
            self._answer(intents, begin)
        speeches = [effect for effect in executor.effects[begin:] if isinstance(effect, Speech)]
        self.reply = tuple(said for speech in speeches for said in speech.lines)
        otherwise = Receipt.DONE if speeches else Receipt.IGNORED
        self.receipt = next((receipt for receipt in _RECEIPTS if receipt in executor.receipts), otherwise)
        if self.receipt is not Receipt.IGNORED:
            self._moment = None
            executor.run(postpone_sleep(self._state))
        return self._effects()

    def _answer(self, intents: Sequence[Intent], begin: int) -> None:
        executor = self._executor
        meant: list[Intent] = [intent for intent in intents if intent is not Remark.ADDRESSED] or [Remark.ADDRESSED]
        for intent in meant:
            if not self._state.leaving:
                executor.hear(intent)
        executor.run_due()
        state = self._state
        if (
            executor.receipts - {Receipt.STALE}
            or executor.effects[begin:]
            or state.leaving
            or state.phase is Phase.ASLEEP
        ):
            return
        is_table_talk = isinstance(meant[-1], Names | Remark) or (state.in_game and meant[-1] is Command.NO)
        may_be_for_it = not executor.receipts and not is_table_talk
        if state.question and any(isinstance(intent, Unsure) or intent is Remark.HALF_HEARD for intent in meant):
            executor.run([Do.ASK_AGAIN])
        elif state.question and state.question.answer is Answer.YES_NO and meant == [Command.OKAY]:
            executor.run(self._attention.missed(line("attention.needs_clear_yes")))
        elif state.addressed or may_be_for_it:
            executor.run(self._attention.missed(line("attention.not_now")))

    def stop_nudging(self) -> None:
        """Nobody is left to answer."""
        self._nudges = False
        self._executor.run([Cancel(Timer.SILENCE)])

    def spoke(self, now: float, speech: int) -> list[Effect]:
        self._executor.set_time(now)
        self._executor.conversation.spoke(speech)
        return self._effects()

    def tick(self, now: float) -> list[Effect]:
        self._executor.set_time(now)
        return self._effects()

    @property
    def deadline(self) -> float | None:
        return self._executor.conversation.deadline

    @property
    def expectation(self) -> Expectation:
        state = self._state
        newcomers = state.question.newcomers if state.question else ()
        return Expectation(
            state.phase,
            (*state.players, *(Player(name) for name in newcomers if name not in state.names)),
            state.question.answer if state.question else None,
            state.attentive,
            Timer.DISPUTE in state.timers,
            state.preferences.own_cards,
            state.question.number if state.question else None,
            state.question.yes_risk if state.question else Risk.ASKS,
        )

    @property
    def choices(self) -> Choices:
        return self._state.preferences.choices

    @property
    def evening(self) -> Evening:
        return self._state.evening

    @property
    def brief_snapshot(self) -> Snapshot:
        """Without the family's record, which takes reading every saved evening."""
        snapshot = snapshot_of(self._state)
        for subject in self.routes.subjects:
            snapshot = subject.shown(snapshot)
        return snapshot

    @property
    def snapshot(self) -> Snapshot:
        return replace(self.brief_snapshot, family=family_rows(self._state))

    @property
    def _state(self) -> State:
        return self._executor.state

    def _is_chorus(self, intents: Sequence[Intent], span: Span) -> bool:
        """Typing and tapping take no time, and have no chorus."""
        if not intents or span.start == span.end:
            return False
        (before, ended), self._last_spoken = self._last_spoken, (intents, span.end)
        return before == intents and isinstance(intents[0], Command | Veto) and span.start - ended < CHORUS_SECONDS

    def _effects(self) -> list[Effect]:
        executor = self._executor
        executor.run_due()
        state = self._state
        if self._nudges and self._moment != (state.phase, state.question):
            self._moment = state.phase, state.question
            executor.run(self._attention.wait_for_silence())
        effects = list(executor.effects)
        executor.effects.clear()
        if effects and (memory := _memory(state, self._remembered)) != self._remembered:
            self._remembered = memory
            effects.append(memory)
        return effects


def _memory(state: State, before: Remember) -> Remember:
    """Names count as the table from the moment that they are confirmed, which is before the ledger has them."""
    undecided = state.phase in (Phase.ASLEEP, Phase.SEATING)
    return Remember(before.table if undecided else state.seats or before.table, state.taught)
