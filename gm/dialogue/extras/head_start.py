"""A head start: points from which a player begins each game of the evening."""

from dataclasses import replace

from gm.dialogue.core.phases import RUNNING
from gm.dialogue.core.steps import Ask, Handle, Record, Steps, refuse
from gm.dialogue.extras.extra import Extra
from gm.messages.expectation import Answer
from gm.messages.intents import ChooseExtra, DropExtra, Intent, Number
from gm.messages.line import Line, line
from gm.messages.snapshot import Snapshot
from gm.rules.events import HeadStartSet
from gm.rules.games import PartyGame

MOST = 10


class HeadStart(Extra):
    name = "head_start"

    def choose(self, choice: ChooseExtra) -> Steps:
        state, player, points = self.state, choice.player, choice.amount
        if len(state.seats) == 2 and not (state.phase in RUNNING and isinstance(state.game, PartyGame)):
            yield refuse(line("head_start.not_for_two"))
        elif not state.seats:
            yield refuse(line("host.names_first"))
        elif player is None or player not in state.seated:
            yield refuse(line("head_start.for_whom", names=state.seated))
        elif points is None:
            yield _ask_how_many(choice)
        elif not points and player in self._given:
            yield from self.drop(DropExtra(self.name, player))
        elif not 1 <= points <= MOST:
            yield refuse(line("head_start.out_of_range", most=MOST))
        else:
            event = self._event(player, points)
            yield Record(event)
            key = "head_start.from_now" if event.this_game else "head_start.chosen"
            yield from self.confirm_change(line(key, name=player, points=points))

    def drop(self, wish: DropExtra) -> Steps:
        names = tuple(name for name in self._given if wish.player in (None, name))
        if not names:
            yield refuse(line("head_start.had_none", name=wish.player))
            return
        yield from (Record(self._event(name, 0)) for name in names)
        yield from self.confirm_change(line("head_start.dropped", names=names))

    def caption(self) -> Line | None:
        each = tuple(line("head_start.part_one", name=name, points=points) for name, points in self._given.items())
        return line("head_start.caption", each=each) if each else None

    def shown(self, snapshot: Snapshot) -> Snapshot:
        state = self.state
        given = state.game.head_starts if state.in_game else self._given
        shown = {name: points for name, points in given.items() if name in state.names}
        return replace(snapshot, head_starts=shown) if shown else snapshot

    @property
    def _given(self) -> dict[str, int]:
        """To those who are here."""
        given = self.state.evening.head_starts
        return {name: given[name] for name in self.state.seated if name in given}

    def _event(self, player: str, points: int) -> HeadStartSet:
        state = self.state
        is_playing = state.phase in RUNNING and isinstance(state.game, PartyGame) and player in state.names
        return HeadStartSet(player, points, this_game=is_playing)


def _ask_how_many(choice: ChooseExtra) -> Ask:
    def on_answer(intent: Intent) -> Steps | None:
        return [Handle(replace(choice, amount=intent.value))] if isinstance(intent, Number) else None

    return Ask([line("head_start.ask_points", name=choice.player)], Answer.NUMBER, on_answer)
