"""What every phase shares: the ledger, the floor, the decks, and the table's wishes."""

import math
from collections.abc import Callable
from functools import partial

from gm.dialogue.dealer import Dealer
from gm.dialogue.floor import Floor
from gm.dialogue.setup import Setup
from gm.messages.effects import NewEvening, Recorded
from gm.messages.expectation import IN_GAME, Phase
from gm.messages.line import Line, line
from gm.messages.utterance import Span
from gm.rules.events import COLOURS, Event, Matched, Player, Revealed, Swapped, Undoable, Undone
from gm.rules.games import DuoGame, Entry, Game
from gm.rules.ledger import Evening, Refusal, apply, decide


def colour_name(colour: str) -> Line:
    return line(f"colour.{colour}")


def outcome_name(outcome: str) -> Line:
    return line(f"play.outcome_{outcome}")


class Table:
    def __init__(self, setup: Setup, evening: Evening) -> None:
        self.setup, self.evening = setup, evening
        self.floor = Floor(setup.turn_based)
        self.dealer = Dealer(setup.decks, setup.seed, _actions_seen(evening))
        self.phase = Phase.ASLEEP
        self.breath = Span(0.0, 0.0)
        self.seats: tuple[Player, ...] = evening.table
        """Who plays the next game."""
        self.dealt: tuple[str, ...] = ()
        """The next game's actions."""
        self.talk, self.own_cards, self.action_set = setup.talk, setup.own_cards, setup.actions
        self.taught = setup.taught
        self.last_event: Event | None = None
        self.last_removed: Undoable | None = None
        self.recorded_at = -math.inf
        self._known = {player.name: player for player in evening.table}

    @property
    def game(self) -> Game:
        assert self.evening.game is not None
        return self.evening.game

    @property
    def in_game(self) -> bool:
        return self.phase in IN_GAME

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.seats)

    @property
    def players(self) -> tuple[Player, ...]:
        """Who can be named now. A leaver stays in the game that they began."""
        return tuple(self._known.get(n, Player(n)) for n in self.game.players) if self.in_game else self.seats

    @property
    def actions(self) -> dict[str, str]:
        return self.game.actions if self.in_game else dict(zip(COLOURS, self.dealt, strict=False))

    @property
    def latest_first(self) -> list[Entry]:
        """A correction keeps its call's place in the game, and is still the latest entry."""
        return sorted(self.game.entries, key=lambda entry: -entry.number)

    def start_afresh(self) -> None:
        """Leaves a saved evening as it is on disk, and begins another."""
        self.evening = Evening()
        self.floor.effects.append(NewEvening())

    def record(self, proposal: Event, *, same_breath: bool = False) -> Refusal | None:
        event = decide(self.evening, proposal, same_breath=same_breath)
        if isinstance(event, Refusal):
            return event
        target = event.replaces if isinstance(event, Matched | Revealed) else None
        target = event.target if isinstance(event, Undone) else target
        removed = self.game.entry(target) if target else None
        self.evening = apply(self.evening, event)
        self.last_event, self.recorded_at = event, self.floor.now
        self._known |= {player.name: player for player in self.evening.table}
        self.last_removed = removed.event if removed else None
        self.floor.effects.append(Recorded(self.evening.revision, event, self.last_removed))
        return None

    def draw(self, colour: str) -> str:
        return "" if self.own_cards else self.dealer.draw(colour, self.action_set, self.actions.get(colour, ""))

    def action_recital(self) -> list[Callable[[], Line]]:
        """Each line is made when it is due, since a swap may come before."""
        if not any(self.actions.values()):
            return [partial(line, "play.own_actions")]
        return [partial(self.action_line, colour) for colour in COLOURS]

    def action_lines(self) -> list[Line]:
        return [make() for make in self.action_recital()]

    def action_line(self, colour: str) -> Line:
        key = "play.action" if self.actions[colour] else "play.own_action"
        return line(key, colour=colour_name(colour), action=self.actions[colour])

    def duo_lids(self) -> tuple[tuple[tuple[str, ...], int], ...]:
        return tuple((g.players, g.lid) for g in self.evening.games if isinstance(g, DuoGame) and g.over)

    def duo_record(self, names: tuple[str, ...], *, before_last: bool = False) -> int:
        lids = self.duo_lids()[: -1 if before_last else None]
        return max([self.setup.record_of(names), *(lid for players, lid in lids if set(players) == set(names))])


def _actions_seen(evening: Evening) -> list[str]:
    swaps = [e.event.action for game in evening.games for e in game.entries if isinstance(e.event, Swapped)]
    return swaps + [action for game in evening.games for action in game.first_actions]
