"""Show past evenings and all-time totals, or export them."""

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from gm.rules.totals import Totals

if TYPE_CHECKING:
    from gm.saves.past import PastEvening, PastGame

PAIRS_SHOWN = 5


def configure(parser: ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print one row for each player of each game, in UTF-8")
    formats.add_argument("--json", action="store_true", help="print an array of evenings")
    formats.add_argument("--excel", metavar="FILE", type=Path, help="write a .csv file that Italian Excel opens")


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.paths import data_dir, games_dir
    from gm.saves import export, past, upgrades

    evenings = past.evenings(games_dir(), lambda problem: print(book.explain(problem), file=sys.stderr))
    if args.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # An export must not lose names to the console's code page.
        export.write_csv(evenings, sys.stdout)
    elif args.json:
        export.write_json(evenings, sys.stdout)
    elif args.excel:
        _save(args.excel, export.excel_csv(list(evenings), lambda key: book.text(f"history.{key}")), book)
    else:
        listed = list(evenings)
        totals = past.all_games(listed, upgrades.current_memory(data_dir(), games_dir())).totals
        for line in _story(listed, totals, book):
            print(line)
    return 0


def _save(path: Path, content: bytes, book: Phrasebook) -> None:
    from gm.disk import write_atomically

    if path.suffix.lower() != ".csv":  # Excel goes by the ending, and a workbook of that name would be overwritten
        raise Problem("history.not_csv", file=str(path))
    try:
        write_atomically(path, content)
    except OSError as error:
        raise Problem("history.unwritable", file=str(path)) from error
    print(book.text("history.saved", file=str(path)))


def _story(evenings: Iterable["PastEvening"], totals: Totals, book: Phrasebook) -> Iterator[str]:
    games = 0
    for evening in evenings:
        if not evening.games:
            continue
        day = evening.games[0].started
        yield book.text("history.evening", day=f"{day.day:02}", month=f"{day.month:02}", year=str(day.year))
        for game in evening.games:
            yield f"  {game.started:%H:%M}  {_result(game, book)}"
        yield ""
        games += len(evening.games)
    yield book.text("history.total", games=str(games)) if games else book.text("history.empty")
    yield from _all_time(totals, book)


def _all_time(totals: Totals, book: Phrasebook) -> Iterator[str]:
    tables: dict[str, list[dict[str, object]]] = {
        "person": [
            {"name": _one_line(row.name), "wins": str(row.wins), "games": str(row.games), "points": str(row.points)}
            for row in totals.ranking()
        ],
        "pair": [
            {"names": tuple(map(_one_line, pair.names)), "points": str(pair.points), "perfect": str(pair.perfect)}
            for pair in totals.best_pairs()[:PAIRS_SHOWN]
        ],
        "couple": [
            {"names": tuple(map(_one_line, pair.names)), "lid": str(pair.lid)}
            for pair in totals.best_couples()[:PAIRS_SHOWN]
        ],
    }
    for kind, rows in tables.items():
        if rows:
            yield ""
            yield book.text(f"history.{kind}_title")
            yield from (f"  {book.text(f'history.{kind}_row', **row)}" for row in rows)


def _one_line(name: str) -> str:
    """A line break in a name could forge a row."""
    return " ".join(name.split())


def _result(game: "PastGame", book: Phrasebook) -> str:
    names = {name: _one_line(name) for name in game.scores}
    if game.lid is not None:
        return book.text(f"history.duo_{game.status}", players=tuple(names.values()), lid=str(game.lid))
    ranking = sorted(game.scores, key=lambda name: -game.scores[name])
    scores = ", ".join(f"{names[name]} {game.scores[name]}" for name in ranking)
    key = "shared" if len(game.winners) > 1 else game.status
    return book.text(f"history.{key}", winners=tuple(names[name] for name in game.winners), scores=scores)
