"""Reading a saved evening, without changing it."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from gm.problem import Problem
from gm.rules.events import Abandoned, Dealt, Event, Wished
from gm.saves import entries, recovery

MAX_BYTES = 16_000_000  # about a hundred thousand entries


@dataclass(frozen=True)
class Saved:
    entries: tuple[entries.SavedEntry, ...]
    events: list[Event]
    """What the ledger replays: the entries' events, with stand-ins for lost ones."""
    damaged: bool
    content: bytes
    """The file without its torn last line."""
    last_game_lost: bool
    """Who played the last game is no longer known, so it is not among the events."""

    @property
    def last_played(self) -> datetime | None:
        return next((entry.at for entry in reversed(self.entries) if is_play(entry)), None)

    @property
    def is_playable(self) -> bool:
        """It has a game, or one waiting to start."""
        return any(entry.game or isinstance(entry.event, Dealt) for entry in self.entries)


def is_play(entry: entries.SavedEntry) -> bool:
    """A wish or a refusal also goes into an old evening that was only on offer, and does not make it the latest."""
    return not isinstance(entry.event, Abandoned | Wished) and (bool(entry.game) or isinstance(entry.event, Dealt))


def read(path: Path) -> Saved:
    """Raises Problem if the file cannot be read at all, or is of a newer format."""
    try:
        if not path.is_file():
            raise FileNotFoundError(path)  # opening a pipe would hang
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem("store.unreadable", file=str(path)) from error
    if (entries.version_of(data) or 0) > entries.VERSION:
        raise Problem("store.newer", file=str(path))
    if len(data) > MAX_BYTES:
        raise Problem("store.too_big", file=str(path))
    found = entries.scan(data)
    lost = recovery.games_without_players(found.entries)
    events = recovery.events_of(found.entries, lost)
    last_lost = bool(found.entries) and found.entries[-1].game in lost
    return Saved(found.entries, events, found.damaged, data[: found.length], last_lost)
