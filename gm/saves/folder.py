"""The folder of journals: their names, their order, and the short list of those that may be played on."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import dropwhile
from pathlib import Path

from gm import disk
from gm.problem import Problem
from gm.rules.ledger import replay
from gm.saves import saved

SUFFIX = ".jsonl"
_LIST = "latest.txt"
_STAMP = "%Y-%m-%d_%H-%M-%S"


def journals(folder: Path) -> list[Path]:
    """Every saved evening, oldest first."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix == SUFFIX)
    except OSError:
        return []


def new_path(folder: Path) -> Path:
    """Named after the time or, if the clock was set back, a second after the last evening. So names keep the order."""
    moment = datetime.now()
    for path in reversed(journals(folder)):
        with suppress(ValueError, OverflowError):
            moment = max(moment, datetime.strptime(path.stem.rpartition("_")[0], _STAMP) + timedelta(seconds=1))
            break
    return folder / f"{moment:{_STAMP}}_{os.urandom(3).hex()}{SUFFIX}"


def latest(folder: Path) -> Path | None:
    """The last evening that has a game, or one waiting to start. It lists the folder only if the list is lost."""
    return next((path for path in _candidates(folder) if _has_game(path)), None)


def put_aside(folder: Path) -> Iterator[Path]:
    """The evenings before the latest whose last game is unfinished, the most recent first."""
    last = latest(folder)
    return (path for path in _listed_or_all(folder) if path != last and _is_unfinished(path))


def make_latest(path: Path) -> None:
    """Called before the game is written. The list keeps the one that was latest, so a kill between the two is safe."""
    folder = path.parent
    if _listed(folder)[:1] == [path]:
        return
    first = [path, *filter(None, [latest(folder)])]
    older = (other for other in _listed_or_all(folder) if other not in first)
    kept = dropwhile(lambda other: not _is_unfinished(other), older)
    names = dict.fromkeys(each.name for each in (*first, *kept))
    try:
        disk.write_atomically(folder / _LIST, os.fsencode("\n".join(names)))
    except OSError:
        # A stale list would hide this game, while without one start-up is only slower.
        with suppress(OSError):
            (folder / _LIST).unlink()


def _candidates(folder: Path) -> Iterator[Path]:
    yield from filter(os.path.isfile, _listed(folder))
    yield from filter(os.path.isfile, reversed(journals(folder)))


def _listed_or_all(folder: Path) -> list[Path]:
    return _listed(folder) or journals(folder)[::-1]


def _listed(folder: Path) -> list[Path]:
    try:
        names = os.fsdecode((folder / _LIST).read_bytes()).splitlines()
    except (OSError, ValueError):
        return []
    return [folder / name for name in names if name == Path(name).name and name.endswith(SUFFIX)]


def _has_game(path: Path) -> bool:
    """A file that cannot be judged counts, so that opening it tells the table what is wrong with it."""
    try:
        evening = saved.read(path)
    except Problem:
        return True
    return evening.damaged or evening.is_playable


def _is_unfinished(path: Path) -> bool:
    try:
        evening = saved.read(path)
    except Problem:
        return False
    return not evening.last_game_lost and replay(evening.events).unfinished
