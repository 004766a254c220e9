"""Reads a script: one utterance a line, with `@wait N` between them."""

from dataclasses import dataclass
from pathlib import Path

from gm.problem import Problem
from gm.textfile import read_text

LINE_SECONDS = 2.0
MAX_LINE = 2000  # characters
MAX_WAIT = 1_000_000  # seconds
_WAIT = "@wait"


@dataclass(frozen=True)
class ScriptLine:
    time: float
    text: str
    """Empty for a last one that only lets the time pass."""


def read_script(path: Path) -> list[ScriptLine]:
    """The whole file is checked before anything in it is played."""
    utterances, time = [], 0.0
    for number, row in enumerate(read_text(path).split("\n"), 1):
        where = {"file": str(path), "line": str(number)}
        if len(row) > MAX_LINE:
            raise Problem("cli.long_line", **where, limit=str(MAX_LINE))
        if (text := row.strip()).lower().startswith(_WAIT):
            if (seconds := _seconds(text[len(_WAIT) :])) is None:
                raise Problem("cli.bad_wait", **where, limit=str(MAX_WAIT))
            time += seconds
        elif text:
            time += LINE_SECONDS
            utterances.append(ScriptLine(time, text))
    return [*utterances, ScriptLine(time, "")]


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        return None
    return seconds if 0 <= seconds <= MAX_WAIT else None
