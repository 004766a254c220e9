"""Everybody at the table, whether they play now, have left or wait for the next game."""

from dataclasses import dataclass

from gm.language.phrasebook import Phrasebook
from gm.messages.snapshot import Snapshot
from gm.rules.events import Player
from gm.rules.games import Game


@dataclass(frozen=True)
class SeatRow:
    name: str
    note: str
    """Their nicknames, or why they are not playing."""
    seated: bool
    """False for somebody who has left, and keeps their score."""
    partners: tuple[str, ...]
    """Who shares the seat."""


def seat_rows(snapshot: Snapshot, game: Game | None, book: Phrasebook) -> tuple[SeatRow, ...]:
    playing = game.players if game else snapshot.table
    seats = {seat.name: seat for seat in snapshot.seats}
    rows = []
    for name in dict.fromkeys((*playing, *snapshot.table)):
        seat = seats.get(name, Player(name))
        if name not in snapshot.table:
            note = book.text("board.seat_left")
        elif name not in playing:
            note = book.text("board.seat_waiting")
        else:
            note = ", ".join(alias for alias in seat.aliases if alias not in seat.partners)
        rows.append(SeatRow(name, note, name in snapshot.table, seat.partners))
    return tuple(rows)
