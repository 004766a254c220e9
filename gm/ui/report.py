"""What happened, as the JSON events that other programs read. A released type or field never changes."""

from collections.abc import Iterator
from typing import Any

from gm.messages.effects import Recorded
from gm.messages.expectation import IN_GAME, Phase, result_of
from gm.messages.snapshot import Snapshot
from gm.rules.events import (
    COLOURS,
    Adjusted,
    Counted,
    Ended,
    Event,
    Guessed,
    HeadStartSet,
    Joined,
    Matched,
    Paused,
    Redone,
    Renamed,
    Resumed,
    Revealed,
    Seated,
    Started,
    Substituted,
    Swapped,
    TieBroken,
)
from gm.rules.games import DuoGame, Game

Report = dict[str, Any]


def reports(recorded: Recorded, game: Game | None) -> Iterator[Report]:
    """A correction is an `undo` and then a `match`, so that a reader who adds up the events stays right.

    For the same reason a `redo` is followed by the event of the entry that it puts back.
    """
    if recorded.removed:
        yield {"type": "undo", "undone": _report(recorded.removed, game)}
    if recorded.restored and isinstance(recorded.event, Redone):
        yield {"type": "redo", "entry": recorded.event.target}
        yield from reports(Recorded(recorded.event.target, recorded.restored), game)
    if report := _report(recorded.event, game):
        yield report | {"entry": recorded.number}


def _report(event: Event, game: Game | None) -> Report | None:
    match event:
        case Started(players, actions):
            return {"type": "start", "players": players, "actions": dict(zip(COLOURS, actions, strict=True))}
        case Matched(players, outcome):
            doubled = {"doubled": True} if event.counts_double else {}
            return {"type": "match", "players": players, "outcome": outcome, **doubled}
        case HeadStartSet(player, points, this_game):
            return {"type": "head_start", "player": player, "points": points, "this_game": this_game}
        case Revealed(guess, outcome) if game:
            return {"type": "match", "players": game.players, "outcome": outcome, "guess": guess}
        case Swapped(colour, action):
            return {"type": "swap", "colour": colour, "action": action}
        case Guessed(None):
            return {"type": "guess_withdrawn"}
        case Guessed(match):
            return {"type": "guess", "match": match}
        case Paused() | Resumed():
            return {"type": "pause" if isinstance(event, Paused) else "resume"}
        case TieBroken(winners):
            return {"type": "verdict", "players": winners}
        case Seated(seats):
            return {"type": "seated", "players": [player.name for player in seats]}
        case Adjusted(player, points, penalty):
            return {"type": "points", "player": player, "points": points, "penalty": penalty}
        case Counted(pile, left):
            return {"type": "pile", "pile": pile, "left": left}
        case Ended():
            return {"type": "end"}
        case Joined(player):
            return {"type": "join", "player": player}
        case Renamed(old, new) | Substituted(old, new):
            return {"type": "rename" if isinstance(event, Renamed) else "substitute", "old": old, "new": new}
    return None


def resumed(game: Game) -> Report:
    return {"type": "start", "players": game.players, "actions": game.actions, "resumed": True}


def summary(snapshot: Snapshot) -> Report:
    game = snapshot.evening.game if snapshot.phase in IN_GAME else None
    return {
        "type": "summary",
        "phase": result_of(game) if game and snapshot.phase is Phase.STOPPING else snapshot.phase,
        "scores": game.scores if game else dict.fromkeys(snapshot.table, 0),
        "lid": game.lid if isinstance(game, DuoGame) else 0,
        "actions": dict(zip(COLOURS, snapshot.actions, strict=False)),
        "bene": game.bene if game else 0,
        "male": game.male if game else 0,
        "winners": game.winners if game else (),
    }
