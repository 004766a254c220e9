"""Show past evenings, or export them as CSV or JSON."""

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from gm.language.phrasebook import Phrasebook

if TYPE_CHECKING:
    from gm.saves.history import PastEvening, PastGame


def configure(parser: ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print one row for each player of each game, in UTF-8")
    formats.add_argument("--json", action="store_true", help="print an array of evenings")


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.paths import games_dir
    from gm.saves import export, history

    evenings = history.evenings(games_dir(), lambda problem: print(book.explain(problem), file=sys.stderr))
    if args.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # An export must not lose names to the console's code page.
        export.write_csv(evenings, sys.stdout)
    elif args.json:
        export.write_json(evenings, sys.stdout)
    else:
        for line in _story(evenings, book):
            print(line)
    return 0


def _story(evenings: Iterable["PastEvening"], book: Phrasebook) -> Iterator[str]:
    games = 0
    for evening in evenings:
        day = evening.games[0].started
        yield book.text("history.evening", day=f"{day.day:02}", month=f"{day.month:02}", year=str(day.year))
        for game in evening.games:
            yield f"  {game.started:%H:%M}  {_result(game, book)}"
        yield ""
        games += len(evening.games)
    yield book.text("history.total", games=str(games)) if games else book.text("history.empty")


def _result(game: "PastGame", book: Phrasebook) -> str:
    names = {name: " ".join(name.split()) for name in game.scores}  # A line break in a name could forge a row.
    if game.lid is not None:
        return book.text(f"history.duo_{game.status}", players=tuple(names.values()), lid=str(game.lid))
    ranking = sorted(game.scores, key=lambda name: -game.scores[name])
    scores = ", ".join(f"{names[name]} {game.scores[name]}" for name in ranking)
    key = "shared" if len(game.winners) > 1 else game.status
    return book.text(f"history.{key}", winners=tuple(names[name] for name in game.winners), scores=scores)
