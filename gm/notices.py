"""News for the user from parts that have no phrasebook, such as the size of a download."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import get_ident

from gm.problem import Problem


@dataclass(frozen=True)
class Download:
    name: str
    done: int
    """In bytes, as `total` is."""
    total: int
    preparing: bool = False
    """It has arrived, and is being made ready for use."""


_listeners: list[Callable[[Problem], None]] = []
_downloads: dict[int, Download] = {}


def listen(listener: Callable[[Problem], None]) -> None:
    """The command line words and prints them. There is one listener at a time."""
    _listeners[:] = [listener]


def tell(notice: Problem) -> None:
    for listener in _listeners:
        listener(notice)


def progress(download: Download | None) -> None:
    """How far this thread's download has come. None ends it."""
    if download:
        _downloads[get_ident()] = download
    else:
        _downloads.pop(get_ident(), None)


def downloads() -> dict[int, Download]:
    """Those under way, by their thread's id."""
    return _downloads.copy()
