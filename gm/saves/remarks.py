"""The jokes and remarks of the last evenings, so that none comes twice."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from gm import disk

FILE = "remarks.json"
EVENINGS = 3  # tonight, and the two before it


@dataclass
class _Evening:
    last_remark: float
    """In seconds since 1970."""
    said: list[str]


class SaidRemarks:
    """A file that is missing, damaged or cannot be written costs only a repeated joke, so nothing is told of it."""

    def __init__(self, folder: Path, now: Callable[[], datetime], longest_break: timedelta) -> None:
        self._path, self._now, self._longest_break = folder / FILE, now, longest_break.total_seconds()
        self._evenings: list[_Evening] = []
        with suppress(OSError, ValueError, RecursionError):
            self._evenings = msgspec.json.decode(self._path.read_bytes(), type=list[_Evening])

    def __contains__(self, remark: str) -> bool:
        return any(remark in evening.said for evening in self._recent())

    def add(self, remark: str) -> None:
        *earlier, tonight = self._recent()
        self._evenings = [*earlier, _Evening(self._now().timestamp(), [*tonight.said, str(remark)])]
        with suppress(OSError):
            disk.write_atomically(self._path, msgspec.json.encode(self._evenings))

    def _recent(self) -> list[_Evening]:
        """The last is tonight's."""
        now = self._now().timestamp()
        goes_on = self._evenings and abs(now - self._evenings[-1].last_remark) < self._longest_break
        return (self._evenings if goes_on else [*self._evenings, _Evening(now, [])])[-EVENINGS:]
