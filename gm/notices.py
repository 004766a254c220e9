"""News for the user from parts that have no phrasebook, such as the size of a download."""

from collections.abc import Callable

from gm.problem import Problem

_listeners: list[Callable[[Problem], None]] = []


def listen(listener: Callable[[Problem], None]) -> None:
    """The command line words and prints them. There is one listener at a time."""
    _listeners[:] = [listener]


def tell(notice: Problem) -> None:
    for listener in _listeners:
        listener(notice)
