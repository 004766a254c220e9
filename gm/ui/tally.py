"""The figures of a game and of the evening, arranged for a screen."""

from dataclasses import dataclass, replace

from gm.language.phrasebook import Phrasebook
from gm.messages.snapshot import Snapshot
from gm.rules.events import Pile
from gm.rules.games import DUO_TOKENS, DuoGame, Game, piles
from gm.rules.totals import Totals

LID = "lid"


@dataclass(frozen=True)
class PlayerRow:
    name: str
    score: int = 0
    rank: int = 1
    winner: bool = False
    history: tuple[int, ...] = ()
    """The score at the start, and after each entry that changed somebody's. Two players share the lid's."""
    partners: tuple[str, ...] = ()
    """Who shares the seat."""
    gone: bool = False
    """They have left the table, and keep their score."""


@dataclass(frozen=True)
class PileRow:
    kind: str
    """A Pile, or LID."""
    label: str
    count: int
    total: int


@dataclass(frozen=True)
class EveningRow:
    name: str
    games: int
    wins: int
    points: int


def player_rows(snapshot: Snapshot, game: Game | None) -> tuple[PlayerRow, ...]:
    """In seating order, so that a name stays where the eye and the thumb last found it."""
    partners = {seat.name: seat.partners for seat in (*snapshot.evening.away, *snapshot.seats)}
    if not game:
        return tuple(PlayerRow(name, partners=partners.get(name, ())) for name in snapshot.table)
    scores, winners = game.scores, game.winners
    merit = {name: (scores[name], name in winners) for name in game.players}
    rows = []
    for name in game.players:
        ahead = sum(other > merit[name] for other in merit.values())
        row = PlayerRow(name, scores[name], 1 + ahead, name in winners, _history(game, name))
        rows.append(replace(row, partners=partners.get(name, ()), gone=name not in snapshot.table))
    return tuple(rows)


def _history(game: Game, name: str) -> tuple[int, ...]:
    return game.history if isinstance(game, DuoGame) else game.history(name)


def pile_rows(game: Game, book: Phrasebook) -> tuple[PileRow, ...]:
    if isinstance(game, DuoGame):
        return (PileRow(LID, book.text("board.pile_lid"), game.lid, DUO_TOKENS),)
    bene, male = piles(len(game.players))
    return (
        PileRow(Pile.BENE, book.text("board.pile_bene"), game.bene, max(bene, game.bene)),
        PileRow(Pile.MALE, book.text("board.pile_male"), game.male, max(male, game.male)),
    )


def evening_rows(totals: Totals) -> tuple[EveningRow, ...]:
    """The evening's part of the all-time ranking."""
    return tuple(EveningRow(row.name, row.games, row.wins, row.points) for row in totals.ranking())
