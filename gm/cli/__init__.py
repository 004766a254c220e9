"""The command line. Plain `gm` is `gm play`."""

import argparse
import atexit
import codecs
import importlib
import io
import os
import sys
import threading
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from gm import __version__, notices
from gm.language.phrasebook import Phrasebook
from gm.paths import config_dir
from gm.problem import Problem

COMMANDS = (
    "play",
    "demo",
    "soundcheck",
    "history",
    "phrases",
    "doctor",
    "devices",
    "models",
    "service",
    "wyoming",
    "bench",
    "completion",
)
USAGE_ERROR, INTERRUPTED = 2, 130
_QUOTES = str.maketrans("«»", '""')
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


def main(argv: Sequence[str] | None = None) -> int:
    if argv is not None:
        return _run(list(argv))
    status = 1
    atexit.register(_leave_threads_alone, lambda: status)  # registered first, so it runs last
    try:
        status = _run(sys.argv[1:])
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


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    _survive_any_encoding()
    book = Phrasebook.load(config_dir() / "phrases")
    notices.listen(lambda notice: print(book.explain(notice), file=sys.stderr, flush=True))
    try:
        # Only the command that runs is imported, which keeps start-up short.
        args = build_parser(words[:1] if words[0] in COMMANDS else COMMANDS).parse_args(words)
        return int(args.run(args, book))
    except Problem as problem:
        print(" ".join(book.explain(problem).split("\n")), file=sys.stderr)
        return USAGE_ERROR if problem.key == "cli.usage" else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it flushes at exit
        return 0


def _survive_any_encoding() -> None:
    """A character that a code page lacks loses its accent, or becomes a question mark. JSON is ASCII anyway."""
    codecs.register_error("gm.unaccented", _unaccented)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="gm.unaccented")


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = unicodedata.normalize("NFKD", error.object[error.start].translate(_QUOTES))[0]
    return letter if letter.isascii() else "?", error.start + 1
