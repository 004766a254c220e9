"""Past evenings as CSV, as JSON, and as the CSV that Italian Excel expects."""

import csv
import io
import json
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TextIO

import msgspec

from gm.rules.family import AllGames
from gm.saves.past import PastEvening, PastGame

COLUMNS = ("evening", "game", "started", "status", "player", "score", "lid", "winner")
EXCEL_COLUMNS = ("date", "time", "game", "status", "player", "score", "lid", "winner")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(evenings: Iterable[PastEvening], out: TextIO) -> None:
    """One row for each player of each game."""
    rows = csv.writer(out, lineterminator="\n")
    rows.writerow(COLUMNS)
    for evening in evenings:
        for number, game in enumerate(evening.games, 1):
            shared = (_cell(evening.id), number, game.started.isoformat(), game.status)
            for name in game.scores:
                rows.writerow((*shared, _cell(name), *_result(game, name)))


def write_json(evenings: Iterable[PastEvening], out: TextIO) -> None:
    """An array with one evening a line, in ASCII, so that no name can steer a terminal."""
    out.write("[")
    for index, evening in enumerate(evening for evening in evenings if evening.games):
        fields = {"id": evening.id, "damaged": evening.damaged, "games": msgspec.to_builtins(evening.games)}
        out.write((",\n" if index else "\n") + json.dumps(fields))
    out.write("\n]\n")


def excel_csv(evenings: Sequence[PastEvening], word: Callable[[str], str]) -> bytes:
    """Semicolons, and a byte-order mark for the accents. Everybody has their latest name. `word` translates a key."""
    out = io.StringIO()
    rows = csv.writer(out, delimiter=";")
    rows.writerow(word(f"column_{column}") for column in EXCEL_COLUMNS)
    renamed = iter(AllGames.of(past.evening for past in evenings).games)
    for evening in evenings:
        for number, game in enumerate(evening.games, 1):
            shared = (f"{game.started:%d/%m/%Y}", f"{game.started:%H:%M}", number, word(f"status_{game.status}"))
            for name, latest in zip(game.scores, next(renamed).players, strict=True):
                rows.writerow((*shared, _cell(latest), *_result(game, name)))
    return out.getvalue().encode("utf-8-sig")


def _result(game: PastGame, name: str) -> tuple[object, ...]:
    """The score or the lid, and whether they won."""
    won = int(name in game.winners)
    return (game.scores[name], "", won) if game.lid is None else ("", game.lid, won)


def _cell(text: str) -> str:
    """Text that neither a terminal nor a spreadsheet will run, even one that splits cells at semicolons."""
    plain = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    return ";".join("'" + part if _looks_like_a_formula(part) else part for part in plain.split(";"))


def _looks_like_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_SIGNS)
