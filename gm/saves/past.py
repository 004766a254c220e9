"""Past evenings, rebuilt from their journals one at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path

from gm.problem import Problem
from gm.rules.games import DuoGame, Game, PartyGame
from gm.rules.ledger import Evening, apply
from gm.rules.totals import FamilyRecord, Totals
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
    totals: Totals
    renames: tuple[tuple[str, str], ...]


def evenings(folder: Path, on_problem: Callable[[Problem], None], but: Path | None = None) -> Iterator[PastEvening]:
    """Oldest first. An unreadable journal is named and skipped; a damaged one is named and gives what is sound."""
    for path in (path for path in journal.journals(folder) if path != but):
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
            yield PastEvening(path.stem, found.damaged, games, evening.totals, evening.renames)


def family_record(past: Iterable[PastEvening], today: date) -> FamilyRecord:
    totals = Totals()
    days: dict[int, Totals] = {}
    for evening in past:
        totals = totals.then(evening.totals, evening.renames)
        for old, new in evening.renames:
            days = {day: then.renamed(old, new) for day, then in days.items()}
        if evening.games:
            day = (today - evening.games[0].started.date()).days
            days[day] = days.get(day, Totals()).then(evening.totals, ())
    return FamilyRecord(totals, days)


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
