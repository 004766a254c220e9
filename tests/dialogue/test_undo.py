"""An undo takes back the last thing that happened, and nothing older."""

import random

import pytest

from gm.messages import intents as i
from gm.messages.intents import Command, Undo
from gm.rules.events import COLOURS, Pile
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from tests.support.table import Table

FOUR = ("Anna", "Marco", "Giulia", "Luca")
SCORED = {"Anna": 2, "Marco": 2}


@pytest.fixture
def table():
    table = Table().starts(*FOUR)
    table.says("Anna e Marco perfetto")
    return table


def last_entry(table):
    return table.game.entries[-1].number


@pytest.mark.parametrize("wait", [2, 7, 60])
@pytest.mark.parametrize(
    "said",
    [
        ["pausa"],
        ["pausa", "riprendiamo"],
        ["parla meno"],
        ["alza il volume"],
        ["giochiamo da seduti"],
        ["scambio blu"],
        ["no, era quasi perfetto"],
        ["no, Anna e Giulia quasi perfetto"],
        ["dai un punto a Luca", "sì"],
        ["finiamo qui", "sì"],
    ],
)
def test_it_does_not_reach_past_what_happened_since_the_call(table, said, wait):
    table.calls(*said)
    table.says("annulla", after=wait)
    assert table.scores == SCORED


@pytest.mark.parametrize("said", ["Giulia quasi perfetto", "Anna e Marco quasi perfetto", "scambio", "finiamo qui"])
def test_at_an_open_question_it_drops_the_question(table, said):
    table.says(said)
    assert table.host.expectation.question
    assert table.says("annulla") == "Lascio stare."
    assert (table.scores, table.host.expectation.question, table.waits(30)) == (SCORED, None, "")


def test_a_call_that_came_after_the_question_is_the_last_thing(table):
    table.says("dai un punto a Luca", after=8)
    table.says("Giulia e Luca quasi perfetto")
    table.says("annulla")
    assert table.scores == SCORED


def test_dropping_two_players_question_is_no_answer_to_it():
    table = Table().starts("Anna", "Marco")
    assert table.says("sei e sei") == "Avevate indovinato?"
    assert table.says("annulla") == "Lascio stare."
    assert (table.phase, table.game.entries) == ("playing", ())


def test_each_undo_goes_one_step_further_back_and_each_correction_is_a_step(table):
    table.calls("no, era quasi perfetto", "no, era nessun abbinamento", "pausa")
    seen = []
    for _ in range(4):
        table.says("annulla", after=8)
        seen.append((table.phase, table.scores.get("Anna")))
    assert seen == [("playing", -1), ("playing", 1), ("playing", 2), ("playing", None)]


@pytest.mark.parametrize("named", ["annulla Anna e Marco", "annulla l'ultima chiamata"])
def test_a_named_undo_passes_over_a_pause(table, named):
    table.calls("pausa", named)
    assert (table.phase, table.scores) == ("paused", {})


def test_two_who_ask_for_the_last_call_to_go_mean_the_same_one(table):
    table.calls("Giulia e Luca quasi perfetto", "annulla l'ultima chiamata")
    table.says("togli l'ultimo abbinamento")
    assert table.scores == SCORED


def test_the_removal_of_an_earlier_call_is_what_the_next_undo_takes_back(table):
    table.calls("Giulia e Luca quasi perfetto", "annulla Anna e Marco", "annulla")
    assert table.scores == SCORED | {"Giulia": 1, "Luca": 1}


@pytest.mark.parametrize("order", ["tap say", "say tap", "tap tap", "say tap say"])
def test_taps_and_shouts_together_are_one_undo(table, order):
    table.calls("Giulia e Luca quasi perfetto")
    for way in order.split():
        table.waits(1)
        table.sends(Undo(entry=last_entry(table)) if way == "tap" else Undo())
    assert table.scores == SCORED


@pytest.mark.parametrize(("wait", "then"), [(4, []), (60, ["sì"])])
def test_a_correction_after_an_undo_is_about_the_call_that_was_taken_back(table, wait, then):
    table.calls("Giulia e Luca nessun abbinamento")
    table.sends(Undo(entry=last_entry(table)))
    table.says("no, era quasi perfetto", after=wait)
    for answer in then:
        table.says(answer)
    assert table.scores == SCORED | {"Giulia": 1, "Luca": 1}


@pytest.mark.parametrize("said", ["pausa", "no, era quasi perfetto"])
def test_it_holds_after_a_restart(table, said):
    table.says(said)
    resumed = Table(evening=replay(table.events)).resumes()
    resumed.says("annulla")
    assert (resumed.phase, resumed.scores) == ("playing", SCORED)


def test_a_wish_is_taken_back_before_a_game_too():
    table = Table(taught=True)
    table.opens(*FOUR)
    table.does(Command.OWN_CARDS, Undo())
    assert (table.phase, table.host.snapshot.own_cards, all(table.host.snapshot.actions)) == ("ready", False, True)


def standing(table):
    shown = table.host.brief_snapshot
    entries = [entry.event for entry in shown.entries if not entry.removed]
    calls = [(getattr(event, "players", None), getattr(event, "outcome", None)) for event in entries]
    return table.summary, calls, shown.seats, shown.own_cards, shown.extras, shown.head_starts


def random_change(rng, table):
    """What to say for it."""
    names = table.game.players
    pair, outcome = tuple(rng.sample(names, 2)), rng.choice(list(Outcome))
    return rng.choice(
        [
            [i.Call(pair, outcome)],
            [i.Call(pair, outcome)],
            [i.Call(pair, outcome, missed=True), Command.YES],
            [i.Correct(outcome, place=rng.choice([-1, -2, 0]))],
            [i.Points(pair[: rng.randint(1, 2)], rng.choice(list(i.Change)), 1), Command.YES],
            [i.PileCount(rng.choice(list(Pile)), rng.randint(5, 9)), Command.YES],
            [i.Swap(rng.choice(COLOURS))],
            [i.Swap(rng.choice(COLOURS), amends=True)],
            [rng.choice([Command.PAUSE, Command.RESUME, Command.OWN_CARDS, Command.HOST_CARDS])],
            [i.Rename(pair[0], rng.choice(["Ugo", "Nora"]))],
            [i.Seat(("Tommaso",), now=rng.random() < 0.5)],
            [i.ChooseExtra("head_start", rng.randint(1, 3), pair[0])],
            [i.ChooseExtra("series", rng.choice([3, 5]))],
            [i.ChooseExtra("clock", rng.choice([3000, 3600]))],
            [i.DropExtra()],
        ]
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_changes_can_be_undone_one_by_one_back_to_the_start(seed):
    rng, table, steps = random.Random(seed), Table().starts(*FOUR), []
    while len(steps) < 8 and not table.game.over:
        before, recorded = standing(table), table.host._state.last_number
        table.does(*random_change(rng, table))
        table.waits(13)
        if table.host._state.last_number != recorded:
            steps.append(before)
    for before in reversed(steps):
        table.does(Undo())
        assert standing(table) == before, table.transcript
