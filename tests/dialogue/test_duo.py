import pytest

from gm.messages.intents import Change, Command, Correct, PileCount, Points
from gm.rules.outcome import Outcome
from tests.support.table import Table


@pytest.fixture
def table():
    return Table().starts("Elena", "Matteo")


def guess(table):
    return table.host.snapshot.evening.game.guess


@pytest.mark.parametrize(
    ("said", "match"),
    [
        ("secondo noi c'è abbinamento", True),
        ("secondo noi non c'è abbinamento", False),
        ("no, secondo noi c'è abbinamento", True),
        ("non pensiamo ci sia abbinamento", False),
        ("per noi è perfetto", True),
        ("per noi sette e sette", True),
        ("secondo me no", False),
        ("no, abbinamento", True),
        ("no abbinamento", False),
        ("nessun abbinamento", False),
    ],
)
def test_a_guess_is_repeated_and_scores_nothing(table, said, match):
    assert ("vicine" if match else "lontane") in table.says(said)
    assert (guess(table), table.summary["lid"]) == (match, 0)


def test_the_latest_guess_stands_and_never_lapses(table):
    table.calls("per noi abbinamento", "anzi, nessun abbinamento")
    table.says("due e nove", after=3600)
    assert table.summary["lid"] == 1


def test_a_bare_no_match_is_an_echo_while_the_guess_is_repeated():
    table = Table(pace=0.07).starts("Elena", "Matteo")
    table.says("nessun abbinamento", after=30)
    table.says("nessun abbinamento", after=3, lasting=1.5)
    assert table.summary["lid"] == 0
    table.says("nessun abbinamento", after=4, lasting=1.5)
    assert table.summary["lid"] == 1


def test_both_reporting_the_result_counts_once(table):
    table.calls("abbinamento", "abbinamento perfetto")
    assert table.says("sei e sei") == "(tic)"
    assert (table.summary["lid"], table.asked) == (2, 0)


@pytest.mark.parametrize("answer", ["no", "ok", "va bene", "mah"])
def test_anything_but_a_clear_yes_loses_nothing_and_keeps_the_guess(table, answer):
    table.calls("abbinamento", "due e nove")
    table.says(answer)
    table.waits(60)
    assert (table.phase, guess(table)) == ("playing", True)


def test_owning_up_to_a_wrong_guess_is_still_read_back(table):
    assert table.says("quasi perfetto") == "Avevate indovinato?"
    assert "Confermate?" in table.says("no")
    table.says("sì")
    assert table.phase == "lost"


def test_a_defeat_can_be_undone_with_its_record(table):
    table.calls("abbinamento", "sei e sei", "abbinamento", "due e nove", "sì")
    assert table.host.snapshot.record == 2
    table.says("annulla")
    assert (table.phase, table.summary["lid"], guess(table), table.host.snapshot.record) == ("playing", 2, True, 0)


def test_a_result_is_corrected(table):
    table.calls("abbinamento", "abbinamento perfetto", "no, era quasi perfetto")
    assert table.summary["lid"] == 1


def test_undo_at_the_question_of_defeat_is_a_no(table):
    table.calls("abbinamento", "sei e sei", "abbinamento", "due e nove")
    table.says("annulla")
    table.says("sì")
    assert (table.phase, table.summary["lid"]) == ("playing", 2)


def test_a_quick_losing_result_does_not_flip_the_guess():
    table = Table(pace=0.07).starts("Elena", "Matteo")
    table.says("per noi abbinamento", after=30)
    table.says("nessun abbinamento", after=1.5, lasting=1)
    assert "Confermate?" in table.waits(2)
    assert guess(table) is True


def test_the_hosts_own_words_are_a_guess_and_undo_after_a_guess_spares_the_last_round(table):
    table.calls("carte vicine", "sei e sei", "carte vicine")
    table.says("annulla")
    assert (table.summary["lid"], guess(table)) == (2, None)


@pytest.mark.parametrize("next_round", ["per noi nessun abbinamento", "sei e sei"])
@pytest.mark.parametrize(("answer", "phase"), [("sì", "lost"), ("no", "playing")])
def test_an_unconfirmed_defeat_is_asked_about_again_before_the_next_round(table, next_round, answer, phase):
    table.calls("abbinamento", "due e nove")
    assert "in sospeso" in table.waits(60)
    assert "Confermate?" in table.says(next_round)
    assert (guess(table), table.summary["lid"]) == (True, 0)
    table.says(answer)
    assert table.phase == phase
    assert (guess(table) is False or table.summary["lid"] == 2) == (answer == "no")


def test_an_earlier_round_and_the_lid_are_mended(table):
    table.calls("abbinamento", "sei e sette", "abbinamento", "sei e sei")
    table.does(Correct(Outcome.PERFECT, place=0))
    assert table.summary["lid"] == 4
    table.does(Points((), Change.TAKE, 1), Command.YES)
    assert table.summary["lid"] == 3
    assert "Quindici su quindici" in table.does(PileCount(None, 15, in_lid=True), Command.YES)


def test_ending_early_keeps_the_record(table):
    table.calls("abbinamento", "sei e sei")
    assert "Vi fermate con due segnalini" in table.does(Command.END_NOW, Command.YES)
    assert table.host.snapshot.record == 2
