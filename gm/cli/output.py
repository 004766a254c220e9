"""Standard output and error for a game, which must go on when they can no longer be written."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from gm import notices
from gm.problem import Problem


def discard(stream: TextIO) -> None:
    """Whatever is still buffered, and all that follows, goes nowhere. Python would complain of it at exit."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


@contextmanager
def output_may_fail() -> Iterator[None]:
    """A reader that closes its pipe still ends the game: it wants no more."""
    output = _Fallible(sys.stdout, lambda: notices.tell(Problem("cli.output_lost")))
    errors = _Fallible(sys.stderr, lambda: None)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield


class _Fallible:
    def __init__(self, stream: TextIO | None, on_loss: Callable[[], None]) -> None:
        self._stream = stream or open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
        self._on_loss = on_loss

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except BrokenPipeError:
            raise
        except OSError:
            discard(self._stream)
            self._on_loss()
