"""Takes entries back, says what they were, and puts them back again."""

import math
from collections.abc import Callable
from dataclasses import replace

from gm.dialogue.core.describing import colour_name, describe
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Handle, Record, Steps, refuse, say
from gm.dialogue.corrections.places import at_place
from gm.messages.expectation import BEFORE_GAME, IN_GAME, Answer, Phase
from gm.messages.intents import Command, Correct, Redo, Remove, Undo
from gm.messages.line import line
from gm.rules.events import Guessed, Matched, Redone, Renamed, Revealed, Seated, Substituted, Swapped, Undoable, Undone
from gm.rules.games import Entry, players_in

CHORUS_SECONDS = 3.0  # several people shouting the same command mean it once
FRESH_SECONDS = 10.0


class Undoing(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._shouted: dict[type, tuple[int, float]] = {}  # the revision that each made, and when it was last said
        self._reversed_at = 0  # the revision at which a change that is no entry was taken back

    @handles(Undo, during=BEFORE_GAME)
    def decline(self, undo: Undo) -> Steps:
        question = self.state.question
        if undo == Undo() and question and Command.NO in question.choices:
            yield Handle(Command.NO)

    @handles(Undo, Redo, during=IN_GAME)
    def shouted(self, intent: Undo | Redo) -> Steps:
        state = self.state
        revision, when = self._shouted.get(type(intent), (0, -math.inf))
        if (
            intent in (Undo(), Redo())
            and revision == state.evening.revision
            and state.span.end - when <= CHORUS_SECONDS
        ):
            yield Do.TICK
        elif isinstance(intent, Redo):
            yield from self._redo(intent)
        elif intent == Undo():
            yield from self._instead_of_an_entry() or self._reverse_last_change() or self._undo_latest()
        else:
            yield from self._undo_named(intent)
        self._shouted[type(intent)] = self.state.evening.revision, state.span.end

    @handles(Remove, during=IN_GAME)
    def remove(self, remove: Remove) -> Steps:
        entry = self.state.game.entry(remove.entry)
        return self._take_back(entry) if entry else [Do.STALE]

    def _instead_of_an_entry(self) -> Steps:
        """Right after a question or a guess, that is what the table wants to be rid of, and not an older entry."""
        state = self.state
        if state.question and state.question.answer is Answer.YES_NO:
            return [Handle(Command.NO)]
        fresh = state.now - state.recorded_at <= FRESH_SECONDS
        if fresh and state.last and isinstance(state.last.event, Guessed):
            return [refuse(line("duo.how_to_change"))]
        if not state.question or state.phase is Phase.TIE:
            return []
        if fresh and state.question.answer in (Answer.PLAYERS, Answer.OUTCOME, Answer.ENTRY, Answer.COLOUR):
            return []
        return [Do.CLOSE_QUESTION, say(line("play.never_mind"))]

    def _reverse_last_change(self) -> Steps:
        """A change of seats, or the mending of an earlier call, is taken back by its opposite."""
        state = self.state
        if not state.last or state.last.number == self._reversed_at:
            return []
        event = state.last.event
        if (
            isinstance(event, Matched | Revealed)
            and event.replaces
            and state.last.number != state.game.entries[-1].number
        ):
            return self._reverse()
        return self._reverse() if isinstance(event, Seated | Renamed | Substituted) else []

    def _reverse(self, *, redo: bool = False) -> Steps:
        state = self.state
        assert state.last
        match state.last.event, state.last.removed:
            case _, Matched() | Revealed() as before:
                yield Record(replace(before, replaces=state.last.number))
                steps = announce(self._current, line("mending.back_to", entry=describe(before)))
            case (Renamed(old, new) | Substituted(old, new)) as event, _:
                yield Record(replace(event, old=new, new=old))
                steps = [say(line("arrivals.back_to", name=old))]
            case _:
                yield Record(Seated(state.table_before))
                steps = [say(line("arrivals.as_before"), line("answers.players", names=self.state.seated))]
        self._reversed_at = 0 if redo else self.state.evening.revision
        yield from steps

    def _undo_latest(self) -> Steps:
        state = self.state
        entry = state.game.entries[-1] if state.game.entries else None
        if state.last and isinstance(state.last.event, Redone):
            entry = state.game.entry(state.last.event.target)
        return self._take_back(entry) if entry else [refuse(line("play.nothing_to_undo"))]

    def _undo_named(self, undo: Undo) -> Steps:
        state = self.state
        entries = [entry for entry in state.game.entries if _fits(undo, entry.event)]
        if undo.entry is not None:
            last = (*state.latest_first[:1], *state.game.entries[-1:])
            return self.remove(Remove(undo.entry)) if undo.entry in (e.number for e in last) else [Do.STALE]
        if not entries and len(undo.players) == 2 and undo.outcome:
            return [Handle(Correct(undo.outcome, undo.players))]  # "undo", and then the call as it should have been
        calls = [entry for entry in state.game.entries if _fits(Undo(), entry.event)]
        entry = at_place(entries, calls, -1 if undo.place is None else undo.place)
        return self._take_back(entry) if entry else [refuse(line("play.no_such_entry"))]

    def _take_back(self, entry: Entry) -> Steps:
        yield Record(Undone(entry.number))
        state, event = self.state, entry.event
        if state.question and state.question.answer is not Answer.PLAYERS:
            yield Do.CLOSE_QUESTION
        said = line("play.undone", entry=describe(event))
        if isinstance(event, Swapped) and state.actions[event.colour]:
            said = line("play.undone_swap", colour=colour_name(event.colour), action=state.actions[event.colour])
        yield from announce(self._current, said)

    def _redo(self, redo: Redo) -> Steps:
        state = self.state
        removed = [entry for entry in state.game.removed() if redo.entry in (None, entry.number)]
        removed = [entry for entry in removed if set(redo.players) <= set(players_in(entry.event))]
        if redo == Redo() and state.last and state.last.number == self._reversed_at:
            yield from self._reverse(redo=True)
        elif removed:
            yield Record(Redone(removed[0].number))
            yield from announce(self._current, line("mending.put_back", entry=describe(removed[0].event)))
        elif redo.entry is None:
            yield refuse(line("mending.nothing_to_put_back"))
        else:
            yield Do.STALE


def _fits(undo: Undo, event: Undoable) -> bool:
    if undo.swap:
        return isinstance(event, Swapped) and undo.colour in (None, event.colour)
    if isinstance(event, Revealed):
        return undo.outcome in (None, event.outcome)
    if isinstance(event, Matched):
        return set(undo.players) <= set(event.players) and undo.outcome in (None, event.outcome)
    return len(undo.players) == 1 and not undo.outcome and undo.players == players_in(event)
