"""Runs the command line in a process forked from one that has imported it, which starts ten times sooner."""

import multiprocessing
import os
import sys
from contextlib import contextmanager


def _run(arguments, data_dir, typed, printed):
    from gm.cli import main

    os.environ["GM_DATA_DIR"] = data_dir
    with (
        os.fdopen(typed.fileno(), encoding="utf-8") as sys.stdin,
        os.fdopen(printed.fileno(), "w", encoding="utf-8") as out,
    ):
        sys.stdout = out
        code = main(arguments)
    os._exit(code)


@contextmanager
def forked_gm(arguments, data_dir):
    """The process, its standard input and its standard output, in bytes."""
    context = multiprocessing.get_context("forkserver")
    # Each child imports the main script again, which is pytest.
    context.set_forkserver_preload(["gm.cli.program", "gm.cli.play", "pytest"])
    (typed, keyboard), (screen, printed) = context.Pipe(duplex=False), context.Pipe(duplex=False)
    process = context.Process(target=_run, args=(arguments, str(data_dir), typed, printed))
    with typed, printed:
        process.start()
    with keyboard, screen:
        stdin, stdout = os.dup(keyboard.fileno()), os.dup(screen.fileno())
    try:
        with os.fdopen(stdin, "wb", buffering=0) as writer, os.fdopen(stdout, "rb") as reader:
            yield process, writer, reader
            process.join()
    finally:
        process.kill()
