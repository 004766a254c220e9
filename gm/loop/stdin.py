"""Reads typed lines from standard input, on a thread of its own."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Thread

from gm.loop.script import MAX_LINE
from gm.pipes import take_stdin
from gm.problem import Problem
from gm.textfile import tidy

_MAX_BYTES = 4 * MAX_LINE


def read_lines(
    on_line: Callable[[str], None], on_problem: Callable[[Problem], None], on_end: Callable[[], None]
) -> None:
    if hasattr(signal, "SIGTTIN"):  # a game started in the background would be stopped for reading the terminal
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    try:
        encoding = os.device_encoding(sys.stdin.fileno()) or "utf-8"
        descriptor = take_stdin()
    except (OSError, ValueError, AttributeError):  # there is no standard input
        on_end()
        return

    def read() -> None:
        with suppress(OSError):
            for raw in _lines(descriptor):
                text = tidy(raw.decode(encoding, "replace")).strip()
                if len(text) > MAX_LINE or len(raw) > _MAX_BYTES:
                    on_problem(Problem("cli.long_typed", limit=str(MAX_LINE)))
                elif text:
                    on_line(text)
        on_end()

    Thread(target=read, name="typing", daemon=True).start()


def _lines(descriptor: int) -> Iterator[bytes]:
    """Unbuffered, because a thread blocked on `sys.stdin` makes Python abort at exit. Long lines are cut."""
    pending = b""
    while chunk := os.read(descriptor, 65536):
        *whole, pending = (pending + chunk).split(b"\n")
        yield from whole
        pending = pending[: _MAX_BYTES + 1]
    yield pending
