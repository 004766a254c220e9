"""When the table denies an entry without saying what to do, the host offers to take it back."""

from gm.dialogue.core.describing import describe
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Ask, Handle, Steps, confirm, refuse
from gm.messages.expectation import IN_GAME
from gm.messages.intents import Command, Complaint, Redo, Remove, Undo
from gm.messages.line import Line, line
from gm.messages.risk import Risk
from gm.rules.events import Undone
from gm.rules.games import Entry

CALLS_COMPARED = 4


class Disputes(Handlers):
    @handles(Command.DISPUTE, during=IN_GAME)
    def dispute(self, _: Command) -> Steps:
        state = self.state
        if state.last and isinstance(state.last.event, Undone) and state.last.removed:
            redo = Redo(entry=state.last.event.target)
            question = line("mending.ask_put_back", entry=describe(state.last.removed))
            yield confirm(question, yes=lambda: [Handle(redo)], risk=Risk.GAME, about=Redo())
        elif entries := state.latest_first:
            yield self._offer_to_remove(entries[0])
        else:
            yield refuse(line("answers.no_entry"))

    @handles(Command.COUNTED_TWICE, during=IN_GAME, duo=False)
    def counted_twice(self, _: Command) -> Steps:
        latest = self.state.matches[:CALLS_COMPARED]
        kinds = [(frozenset(match.players), match.outcome) for _, match in latest]
        twice = next((number for (number, _), kind in zip(latest, kinds, strict=True) if kinds.count(kind) > 1), 0)
        if entry := self.state.game.entry(twice):
            yield self._offer_to_remove(entry, line("mending.twice"))
        else:
            yield Handle(Complaint())

    @handles(Command.COUNTED_TWICE, Complaint, during=IN_GAME, duo=True)
    def rounds_disputed(self, _: Command | Complaint) -> Steps:
        state = self.state
        lid = line("answers.lid", lid=state.duo.lid, left=state.duo.bene)
        scoring = [entry for entry in state.game.entries if entry.event in state.scoring]
        if scoring:
            yield self._offer_to_remove(scoring[-1], lid)
        else:
            yield refuse(line("answers.no_entry"))

    def _offer_to_remove(self, entry: Entry, *reason: Line) -> Ask:
        question = line("mending.ask_remove", entry=describe(entry.event))
        return confirm(
            *reason,
            question,
            yes=lambda: [Handle(Remove(entry.number))],
            risk=Risk.GAME,
            about=Undo(),
            needed=lambda: self.state.game.entry(entry.number) is not None,
        )
