"""Finds what an undo is about: the last thing that happened, or the entry that it names. It also takes undos back."""

import math
from collections.abc import Callable

from gm.dialogue.core.describing import describe
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import Happening, State
from gm.dialogue.core.steps import Do, Handle, Record, Steps, refuse, say
from gm.dialogue.corrections.opposites import WISHES, Opposites
from gm.dialogue.corrections.places import at_place
from gm.messages.expectation import BEFORE_GAME, IN_GAME, Answer, Phase
from gm.messages.intents import Command, Correct, Redo, Remove, Undo
from gm.messages.line import line
from gm.rules.events import Matched, Redone, Revealed, Swapped, Undoable
from gm.rules.games import Entry, players_in

CHORUS_SECONDS = 3.0  # several people shouting or tapping the same command mean it once


class Undoing(Handlers):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__(current)
        self._opposites = Opposites(current)
        self._said: dict[type, tuple[int, float]] = {}  # for Undo and Redo: the last happening then, and the time
        self._spent: set[int] = set()  # the happenings that were taken back, and those that took them back
        self._last_undo: list[Happening] = []

    @handles(Undo, during=BEFORE_GAME)
    def before_game(self, undo: Undo) -> Steps:
        state = self.state
        if undo != Undo():
            return
        latest = self._with_same_cause(self._unspent()[-1:])
        if self._is_chorus(Undo):
            yield Do.TICK
        elif state.question and self._question_came_last():
            if Command.NO in state.question.choices:
                yield Handle(Command.NO)
        elif wishes := [happening for happening in latest if isinstance(happening.event, WISHES)]:
            yield from self._as_undo(self._opposites.take_back(wishes), latest)
            self._remember(Undo)

    @handles(Undo, during=IN_GAME)
    def undo(self, undo: Undo) -> Steps:
        is_bare = undo in (Undo(), Undo(entry=undo.entry))
        if (is_bare or undo == Undo(place=-1)) and self._is_chorus(Undo):
            yield Do.TICK
        elif not is_bare:
            yield from self._undo_named(undo)
        elif undo.entry is not None:
            yield from self._undo_tapped(undo.entry)
        elif self.state.question and self._question_came_last() and not self._awaits_verdict():
            yield Do.CLOSE_QUESTION
            yield say(line("play.never_mind"))
        else:
            yield from self._undo_latest()
        self._remember(Undo)

    @handles(Remove, during=IN_GAME)
    def remove(self, remove: Remove) -> Steps:
        entry = self.state.game.entry(remove.entry)
        yield from self._remove(entry) if entry else [Do.STALE]
        self._remember(Undo)

    @handles(Redo, during=IN_GAME)
    def redo(self, redo: Redo) -> Steps:
        state = self.state
        removed = [entry for entry in state.game.removed() if redo.entry in (None, entry.number)]
        removed = [entry for entry in removed if set(redo.players) <= set(players_in(entry.event))]
        just_undone = self._last_undo and state.happenings and self._last_undo[-1] is state.happenings[-1]
        if redo == Redo() and self._is_chorus(Redo):
            yield Do.TICK
        elif redo == Redo() and just_undone:
            yield from self._opposites.take_back(self._last_undo)
        elif removed:
            yield Record(Redone(removed[0].number))
            yield from announce(self._current, line("mending.put_back", entry=describe(removed[0].event)))
        elif redo.entry is None:
            yield refuse(line("mending.nothing_to_put_back"))
        else:
            yield Do.STALE
        self._remember(Redo)

    def _is_chorus(self, kind: type) -> bool:
        number, when = self._said.get(kind, (0, -math.inf))
        return number == self.state.last_number and self.state.span.end - when <= CHORUS_SECONDS

    def _remember(self, kind: type) -> None:
        self._said[kind] = self.state.last_number, self.state.span.end

    def _question_came_last(self) -> bool:
        return self.state.asked_after == self.state.last_number

    def _awaits_verdict(self) -> bool:
        """That question stays open until it is answered."""
        state = self.state
        return state.phase is Phase.TIE and state.question is not None and state.question.answer is Answer.PLAYERS

    def _unspent(self) -> list[Happening]:
        return [happening for happening in self.state.happenings if happening.recorded.number not in self._spent]

    def _with_same_cause(self, latest: list[Happening]) -> list[Happening]:
        return [happening for happening in self._unspent() if latest and happening.cause == latest[0].cause]

    def _latest(self) -> list[Happening]:
        """All that the last intent or timer did, of what has not been taken back."""
        holds = self._opposites.still_holds
        last = next(filter(holds, reversed(self._unspent())), None)
        return list(filter(holds, self._with_same_cause([last] if last else [])))

    def _undo_latest(self) -> Steps:
        """After a restart only the ledger is left to go by."""
        state = self.state
        if latest := self._latest():
            return self._as_undo(self._opposites.take_back(latest), latest)
        if state.phase is Phase.PAUSED and not state.happenings:
            return self._as_undo([Handle(Command.RESUME)])
        if not state.game.entries:
            return [refuse(line("play.nothing_to_undo"))]
        last = state.latest_first[0]
        if last.earlier and last.number not in self._spent:
            return self._as_undo(self._opposites.restore(last))
        return self._remove(state.game.entries[-1])

    def _undo_tapped(self, number: int) -> Steps:
        """The button aims at an entry, so it leaves a pause, a wish and a question alone."""
        state = self.state
        entry = state.game.entry(number)
        if not entry or entry not in (state.latest_first[0], state.game.entries[-1]):
            return [Do.STALE]
        made = [happening for happening in self._unspent() if happening.recorded.number == number]
        return self._as_undo(self._opposites.take_back(made), made) if made else self._remove(entry)

    def _undo_named(self, undo: Undo) -> Steps:
        state = self.state
        entries = [entry for entry in state.game.entries if _fits(undo, entry.event)]
        if not entries and len(undo.players) == 2 and undo.outcome:
            return [Handle(Correct(undo.outcome, undo.players))]  # "undo", and then the call as it should have been
        calls = [entry for entry in state.game.entries if _fits(Undo(), entry.event)]
        entry = at_place(entries, calls, -1 if undo.place is None else undo.place)
        return self._remove(entry) if entry else [refuse(line("play.no_such_entry"))]

    def _remove(self, entry: Entry) -> Steps:
        """Removing the last entry is an undo. Removing an earlier one is a correction, which an undo takes back."""
        steps = self._opposites.remove(entry)
        return self._as_undo(steps) if entry is self.state.game.entries[-1] else steps

    def _as_undo(self, steps: Steps, taken_back: list[Happening] | None = None) -> Steps:
        """The next undo passes over what these steps record, and over what they take back."""
        before = self.state.last_number
        yield from steps
        self._last_undo = [happening for happening in self.state.happenings if happening.recorded.number > before]
        self._spent.update(happening.recorded.number for happening in (*self._last_undo, *(taken_back or ())))


def _fits(undo: Undo, event: Undoable) -> bool:
    if undo.swap:
        return isinstance(event, Swapped) and undo.colour in (None, event.colour)
    if isinstance(event, Revealed):
        return undo.outcome in (None, event.outcome)
    if isinstance(event, Matched):
        return set(undo.players) <= set(event.players) and undo.outcome in (None, event.outcome)
    return len(undo.players) == 1 and not undo.outcome and undo.players == players_in(event)
