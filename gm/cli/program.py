"""Finds the command that was asked for, runs it, and turns any fault into one line and an exit status."""

import argparse
import atexit
import errno
import importlib
import io
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from gm import __version__, notices
from gm.cli import COMMANDS, INTERRUPTED
from gm.cli.output import discard
from gm.language.phrasebook import Phrasebook
from gm.paths import config_dir
from gm.problem import Problem

USAGE_ERROR = 2
_ABOUT = "An offline, Italian-speaking game master for Su una Scala da 1 a T-Rex. Plain `gm` is `gm play`."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("cli.usage", detail=message[:300], program=self.prog)


def build_parser(names: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    parser = _Parser(prog="gm", description=_ABOUT, epilog="Each command has its own --help.")
    parser.add_argument("--version", action="version", version=f"gm {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names:
        module = importlib.import_module(f"gm.cli.{name}")
        about = (module.__doc__ or "").strip()
        # No abbreviated flags: one that works today would break when a longer flag is added.
        command = commands.add_parser(name, help=about.partition("\n")[0], description=about, allow_abbrev=False)
        command.set_defaults(run=module.run)
        module.configure(command)
    return parser


def run_and_leave(words: list[str]) -> int:
    """For the process's own command line: its exit is arranged too."""
    status = 1
    atexit.register(_leave_threads_alone, lambda: status)  # registered first, so it runs last
    try:
        status = run(words)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
        raise
    return status


def _leave_threads_alone(status: Callable[[], int]) -> None:
    """Python's teardown kills a thread that returns from a recogniser's C++, and that aborts the whole process."""
    if threading.active_count() > 1:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        os._exit(status())


def run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    book = Phrasebook.load(config_dir() / "phrases")

    def tell(problem: Problem) -> None:
        with suppress(OSError):
            print(" ".join(book.explain(problem).split("\n")), file=sys.stderr, flush=True)

    notices.listen(tell)
    try:
        return _run_command(words, book)
    except Problem as problem:
        tell(problem)
        return USAGE_ERROR if problem.key == "cli.usage" else 1
    except BrokenPipeError:
        discard(sys.stdout)
        return 0
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
            raise
        discard(sys.stdout)
        tell(Problem("cli.cannot_write"))
        return 1


def _run_command(words: list[str], book: Phrasebook) -> int:
    try:
        # Only the command that runs is imported, which keeps start-up short.
        args = build_parser(words[:1] if words[0] in COMMANDS else COMMANDS).parse_args(words)
        return int(args.run(args, book))
    finally:
        print(end="", flush=True)
