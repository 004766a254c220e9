"""The host of one evening: intents and the time go in, effects and a deadline come out."""

from collections.abc import Callable, Sequence

from gm.dialogue.answers import Answers, hints
from gm.dialogue.dealer import Dealer, actions_seen
from gm.dialogue.executor import Executor
from gm.dialogue.finale import Finale
from gm.dialogue.greeting import Greeting
from gm.dialogue.leaving import Leaving, postpone_sleep
from gm.dialogue.matches import Matches
from gm.dialogue.pauses import Pauses
from gm.dialogue.phases import Trigger
from gm.dialogue.preferences import Preferences
from gm.dialogue.rounds import Rounds
from gm.dialogue.routing import Handlers
from gm.dialogue.seating import Seating
from gm.dialogue.setup import Setup
from gm.dialogue.start import Start
from gm.dialogue.state import State
from gm.dialogue.steps import Accept, Happened, SetSeats
from gm.dialogue.swaps import Swaps
from gm.dialogue.teaching import Teaching
from gm.dialogue.undo import Undoing
from gm.dialogue.wishes import Wishes
from gm.messages.effects import Effect, Remember
from gm.messages.expectation import Expectation, Phase
from gm.messages.intents import Command, Intent, Veto
from gm.messages.line import line
from gm.messages.snapshot import Snapshot
from gm.messages.utterance import Span
from gm.rules.events import Player
from gm.rules.ledger import Evening

CHORUS_SECONDS = 1.5  # the same word again, sooner than this, is another voice and no new answer


class Host:
    """Every public method takes the time and returns the effects to carry out."""

    def __init__(self, setup: Setup, evening: Evening | None = None) -> None:
        evening = evening or Evening()
        self._dealer = Dealer(setup.decks, setup.seed, actions_seen(evening))
        self._defaults = Preferences(setup.talk, setup.own_cards, setup.actions)
        state = State(setup, evening, self._defaults, evening.table, evening.table, setup.taught)
        self._executor = Executor(state, self._subjects)
        self._last_spoken: tuple[Sequence[Intent], float] = (), 0.0
        self._remembered = Remember(setup.last_table, setup.taught, (), setup.last_wishes)

    def _subjects(self, current: Callable[[], State]) -> list[Handlers]:
        self._finale = Finale(current, self._dealer)
        plain = (Answers, Greeting, Leaving, Matches, Pauses, Rounds, Seating, Teaching, Undoing, Wishes)
        dealing = (Start(current, self._dealer), Swaps(current, self._dealer), self._finale)
        return [*(subject(current) for subject in plain), *dealing]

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
        names = frozenset(player.name for player in players)
        self._executor.run([SetSeats(players), Accept(names), Happened(Trigger.HURRIED, [line("play.go")])])
        return self._effects()

    def resume(self, now: float) -> list[Effect]:
        """Goes on with the saved evening without asking."""
        self._executor.set_time(now)
        self._executor.run([Happened(Trigger.SAVED_GAME_OPENED)])
        return self._effects()

    def hear(self, now: float, intents: Sequence[Intent], span: Span, question: int | None = None) -> list[Effect]:
        """`question` is the one that a screen was answering: if another is open by now, nothing happens."""
        self._executor.set_time(now, span)
        if question in (None, self.expectation.question) and not self._is_chorus(intents, span):
            for intent in intents:
                if not self._state.leaving:
                    self._executor.hear(intent)
        if intents:
            self._executor.run(postpone_sleep(self._state))
        return self._effects()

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
        if not state.question:
            return Expectation(state.phase, state.players)
        return Expectation(state.phase, state.players, state.question.answer, question=state.question.number)

    @property
    def snapshot(self) -> Snapshot:
        state = self._state
        return Snapshot(
            state.phase,
            state.evening,
            state.seated,
            tuple(state.actions.values()) if state.in_game or state.phase is Phase.READY else (),
            state.question,
            hints(state),
            self._finale.duel if state.phase is Phase.TIE else (),
            state.duo_record(state.names) if len(state.names) == 2 else 0,
        )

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
        self._executor.run_due()
        state, effects = self._state, list(self._executor.effects)
        self._executor.effects.clear()
        wishes = state.preferences.wishes_since(self._defaults) if state.in_game else self._remembered.wishes
        memory = Remember(state.evening.table or state.setup.last_table, state.taught, state.duo_lids(), wishes)
        if memory != self._remembered:
            self._remembered = memory
            effects.append(memory)
        return effects
