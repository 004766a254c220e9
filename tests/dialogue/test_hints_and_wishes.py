import pytest

from gm.messages.intents import Change, Command, PileCount, Points
from gm.rules.events import Pile
from tests.support.table import Table

THREE = ("Anna", "Marco", "Giulia")


def hints(table):
    return [table.book.render(hint) for hint in table.host.snapshot.hints]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("dai un punto a Marco", ["sì", "no"]),
        ("Anna, quasi perfetto", ["Marco", "Giulia"]),
        ("scambio", ["Arancione", "Blu", "Giallo"]),
        ("aggiungi Paolo", ["da adesso", "dalla prossima partita"]),
    ],
)
def test_the_hints_are_the_open_questions_answers_and_each_answers_it(sentence, expected):
    for answer in expected:
        table = Table().starts(*THREE)
        table.says(sentence)
        assert hints(table) == expected
        table.says(answer)
        assert table.host.snapshot.question is None


@pytest.mark.parametrize("wishes", [(Command.SEATED_SET, Command.QUIET_SET), (Command.QUIET_SET, Command.SEATED_SET)])
def test_seated_and_quiet_both_hold_and_are_taken_back_one_by_one(wishes):
    table = Table().starts(*THREE)
    table.does(wishes[0])
    first = table.host.choices
    table.does(wishes[1])
    assert table.host.choices.actions == "seated-quiet"
    table.says("annulla")
    assert table.host.choices == first


def test_taking_back_a_step_that_met_the_limit_gives_the_old_volume():
    table = Table().starts(*THREE)
    table.calls("alza il volume", "annulla")
    assert table.host.choices.volume == 0.8


def test_a_read_back_comes_back_after_another_and_gives_way_to_its_own_correction():
    table = Table().starts(*THREE)
    for intent in (Points(("Anna",), Change.GIVE, 1), PileCount(Pile.MALE, 5), Points(("Anna",), Change.GIVE, 2)):
        table.does(intent)
    assert "cinque" in table.says("sì")
    table.says("sì")
    assert (table.summary["scores"]["Anna"], table.summary["male"], table.host.snapshot.question) == (2, 5, None)
