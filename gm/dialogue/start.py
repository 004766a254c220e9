"""Between the names and the countdown: deals the actions and waits until the table is ready."""

from collections.abc import Callable

from gm.dialogue.swaps import Swaps
from gm.dialogue.table import Table
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Command, Guess, Intent, Swap, Veto
from gm.messages.line import Line, as_is, line
from gm.rules.events import COLOURS, Seated, Started
from gm.rules.games import piles


def tokens_line(players: int) -> Line:
    bene, male = piles(players)
    return line("start.tokens" if male else "start.tokens_duo", bene=bene, male=male)


class Start:
    def __init__(self, table: Table, swaps: Swaps) -> None:
        self._table, self._floor, self._swaps = table, table.floor, swaps
        self._reminded = False

    def deal(self) -> None:
        """Deals once for a game, however often the table changes before it starts."""
        table = self._table
        table.phase = Phase.READY
        if table.dealt:
            return
        # With a seed the deal must not depend on what this house has played before.
        first = not table.evening.games and (not table.setup.last_table or table.setup.seed is not None)
        table.dealt = tuple(table.evening.game.actions.values()) if table.evening.game else ()
        starters = first and not table.own_cards
        table.dealt = tuple(table.dealer.starter(c, table.action_set) if starters else table.draw(c) for c in COLOURS)
        self._swaps.announced_all()

    def invite(self, *opening: Line) -> None:
        self.deal()
        self._reminded = False
        self._floor.say(*opening, *self._table.action_lines(), line("start.waiting"))

    def at_once(self, go: Line, *opening: Line) -> None:
        self.deal()
        self.go(*map(as_is, opening), *self._table.action_recital(), as_is(go))

    def go(self, *recital: Callable[[], Line]) -> None:
        table = self._table
        if table.seats != table.evening.table:
            table.record(Seated(table.seats))
        table.record(Started(table.names, table.dealt))
        table.phase, table.taught, table.dealt = Phase.PLAYING, True, ()
        self._floor.close_question()
        self._swaps.announced_all()
        self._floor.recite(recital)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command.READY | Command.RESUME:
                self.go(as_is(line("play.countdown")))
            case Call() | Guess() if not self._reminded:
                self._reminded = True
                self._floor.say(line("start.not_yet"))
            case Swap(colour):
                self._swaps.swap(colour)
            case Veto(colour):
                self._swaps.veto(colour)
