"""The command line. Plain `gm` is `gm play`. This file imports little, so that Ctrl-C is caught from the start."""

import os
import sys
from collections.abc import Sequence

COMMANDS = (
    "play",
    "welcome",
    "demo",
    "soundcheck",
    "history",
    "phrases",
    "doctor",
    "devices",
    "models",
    "service",
    "qr",
    "wyoming",
    "bench",
    "completion",
)
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # numpy reads this as it is imported. Our products are small, and its other threads would spin for long after each.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from gm.cli import program

        if argv is not None:
            return program.run(list(argv))
        return program.run_and_leave(sys.argv[1:])
    except KeyboardInterrupt:
        return INTERRUPTED
