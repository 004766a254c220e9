"""What the screens are given."""

from gm.dialogue.core.state import State
from gm.dialogue.questions.hints import hints
from gm.messages.expectation import Phase
from gm.messages.snapshot import FamilyRow, ListedEntry, Snapshot
from gm.rules.games import Game


def snapshot_of(state: State) -> Snapshot:
    """Each subject then adds its own part, in `shown`."""
    phase = state.phase
    return Snapshot(
        phase,
        state.evening,
        state.seated,
        actions=tuple(state.actions.values()) if state.in_game or phase is Phase.READY else (),
        question=state.question,
        hints=hints(state),
        duel=tuple(filter(None, state.party.duel)) if phase is Phase.TIE else (),
        record=state.duo_record(state.names) if len(state.names) == 2 and phase is not Phase.SEATING else 0,
        seats=state.seats,
        entries=_listed(state.game) if state.in_game else (),
        choices=state.preferences.choices,
        own_cards=state.preferences.own_cards,
        leaving=state.leaving,
    )


def family_rows(state: State) -> tuple[FamilyRow, ...]:
    if state.phase not in (Phase.WON, Phase.LOST):
        return ()
    return tuple(FamilyRow(row.name, row.games, row.wins, row.points) for row in state.all_time().ranking())


def _listed(game: Game) -> tuple[ListedEntry, ...]:
    """A verdict on other scores than the present ones is left out."""
    current = filter(game.is_current, game.log)
    return tuple(ListedEntry(entry.number, entry.event, bool(entry.removed_by), entry.earlier) for entry in current)
