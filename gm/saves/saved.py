"""Reading a saved evening, without changing it."""

from dataclasses import dataclass
from pathlib import Path

from gm.problem import Problem
from gm.rules.events import Event
from gm.saves import entries, recovery

MAX_BYTES = 16_000_000  # about a hundred thousand entries


@dataclass(frozen=True)
class Saved:
    entries: tuple[entries.Entry, ...]
    events: list[Event]
    """What the ledger replays: the entries' events, with stand-ins for lost ones."""
    damaged: bool
    content: bytes
    """The file without its torn last line."""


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
    # With no line break at all, only the start of a header is a torn line. Anything else must be kept.
    foreign = not found.length and not entries.HEADER.startswith(data.rstrip(b"\0"))
    content = data if foreign else data[: found.length]
    return Saved(found.entries, recovery.events_of(found.entries), found.damaged or foreign, content)
