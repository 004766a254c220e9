"""Between the names and the countdown: deals the actions and waits until the table is ready."""

import math
from collections.abc import Callable

from gm.dialogue.core.describing import action_lines
from gm.dialogue.core.phases import Moment, Trigger
from gm.dialogue.core.routing import Handlers, after, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Accept, Do, Handle, Happened, Reached, Record, SetDeal, Steps, recite, refuse, say
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Guess, NoMatch
from gm.messages.line import Line, line
from gm.rules.events import COLOURS, Dealt, Seated, Started

PRACTICE_SECONDS = 10.0  # after the lesson's practice call, in which the partner may say it too


class Start(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._reminded = False
        self._practised_at = -math.inf
        self._first_game = not self.state.evening.games  # of this run

    @after(Trigger.TABLE_READY)
    def invite(self, *opening: Line) -> Steps:
        yield from self._deal()
        yield from self._record_table()
        if self.state.dealt != self.state.evening.dealt:
            yield Record(Dealt(self.state.dealt))
        self._reminded = False
        if isinstance(self.state.heard, Call | Guess | NoMatch):
            self._practised_at = self.state.heard_at
        yield say(*opening, *action_lines(self.state), line("start.waiting"))
        yield Reached(Moment.INVITED)

    @after(Trigger.HURRIED)
    def at_once(self, *lines: Line) -> Steps:
        """The actions are said before the last of the lines, with the game already on."""
        yield from self._deal()
        yield from self._start()
        yield Reached(Moment.INVITED)
        yield recite(lambda: [*lines[:-1], *action_lines(self.state), lines[-1]])

    @handles(Command.READY, Command.RESUME, during=[Phase.READY])
    def go(self, _: Command) -> Steps:
        yield Do.FALL_SILENT
        yield from self._start()
        yield recite(lambda: [line("play.countdown")])

    @handles(Call, Guess, during=[Phase.READY])
    def already_playing(self, said: Call | Guess) -> Steps:
        """A table that makes a whole call has started by itself."""
        state = self.state
        if state.now - self._practised_at <= PRACTICE_SECONDS:
            yield Do.TICK
        elif len(state.seats) == 2 or (isinstance(said, Call) and len(said.players) == 2):
            yield Do.FALL_SILENT
            yield from self._start()
            yield Handle(said)
        elif not self._reminded:
            self._reminded = True
            yield refuse(line("start.not_yet"))

    def _deal(self) -> Steps:
        """Deals once for a game, however often the table changes before it starts."""
        state = self.state
        if state.dealt:
            return
        # With a seed the deal must not depend on what this house has played before.
        seeded = state.setup.seed is not None and (self._first_game or not state.evening.games)
        first = seeded or not (state.evening.games or state.setup.last_table)
        wanted = state.preferences.actions
        showing = state.evening.game.actions if state.evening.game else {}
        if state.preferences.own_cards:
            yield SetDeal(("",) * len(COLOURS))
        elif first:
            yield SetDeal(tuple(state.dealer.starter(colour, wanted) for colour in COLOURS))
        else:
            yield SetDeal(tuple(state.dealer.draw(colour, wanted, showing.get(colour, "")) for colour in COLOURS))

    def _record_table(self) -> Steps:
        if self.state.seats != self.state.evening.table:
            yield Record(Seated(self.state.seats))

    def _start(self) -> Steps:
        state = self.state
        yield from self._record_table()
        self._first_game = False
        yield Record(Started(state.seated, state.dealt))
        yield Happened(Trigger.STARTED)
        yield SetDeal(())
        yield Accept(frozenset(state.seated))
        yield Do.MARK_TAUGHT
        yield Do.CLOSE_QUESTION
