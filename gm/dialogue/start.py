"""Between the names and the countdown: deals the actions and waits until the table is ready."""

from collections.abc import Callable

from gm.dialogue.expectation import Phase
from gm.dialogue.intents import Command, Intent, Swap, Veto
from gm.dialogue.line import Line, as_is, line
from gm.dialogue.swaps import Swaps
from gm.dialogue.table import Table
from gm.rules.events import COLOURS, Seated, Started
from gm.rules.games import piles


def tokens_line(players: int) -> Line:
    bene, male = piles(players)
    return line("start.tokens" if male else "start.tokens_duo", bene=bene, male=male)


class Start:
    def __init__(self, table: Table, swaps: Swaps) -> None:
        self._table, self._floor, self._swaps = table, table.floor, swaps

    def deal(self) -> None:
        table = self._table
        # With a seed the deal must not depend on what this house has played before.
        first = not table.evening.games and (not table.setup.last_table or table.setup.seed is not None)
        table.phase, table.dealt = Phase.READY, tuple(table.evening.game.actions.values()) if table.evening.game else ()
        starters = first and not table.own_cards
        table.dealt = tuple(table.dealer.starter(c, table.action_set) if starters else table.draw(c) for c in COLOURS)
        self._swaps.announced_all()

    def invite(self, *opening: Line) -> None:
        self.deal()
        self._floor.say(*opening, *self._table.action_lines(), line("start.waiting"))

    def at_once(self, go: Line) -> None:
        self.deal()
        self.go(*self._table.action_recital(), as_is(go))

    def go(self, *recital: Callable[[], Line]) -> None:
        table = self._table
        if table.seats != table.evening.table:
            table.record(Seated(table.seats))
        table.record(Started(table.names, table.dealt))
        table.phase, table.taught = Phase.PLAYING, True
        self._floor.close_question()
        self._swaps.announced_all()
        self._floor.recite(recital)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command.READY | Command.RESUME:
                self.go(as_is(line("play.countdown")))
            case Swap(colour):
                self._swaps.swap(colour)
            case Veto(colour):
                self._swaps.veto(colour)
