"""The guide's examples, said in the order in which it gives them."""

import re
from pathlib import Path

from gm.language.decks.family import FamilyDeckFile
from gm.messages.effects import SetPhones
from tests.support.table import Table, italian

GUIDE = (Path(__file__).parents[2] / "docs" / "guida.md").read_text("utf-8")
EVENING, MENDING, ENDING, DUO, EXTRAS, PHONES = (re.findall("«(.+?)»", section) for section in GUIDE.split("\n## ")[1:])


def say_all(table, examples):
    for example in examples:
        assert table.says(example, after=6) not in ("", "(tic)"), example


def test_an_evening():
    table = Table()
    table.opens()
    say_all(table, EVENING)
    assert (table.phase, table.scores) == ("playing", {"Anna": 4, "Marco": 2})
    say_all(table, MENDING)
    assert (table.phase, table.scores) == ("won", {"Anna": 5, "Marco": 6, "Luca": 4})


def test_its_end():
    table = Table().starts("Anna", "Marco", "Giulia")
    table.calls(*["Anna e Marco perfetto"] * 4)
    say_all(table, ENDING)
    assert (table.host.snapshot.evening.game.winners, table.left) == (("Anna",), True)


def test_two_players():
    table = Table().starts("Anna", "Marco")
    say_all(table, DUO)
    assert table.summary["lid"] == 1


def test_the_extras(tmp_path):
    table = Table(family_deck=FamilyDeckFile(italian()[0], tmp_path)).starts("Anna", "Marco", "Giulia")
    say_all(table, EXTRAS[:-1])
    assert {extra.name for extra in table.host.snapshot.extras} >= {
        "surprises",
        "clock",
        "series",
        "head_start",
        "theme",
    }
    assert "Non uscirà più." in table.transcript
    say_all(table, EXTRAS[-1:])
    assert table.host.snapshot.extras == ()


def test_the_phones():
    table = Table().starts("Anna", "Marco", "Giulia")
    say_all(table, PHONES)
    assert [effect.connected for effect in table.effects if isinstance(effect, SetPhones)] == [True, False]


def test_the_game_fits_one_page_and_the_extras_its_back():
    for page in GUIDE.split("## Sul retro"):
        assert len([row for row in page.splitlines() if row and not row.startswith("|-")]) <= 42
