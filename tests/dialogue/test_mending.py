"""The table is always right: calls, points, piles and the end."""

import pytest

from gm.messages.intents import (
    Call,
    Change,
    Command,
    Complaint,
    Correct,
    Names,
    Number,
    PileCount,
    Points,
    Redo,
    Remove,
    Undo,
    Unsure,
)
from gm.messages.utterance import Receipt
from gm.rules.events import Pile
from gm.rules.outcome import Outcome
from tests.support.table import Table

PERFECT, NEAR, NONE = Outcome
YES, NO = Command.YES, Command.NO
START = {"Giulia": 1, "Luca": 1, "Anna": 2, "Marco": 2}


@pytest.fixture
def table():
    table = Table().starts("Anna", "Marco", "Giulia", "Luca")
    table.calls("Giulia e Luca quasi perfetto", "Anna e Marco perfetto")
    table.waits(20)
    return table


def numbers(table):
    return [entry.number for entry in table.host.snapshot.entries]


@pytest.mark.parametrize(
    "correction",
    [
        Correct(PERFECT, of=("Giulia", "Luca")),
        Correct(PERFECT, of=("Luca",)),
        Correct(PERFECT, was=NEAR),
        Correct(PERFECT, place=-2),
        Correct(PERFECT, place=0),
        Correct(PERFECT, right=("Luca", "Giulia")),
        Call(("Luca", "Giulia"), PERFECT, restates=True),
    ],
)
def test_an_earlier_call_is_mended_in_its_place_and_undo_restores_it(table, correction):
    table.does(correction)
    first, _ = table.host.snapshot.entries
    assert (table.scores, [event.outcome for event in first.earlier]) == (START | {"Giulia": 2, "Luca": 2}, [NEAR])
    table.does(Undo())
    assert table.scores == START
    table.does(Redo())
    assert table.scores["Luca"] == 2


def test_a_sentence_about_a_call_that_was_never_entered_adds_it_only_after_a_yes(table):
    assert "Devo aggiungere i due Bene di Anna e Luca?" in table.does(Correct(PERFECT, of=("Anna", "Luca")))
    assert table.scores == START
    table.does(YES)
    assert table.scores == START | {"Anna": 4, "Luca": 3}


@pytest.mark.parametrize(
    "correction", [Correct(PERFECT, place=5), Correct(NEAR, of=("Anna",), was=NONE), Undo(place=-3)]
)
def test_what_points_at_no_call_is_refused_aloud(table, correction):
    assert "risulta" in table.does(correction)
    assert (table.scores, table.host.receipt) == (START, Receipt.REFUSED)


def test_an_ambiguous_call_gets_a_question(table):
    table.calls("Anna e Giulia quasi perfetto")
    table.waits(20)
    before = table.scores
    assert table.does(Correct(NONE, of=("Giulia",))).endswith("Di quale parlate?")
    assert table.scores == before
    table.does(Names(("Luca",)))
    assert table.scores == {"Anna": 3, "Marco": 2, "Luca": -1}


@pytest.mark.parametrize(("fix", "points"), [(Call((), NONE), -1), (Correct(PERFECT), 2), (Undo(), 0)])
def test_a_vague_complaint_leads_to_the_call_and_then_to_its_outcome(table, fix, points):
    assert table.does(Complaint()) == (
        "Ho scritto il Bene di Giulia e Luca. Poi i due Bene di Anna e Marco. Quale non torna?"
    )
    table.does(Names(("Giulia", "Luca")), fix)
    assert (table.game.scores["Luca"], table.scores["Anna"]) == (points, 2)


def test_undos_are_put_back_latest_first_and_a_chorus_puts_back_one(table):
    table.does(Undo(), Undo(), Redo())
    assert table.sends(Redo()) == "(tic)"
    assert table.scores == {"Giulia": 1, "Luca": 1}
    table.does(Redo())
    assert (table.scores, table.does(Redo())) == (START, "Non ho niente da rimettere.")


def test_a_denial_and_a_double_are_taken_back_after_a_yes(table):
    table.calls("Giulia e Luca quasi perfetto", "Anna e Luca nessun abbinamento")
    assert table.does(Command.DISPUTE) == "Devo togliere il Male di Anna e Luca?"
    table.does(YES)
    assert table.does(Command.COUNTED_TWICE).endswith("Devo togliere il Bene di Giulia e Luca?")
    table.does(YES)
    assert table.scores == START


@pytest.mark.parametrize(
    ("change", "amount", "points", "piles"),
    [
        (Change.GIVE, 2, 3, (12, 10)),
        (Change.TAKE, 1, 0, (15, 10)),
        (Change.SET, -2, -2, (15, 8)),
        (Change.PENALTY, None, 0, (14, 9)),
    ],
)
def test_one_persons_points_are_read_back_and_need_a_clear_yes(table, change, amount, points, piles):
    assert "Giulia passerebbe da uno" in table.does(Points(("Giulia",), change, amount))
    table.sends(Command.OKAY)
    assert table.scores == START
    table.does(YES)
    assert (table.game.scores, (table.game.bene, table.game.male)) == (START | {"Giulia": points}, piles)


