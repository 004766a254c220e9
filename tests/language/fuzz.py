"""Feeds mutated input to the parsers of sentences, names, scripts, decks and phrase files."""

import json
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from gm.language.decks import load_decks
from gm.language.phrasebook import Phrasebook
from gm.language.player_list import parse_players
from gm.language.understanding import Understanding
from gm.loop.script import read_script
from gm.messages.expectation import Answer, Expectation, Phase
from gm.problem import Problem
from gm.rules.events import Player
from tests.support.table import italian

BOOK, UNDERSTANDING, _ = italian()
CASES = [case for path in (Path(__file__).parent / "cases").glob("*.json") for case in json.loads(path.read_bytes())]
SENTENCES = (
    sorted({text for case in CASES for text in case["say"]}) + ["siamo io, Ugo e la nonna", "non Anna, Eva"] * 50
)
FILES = [
    "words",
    "commands",
    "questions",
    "topics",
    "colours",
    "grammar",
    "names",
    "actions",
    "lines/play",
    "lines/finale",
]
ODD = [
    *"()[]{}|<>:,=&*!?#@'\"-+\n\t\0\x1b\ufeff\u0301²٣ßİ🦖",
    "{player}",
    "{names}",
    "{words}",
    "9" * 50,
    " non ",
    "- ",
    ": ",
]


def mutated(rng, text):
    for _ in range(rng.randint(0, 4)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 5, 40])
        text = text[:start] + rng.choice(["", *ODD, text[start:end] * 3, f" {rng.choice(SENTENCES)} "]) + text[end:]
    return text


def sentence(rng, understanding=UNDERSTANDING):
    case, players = rng.choice(CASES), ()
    with suppress(Problem):
        players = parse_players(mutated(rng, ",".join(case["players"])), BOOK)
    players = players or tuple(map(Player, case["players"]))
    situation = Expectation(rng.choice([*Phase, *[Phase.PLAYING] * 8]), players, rng.choice([None, None, *Answer]))
    understanding.read(mutated(rng, rng.choice([*case["say"], rng.choice(SENTENCES)])), situation)


def file(rng, folder):
    name = rng.choice(FILES)
    path = folder / f"{name.removeprefix('lines/')}.yaml"
    text = mutated(rng, (BOOK.folder / f"{name}.yaml").read_text("utf-8"))
    path.write_bytes(text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace"))
    book = Phrasebook.load(folder)
    for problem in (*book.problems, *load_decks(book, [path])[1]):
        book.explain(problem)
    sentence(rng, Understanding(book))
    path.write_text(mutated(rng, "@wait 3\npausa\n@wait 1e3\n"), "utf-8")
    with suppress(Problem):
        read_script(path)
    path.unlink()


def one_round(seed):
    """Raises whatever a parser lets out."""
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        file(rng, Path(folder))
    for _ in range(20):
        sentence(rng)


if __name__ == "__main__":
    end, rounds = time.monotonic() + float(sys.argv[1]), 0
    while time.monotonic() < end:
        one_round(rounds := rounds + 1)
    print(f"{rounds} files and {21 * rounds} sentences, with no crash")
