"""Takes entries back, and says what they were."""

import math
from collections.abc import Callable

from gm.dialogue.table import Table, colour_name, outcome_name
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Command, Undo
from gm.messages.line import Line, line
from gm.rules.events import Guessed, Matched, Revealed, Swapped, Undoable, Undone

CHORUS_SECONDS = 3.0  # several people shouting the same command mean it once
FRESH_SECONDS = 10.0


def describe(event: Undoable) -> Line:
    if isinstance(event, Matched):
        return line("play.entry_match", names=event.players, outcome=line(f"play.worth_{event.outcome}"))
    if isinstance(event, Swapped):
        return line("play.entry_swap", colour=colour_name(event.colour))
    if isinstance(event, Revealed):
        return line("play.entry_round", outcome=outcome_name(event.outcome))
    return line("play.entry_verdict")


class Undoer:
    def __init__(self, table: Table, settled: Callable[..., None]) -> None:
        self._table, self._floor, self._settled = table, table.floor, settled
        self._last = (0, -math.inf)  # the revision that the last undo made, and when it was last shouted

    def undo(self, undo: Undo) -> None:
        table = self._table
        if (
            undo == Undo()
            and self._last[0] == table.evening.revision
            and table.breath.end - self._last[1] <= CHORUS_SECONDS
        ):
            self._last = self._last[0], table.breath.end
            self._floor.tick()
            return
        if undo == Undo() and self._takes_back_the_question():
            self._last = table.evening.revision, table.breath.end
            return
        entries = table.latest_first
        if undo.entry is not None:
            entries = [entry for entry in (*entries[:1], *table.game.entries[-1:]) if entry.number == undo.entry]
        if not (entry := next((entry for entry in entries if _fits(undo, entry.event)), None)):
            self._floor.say(line("play.nothing_to_undo" if undo == Undo() else "play.no_such_entry"))
            return
        table.record(Undone(entry.number))
        self._last = table.evening.revision, table.breath.end
        self._floor.close_question()
        event = entry.event
        if isinstance(event, Swapped) and table.actions[event.colour]:
            self._settled(
                line("play.undone_swap", colour=colour_name(event.colour), action=table.actions[event.colour])
            )
        else:
            self._settled(line("play.undone", entry=describe(event)))

    def finds(self, undo: Undo) -> bool:
        return any(_fits(undo, entry.event) for entry in self._table.game.entries)

    def _takes_back_the_question(self) -> bool:
        """Right after a question or a guess, that is what the table wants to be rid of, and not an older entry."""
        asked = self._floor.question
        if asked and asked.answer is Answer.YES_NO:
            return self._floor.answers(Command.NO)
        fresh = self._floor.now - self._table.recorded_at <= FRESH_SECONDS
        if fresh and isinstance(self._table.last_event, Guessed):
            self._floor.say(line("duo.how_to_change"))
            return True
        if not asked or self._table.phase is Phase.TIE or fresh:
            return False
        self._floor.close_question()
        self._floor.say(line("play.never_mind"))
        return True


def _fits(undo: Undo, event: Undoable) -> bool:
    if undo.swap:
        return isinstance(event, Swapped) and undo.colour in (None, event.colour)
    if not undo.players and not undo.outcome:
        return True
    if isinstance(event, Matched) and not set(undo.players) <= set(event.players):
        return False
    return isinstance(event, Matched | Revealed) and undo.outcome in (None, event.outcome)
