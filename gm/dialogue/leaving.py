"""The end of an evening: a goodbye that was asked for, or a smart speaker whose table has gone."""

from gm.dialogue.table import Table
from gm.messages.effects import Farewell
from gm.messages.expectation import Phase
from gm.messages.line import line

IDLE_SECONDS = 30 * 60.0
IDLE_AFTER_FINALE_SECONDS = 10 * 60.0


class Leaving:
    def __init__(self, table: Table) -> None:
        self._table, self._floor = table, table.floor
        self.begun = False

    def postpone(self) -> None:
        """The table is still there."""
        table = self._table
        if table.setup.sleeps and table.phase is not Phase.ASLEEP and not self.begun:
            over = table.in_game and not table.evening.unfinished
            self._floor.then(self._leave, IDLE_AFTER_FINALE_SECONDS if over else IDLE_SECONDS, name="idle")

    def say_goodbye(self) -> None:
        self._floor.hush()
        self._floor.say(line("host.farewell_saved" if self._table.evening.unfinished else "host.farewell"))
        self.begun = True
        self._floor.then(self._leave, name="idle")

    def _leave(self) -> None:
        self._floor.hush()
        self._floor.effects.append(Farewell())
