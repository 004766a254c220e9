"""Changes a colour's action: for a Scambia card in play, or because the table will not do it."""

import math
from collections.abc import Callable

from gm.dialogue.table import Table, colour_name
from gm.dialogue.undo import CHORUS_SECONDS
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Colour, Intent, Swap, Veto
from gm.messages.line import Priority, line
from gm.rules.events import COLOURS, Swapped

VETO_SECONDS = 20.0  # later than this, "not this one" is about something else


class Swaps:
    def __init__(self, table: Table) -> None:
        self._table, self._floor = table, table.floor
        self._swapped: dict[str, tuple[int, float]] = {}  # each colour's last entry, and when it was last called
        self._announced: tuple[str | None, float] = (None, -math.inf)

    def announced_all(self) -> None:
        self._announced = None, self._floor.now

    def swap(self, colour: str | None) -> None:
        if colour is None:
            self._ask_colour(self.swap)
            return
        entry, called = self._swapped.get(colour, (0, -math.inf))
        stands = self._table.phase is Phase.READY or self._table.game.entry(entry)
        if stands and self._table.breath.end - called <= CHORUS_SECONDS:
            self._swapped[colour] = entry, self._table.breath.end
            self._floor.tick()
        else:
            self._change(colour)

    def veto(self, colour: str | None) -> None:
        last, when = self._announced
        if self._table.phase is not Phase.READY and self._floor.now - when > VETO_SECONDS:
            return
        if chosen := colour or last:
            self._change(chosen)
        else:
            self._ask_colour(self._change)

    def _change(self, colour: str) -> None:
        table = self._table
        action = table.draw(colour)
        if table.phase is Phase.READY:
            table.dealt = tuple((table.actions | {colour: action}).values())
        elif table.record(Swapped(colour, action)):
            return
        self._swapped[colour] = table.evening.revision, table.breath.end
        self._announced = colour, self._floor.now
        said = line("play.swap" if action else "play.own_swap", colour=colour_name(colour), action=action)
        self._floor.say(said, priority=Priority.SWAP)

    def _ask_colour(self, chosen: Callable[[str], None]) -> None:
        if self._floor.question and self._floor.question.answer is Answer.COLOUR:
            return

        def on_answer(intent: Intent) -> bool:
            if not isinstance(intent, Colour | Swap | Veto) or not intent.colour:
                return False
            chosen(intent.colour)
            return True

        choices = tuple(map(Colour, COLOURS))
        self._floor.ask(line("play.ask_colour"), answer=Answer.COLOUR, on_answer=on_answer, choices=choices)
