"""The evening's journal: an event is on disk before `append` returns, and one program writes at a time."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from gm import disk
from gm.problem import Problem
from gm.rules.events import Event, Started
from gm.saves import entries, recovery, saved
from gm.saves.folder import make_latest, new_path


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
        self._played = False  # a game has been dealt or played since it was opened
        self._old_version_at: int | None = None
        self._failing = False

    @classmethod
    def create(cls, folder: Path, on_problem: Callable[[Problem], None]) -> "Journal":
        """A new evening. Its file appears with the first event."""
        return cls(new_path(folder), on_problem)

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
        entry = entries.SavedEntry(number, now, game, event)
        self._content += entries.encode(entry)
        self._count, self._game = number, game
        self._played |= saved.is_play(entry)
        self._save()

    def catch_up(self) -> bool:
        """Writes what a bad disk has held back. False if it still cannot."""
        if self._failing:
            self._save()
        return not self._failing

    def close(self) -> None:
        self.catch_up()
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
        if evening.last_game_lost or (evening.damaged and not evening.is_playable):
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
            if self._played:
                make_latest(self.path)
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
