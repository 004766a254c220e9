"""Takes entries back, and says what they were."""

import math
from collections.abc import Callable

from gm.dialogue.describing import colour_name, describe
from gm.dialogue.phases import BEFORE_GAME
from gm.dialogue.progress import announce
from gm.dialogue.routing import Handlers, handles
from gm.dialogue.state import State
from gm.dialogue.steps import Do, Handle, Record, Steps, say
from gm.messages.expectation import IN_GAME, Answer, Phase
from gm.messages.intents import Command, Correct, Undo
from gm.messages.line import line
from gm.rules.events import Guessed, Matched, Revealed, Swapped, Undoable, Undone

CHORUS_SECONDS = 3.0  # several people shouting the same command mean it once
FRESH_SECONDS = 10.0


class Undoing(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._last = (0, -math.inf)  # the revision that the last undo made, and when it was last shouted

    @handles(Undo, during=BEFORE_GAME)
    def decline(self, undo: Undo) -> Steps:
        question = self.state.question
        if undo == Undo() and question and Command.NO in question.choices:
            yield Handle(Command.NO)

    @handles(Undo, during=IN_GAME)
    def undo(self, undo: Undo) -> Steps:
        state = self.state
        if len(undo.players) == 2 and undo.outcome and not any(_fits(undo, e.event) for e in state.game.entries):
            yield Handle(Correct(undo.outcome, undo.players))  # "undo", and then the call as it should have been
            return
        if undo == Undo():
            chorus = self._last[0] == state.evening.revision and state.span.end - self._last[1] <= CHORUS_SECONDS
            if instead := [Do.TICK] if chorus else self._instead_of_an_entry():
                yield from instead
                self._last = self.state.evening.revision, state.span.end
                return
        entries = state.latest_first
        if undo.entry is not None:
            entries = [entry for entry in (*entries[:1], *state.game.entries[-1:]) if entry.number == undo.entry]
        if not (entry := next((entry for entry in entries if _fits(undo, entry.event)), None)):
            yield say(line("play.nothing_to_undo" if undo == Undo() else "play.no_such_entry"))
            return
        yield Record(Undone(entry.number))
        self._last = self.state.evening.revision, state.span.end
        yield Do.CLOSE_QUESTION
        event, actions = entry.event, self.state.actions
        said = line("play.undone", entry=describe(event))
        if isinstance(event, Swapped) and actions[event.colour]:
            said = line("play.undone_swap", colour=colour_name(event.colour), action=actions[event.colour])
        yield from announce(self._current, said)

    def _instead_of_an_entry(self) -> Steps:
        """Right after a question or a guess, that is what the table wants to be rid of, and not an older entry."""
        state = self.state
        if state.question and state.question.answer is Answer.YES_NO:
            return [Handle(Command.NO)]
        fresh = state.now - state.recorded_at <= FRESH_SECONDS
        if fresh and state.last and isinstance(state.last.event, Guessed):
            return [say(line("duo.how_to_change"))]
        if not state.question or state.phase is Phase.TIE or fresh:
            return []
        return [Do.CLOSE_QUESTION, say(line("play.never_mind"))]


def _fits(undo: Undo, event: Undoable) -> bool:
    if undo.swap:
        return isinstance(event, Swapped) and undo.colour in (None, event.colour)
    if not undo.players and not undo.outcome:
        return True
    if isinstance(event, Matched) and not set(undo.players) <= set(event.players):
        return False
    return isinstance(event, Matched | Revealed) and undo.outcome in (None, event.outcome)
