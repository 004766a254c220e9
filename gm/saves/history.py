"""Past evenings, rebuilt from their journals one at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from gm.problem import Problem
from gm.rules.games import DuoGame, Game, PartyGame
from gm.rules.ledger import Evening, apply
from gm.saves import journal, saved


class Status(StrEnum):
    WON = "won"
    LOST = "lost"
    TIE = "tie"
    ABANDONED = "abandoned"
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class PastGame:
    started: datetime
    status: Status
    scores: dict[str, int]
    winners: tuple[str, ...]
    lid: int | None
    """The tokens that two players won together. None with more players."""


@dataclass(frozen=True)
class PastEvening:
    id: str
    damaged: bool
    games: tuple[PastGame, ...]


def evenings(folder: Path, on_problem: Callable[[Problem], None]) -> Iterator[PastEvening]:
    """Oldest first. An unreadable journal is named and skipped; a damaged one is named and gives what is sound."""
    for path in journal.journals(folder):
        try:
            found = saved.read(path)
        except Problem as problem:
            on_problem(problem)
            continue
        games = _games(found)
        if found.damaged:
            on_problem(Problem("history.damaged" if games else "history.skipped", file=str(path)))
        if games:
            yield PastEvening(path.stem, found.damaged, games)


def _games(found: saved.Saved) -> tuple[PastGame, ...]:
    stamps = iter(found.entries)
    entry = None
    played: list[tuple[datetime, Game]] = []
    evening = Evening()
    for event in found.events:
        before, evening = evening, apply(evening, event)
        while entry is None or entry.number < evening.revision:  # A stand-in takes the next sound entry's time.
            entry = next(stamps)
        if evening.game:
            started = entry.at if len(evening.games) > len(before.games) else played.pop()[0]
            played.append((started, evening.game))
            # The ledger copies every earlier game at each step, and needs none of them.
            evening = Evening(evening.table, evening.games[-1:], evening.revision)
    return tuple(
        PastGame(started, _status(game), game.scores, game.winners, game.lid if isinstance(game, DuoGame) else None)
        for started, game in played
    )


def _status(game: Game) -> Status:
    if game.winners:
        return Status.WON
    if game.over:
        return Status.TIE if isinstance(game, PartyGame) else Status.LOST
    return Status.ABANDONED if game.abandoned else Status.UNFINISHED
