"""Single key presses from the terminal, without echo, on POSIX and Windows."""

import codecs
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

ReadKeys = Callable[[float], str]
"""Waits at most that many seconds, and gives the keys pressed."""

# Arrows and function keys arrive as escape sequences, whose letters must not act as keys.
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O[@-~])")


def has_keyboard() -> bool:
    return sys.stdin is not None and not sys.stdin.closed and sys.stdin.isatty()


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        yield _read

    def _read(timeout: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(min(timeout, 0.02))
        keys = ""
        while msvcrt.kbhit():
            key = msvcrt.getwch()
            # An arrow is a prefix and a code. One prefix is also an accented letter, which has nothing behind it.
            if key == "\0" or (key == "\xe0" and msvcrt.kbhit()):
                msvcrt.getwch()
            else:
                keys += key
        return keys

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """Ctrl-C still interrupts. The terminal is put back as it was."""
        terminal = sys.stdin.fileno()
        saved = termios.tcgetattr(terminal)
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="ignore")

        def read(timeout: float) -> str:
            pressed = _read(terminal, timeout)
            return _SEQUENCE.sub("", decoder.decode(pressed))

        try:
            yield read
        finally:
            with suppress(termios.error):
                if _is_ours(terminal):
                    termios.tcsetattr(terminal, termios.TCSANOW, saved)

    def _read(terminal: int, timeout: float) -> bytes:
        with suppress(OSError, termios.error):
            if _is_ours(terminal):
                # Checked every time, because the shell resets the mode after Ctrl-Z.
                if termios.tcgetattr(terminal)[tty.LFLAG] & termios.ICANON:
                    tty.setcbreak(terminal, termios.TCSANOW)
                if not select.select([terminal], [], [], timeout)[0]:
                    return b""
                if pressed := os.read(terminal, 4096):
                    return pressed
        time.sleep(timeout)
        return b""

    def _is_ours(terminal: int) -> bool:
        """A background job that touched the terminal would be stopped."""
        try:
            return os.tcgetpgrp(terminal) == os.getpgrp()
        except OSError:
            return True
