"""The evening's journal: an event is on disk before `append` returns, and one program writes at a time."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from gm import disk
from gm.problem import Problem
from gm.rules.events import Dealt, Event, Started
from gm.saves import entries, recovery, saved

SUFFIX = ".jsonl"
_POINTER = "latest.txt"


class Journal:
    """Get one from `create` or `reopen`. Only one thread may use it at a time."""

    def __init__(self, path: Path, on_problem: Callable[[Problem], None]) -> None:
        self.path = path
        self._on_problem = on_problem
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
        # The whole file stays in memory, so that it can be written out whenever the disk comes back.
        self._content = bytearray(entries.HEADER)
        self._written = 0
        self._count = 0
        self._game = 0
        self._playable = False  # it has a game, or one waiting to start
        self._old_version_at: int | None = None
        self._failing = False

    @classmethod
    def create(cls, folder: Path, on_problem: Callable[[Problem], None]) -> "Journal":
        """A new evening. Its file appears with the first event."""
        return cls(folder / f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{os.urandom(3).hex()}{SUFFIX}", on_problem)

    @classmethod
    def reopen(cls, path: Path, on_problem: Callable[[Problem], None]) -> tuple["Journal", list[Event]]:
        """A saved evening and its events. Raises Problem if it is in use, unreadable, newer or lost."""
        journal = cls(path, on_problem)
        try:
            return journal, journal._load()
        except Problem:
            journal.close()
            raise

    def append(self, event: Event) -> None:
        """Never raises for a bad disk: `on_problem` hears of it once, and the event is written when it can be."""
        number = self._count + 1
        game = number if isinstance(event, Started) else self._game
        now = datetime.now().astimezone().replace(microsecond=0)
        self._content += entries.encode(entries.SavedEntry(number, now, game, event))
        self._count, self._game = number, game
        self._playable |= bool(game) or isinstance(event, Dealt)
        self._save()

    def close(self) -> None:
        if self._failing:
            self._save()
        if self._lock.is_locked:
            self._lock.release()
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()

    def _load(self) -> list[Event]:
        try:
            self._lock.acquire()
        except Timeout:
            raise Problem("store.in_use") from None
        except OSError:
            pass  # A read-only disk: the game can still be read, and the first append reports it.
        evening = saved.read(self.path)
        if evening.last_game_lost and (scores := recovery.last_scores(evening.entries)):
            legible = ", ".join(f"{name} {points}" for name, points in scores.items())
            raise Problem("store.players_lost", file=str(self.path), scores=legible)
        if evening.last_game_lost or (evening.damaged and not _is_playable(evening)):
            raise Problem("store.game_lost", file=str(self.path))
        self._old_version_at = entries.version_digit(evening.content)
        if evening.content:
            self._content = bytearray(evening.content.removesuffix(b"\n") + b"\n")
        self._written = len(evening.content)
        self._count = len(evening.events)
        self._game = evening.entries[-1].game if evening.entries else 0
        if evening.damaged:
            self._on_problem(Problem("store.damaged", file=str(self.path)))
        return evening.events

    def _save(self) -> None:
        try:
            self._take_file()
            self._point_here()
            self._raise_version()
            self._write()
        except OSError as error:
            if not self._failing:
                self._failing = True
                self._on_problem(disk.write_problem(error, self.path.parent, "store.disk"))
        else:
            self._failing = False

    def _take_file(self) -> None:
        disk.make_folder(self.path.parent)
        if self._lock.is_locked:
            return
        self._lock.acquire()  # Its Timeout is an OSError.
        # Another program may have gone on with the game while this one could not lock it.
        if self._written and self.path.exists() and self.path.read_bytes().count(b"\n", self._written + 1):
            self._lock.release()
            raise FileExistsError(self.path)

    def _point_here(self) -> None:
        """The pointer moves before the game is written and keeps its old target, so a kill between the two is safe."""
        folder = self.path.parent
        if not self._playable or _pointed_at(folder)[:1] == [self.path]:
            return
        names = dict.fromkeys(path.name for path in (self.path, latest(folder)) if path)
        try:
            disk.write_atomically(folder / _POINTER, os.fsencode("\n".join(names)))
        except OSError:
            # A stale pointer would hide this game, while without one `latest` is only slower.
            with suppress(OSError):
                (folder / _POINTER).unlink()

    def _raise_version(self) -> None:
        """Before the first new entry, so that an older release refuses the file instead of calling it damaged."""
        if self._old_version_at is None:
            return
        digit = b"%d" % entries.VERSION
        self._content[self._old_version_at] = digit[0]
        with suppress(FileNotFoundError), self.path.open("r+b") as file:
            file.seek(self._old_version_at)
            file.write(digit)
        self._old_version_at = None

    def _write(self) -> None:
        with self.path.open("ab") as file:
            # A file that has shrunk was removed or cut under us. One that has grown ends in a torn line.
            start = self._written if file.tell() >= self._written else 0
            file.truncate(start)
            file.write(self._content[start:])
            file.flush()
            os.fsync(file.fileno())
        if not start:
            disk.sync_folder(self.path.parent)
        self._written = len(self._content)


def journals(folder: Path) -> list[Path]:
    """Every saved evening, oldest first."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix == SUFFIX)
    except OSError:
        return []


def latest(folder: Path) -> Path | None:
    """The last evening that has a game, or one waiting to start. It lists the folder only if the pointer is lost."""
    return next((path for path in _candidates(folder) if _has_game(path)), None)


def _candidates(folder: Path) -> Iterator[Path]:
    yield from filter(os.path.isfile, _pointed_at(folder))
    yield from filter(os.path.isfile, reversed(journals(folder)))


def _pointed_at(folder: Path) -> list[Path]:
    try:
        names = os.fsdecode((folder / _POINTER).read_bytes()).splitlines()
    except (OSError, ValueError):
        return []
    return [folder / name for name in names if name == Path(name).name and name.endswith(SUFFIX)]


def _has_game(path: Path) -> bool:
    """A file that cannot be judged counts, so that `reopen` tells the table what is wrong with it."""
    try:
        evening = saved.read(path)
    except Problem:
        return True
    return evening.damaged or _is_playable(evening)


def _is_playable(evening: saved.Saved) -> bool:
    return any(entry.game or isinstance(entry.event, Dealt) for entry in evening.entries)
