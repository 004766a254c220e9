"""Past evenings, rebuilt from their journals one at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path

from gm.problem import Problem
from gm.rules.family import AllGames, FamilyRecord, OtherEvening
from gm.rules.games import DuoGame, Game, PartyGame
from gm.rules.ledger import Evening, apply
from gm.saves import saved
from gm.saves.folder import journals
from gm.saves.memory import Memory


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
    evening: Evening


def evenings(folder: Path, on_problem: Callable[[Problem], None], but: Path | None = None) -> Iterator[PastEvening]:
    """Oldest first. An unreadable journal is named and skipped; a damaged one is named and gives what is sound."""
    for path in (path for path in journals(folder) if path != but):
        try:
            found = saved.read(path)
        except Problem as problem:
            on_problem(problem)
            continue
        evening, starts = _replay(found)
        if found.damaged:
            on_problem(Problem("history.damaged" if starts else "history.skipped", file=str(path)))
        if starts or evening.renames:
            games = tuple(map(_past_game, evening.games, starts))
            yield PastEvening(path.stem, found.damaged, games, evening)


def all_games(past: Iterable[PastEvening], memory: Memory) -> AllGames:
    return AllGames.of([memory.records_as_games(), *(each.evening for each in past)])


def family_record(folder: Path, memory: Memory, tonight: Path, today: date) -> FamilyRecord:
    """The evenings around the one that is saved as `tonight`. `gm history` is what tells of the damaged ones."""
    earlier, later = [OtherEvening(memory.records_as_games())], list[OtherEvening]()
    for past in evenings(folder, lambda problem: None, but=tonight):
        days_ago = (today - past.games[0].started.date()).days if past.games else None
        (earlier if past.id < tonight.stem else later).append(OtherEvening(past.evening, days_ago))
    return FamilyRecord(earlier, later)


def _replay(found: saved.Saved) -> tuple[Evening, list[datetime]]:
    """The evening, and when each of its games started. A stand-in takes the time of the next sound entry."""
    evening, starts = Evening(), list[datetime]()
    for entry in found.entries:
        for event in found.events[evening.revision : entry.number]:
            evening = apply(evening, event)
            if len(evening.games) > len(starts):
                starts.append(entry.at)
    return evening, starts


def _past_game(game: Game, started: datetime) -> PastGame:
    lid = game.lid if isinstance(game, DuoGame) else None
    return PastGame(started, _status(game), game.scores, game.winners, lid)


def _status(game: Game) -> Status:
    if game.winners:
        return Status.WON
    if game.over:
        return Status.TIE if isinstance(game, PartyGame) else Status.LOST
    return Status.ABANDONED if game.abandoned else Status.UNFINISHED
