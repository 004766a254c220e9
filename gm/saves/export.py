"""Past evenings as CSV and JSON, written as they are read."""

import csv
import json
import unicodedata
from collections.abc import Iterable
from typing import TextIO

import msgspec

from gm.saves.history import PastEvening

COLUMNS = ("evening", "game", "started", "status", "player", "score", "lid", "winner")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(evenings: Iterable[PastEvening], out: TextIO) -> None:
    """One row for each player of each game."""
    rows = csv.writer(out, lineterminator="\n")
    rows.writerow(COLUMNS)
    for evening in evenings:
        for number, game in enumerate(evening.games, 1):
            shared = (_cell(evening.id), number, game.started.isoformat(), game.status)
            for name, score in game.scores.items():
                result = (score, "") if game.lid is None else ("", game.lid)
                rows.writerow((*shared, _cell(name), *result, int(name in game.winners)))


def write_json(evenings: Iterable[PastEvening], out: TextIO) -> None:
    """An array with one evening a line, in ASCII, so that no name can steer a terminal."""
    out.write("[")
    for index, evening in enumerate(evenings):
        out.write((",\n" if index else "\n") + json.dumps(msgspec.to_builtins(evening)))
    out.write("\n]\n")


def _cell(text: str) -> str:
    """Text that neither a terminal nor a spreadsheet will run, even one that splits cells at semicolons."""
    plain = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    return ";".join("'" + part if _looks_like_a_formula(part) else part for part in plain.split(";"))


def _looks_like_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_SIGNS)