def test_points_ask_for_the_person_and_the_amount(table):
    table.does(Points((), Change.GIVE, None), Names(("Luca",)), Number(3), YES)
    assert table.scores == START | {"Luca": 4}


def test_a_score_that_is_set_counts_a_call_that_came_before_the_yes(table):
    table.does(Points(("Luca",), Change.SET, 5))
    table.says("Luca e Anna quasi perfetto")
    table.does(YES)
    assert table.scores["Luca"] == 5


@pytest.mark.parametrize(
    "order", [Points(("Luca",), Change.GIVE, 10**9), Points(("Luca",), Change.SET, -11), PileCount(Pile.MALE, 11)]
)
def test_an_amount_out_of_range_is_refused_aloud(table, order):
    assert table.does(order).startswith("Non ")
    table.does(YES)
    assert (table.scores, table.game.male) == (START, 10)


def test_a_counted_pile_decides_when_the_game_ends(table):
    assert "da quattordici a due" in table.does(PileCount(Pile.BENE, 2))
    table.does(YES)
    assert table.says("Anna e Luca quasi perfetto").startswith("Stop!")


@pytest.mark.parametrize("end", [Command.END_NOW, PileCount(None, 0), PileCount(Pile.MALE, 0)])
def test_the_table_ends_the_game_after_a_yes_and_can_take_that_back(table, end):
    table.calls("Anna e Luca quasi perfetto")
    table.does(end, NO)
    assert table.phase == "playing"
    assert "vince Anna!" in table.does(end, YES)
    table.does(Undo())
    assert (table.phase, table.scores["Anna"]) == ("playing", 3)


@pytest.mark.parametrize(("answer", "unfinished"), [(YES, False), (NO, True)])
def test_quitting_offers_the_winner_before_it_shelves_the_game(table, answer, unfinished):
    table.calls("Anna e Luca quasi perfetto")
    assert "proclamo" in table.does(Command.QUIT, YES)
    assert ("vince Anna!" in table.does(answer), table.host.evening.unfinished) == (not unfinished, unfinished)
    assert table.left


def test_undoing_a_correction_that_ended_a_paused_game_leaves_it_paused(table):
    table.calls(*["Anna e Luca perfetto"] * 3, "pausa")
    table.does(Correct(PERFECT, of=("Giulia", "Luca")))
    assert table.phase == "stopping"
    assert "«riprendiamo»" in table.does(Undo())
    table.calls("riprendiamo", "Giulia e Marco nessun abbinamento")
    assert (table.phase, table.scores["Marco"]) == ("playing", 1)


def test_an_order_hits_the_entry_that_it_aimed_at_or_nothing(table):
    first, second = numbers(table)
    receipts = []
    for order in (Remove(second), Remove(second), Correct(NONE, entry=second), Redo(entry=second), Redo(entry=second)):
        table.sends(order)
        receipts.append(table.host.receipt)
    assert receipts == ["done", "stale", "stale", "done", "stale"]
    table.sends(Correct(right=("Anna", "Luca"), entry=first))
    table.sends(Remove(first))
    assert (table.scores, table.host.receipt) == ({"Anna": 3, "Marco": 2, "Luca": 1}, "stale")


@pytest.mark.parametrize(
    ("orders", "receipt"),
    [
        ([Call(("Anna", "Luca"), NEAR)] * 2, "already"),
        ([Command.NEW_TABLE] * 2, "asked"),
        ([Command.PAUSE, Call(("Anna", "Luca"), NEAR)], "refused"),
        ([Command.RESUME], "ignored"),
    ],
)
def test_a_screen_is_told_what_its_order_did(table, orders, receipt):
    for order in orders:
        table.sends(order)
    assert (table.host.receipt, len(table.host.snapshot.table)) == (receipt, 4)


@pytest.mark.parametrize("meant", [Call(("Anna", "Luca"), NEAR), Undo(), Correct(NONE), Command.PAUSE])
def test_a_doubtful_intent_changes_nothing_without_a_clear_yes(table, meant):
    before = table.events
    assert table.does(Unsure(meant)).endswith("?")
    table.waits(60)
    table.does(YES, Unsure(meant), Command.OKAY)
    assert table.events == before
    table.sends(YES)
    assert len(table.events) == len(before) + 1


def test_every_command_can_be_doubted():
    for phase_reached in ([], [Command.PAUSE]):
        for command in Command:
            table = Table().starts("Anna", "Ugo")
            table.does(*phase_reached, Unsure(command))
            assert table.phase == ("paused" if phase_reached else "playing")
