"""Standard input for a thread that waits on it."""

import os
import sys


def take_stdin() -> int:
    """Its descriptor under a new number. A pipe stops being the process's standard input.

    On Windows, loading a library such as numpy looks at standard input, and hangs while a thread is reading that pipe.
    """
    standard = sys.stdin.fileno()
    descriptor = os.dup(standard)
    if not os.isatty(descriptor):
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, standard)
        os.close(nothing)
    return descriptor
