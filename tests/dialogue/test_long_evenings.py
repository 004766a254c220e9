"""What lasts beyond one game: resuming, the family's record, and the cost of a long evening."""

import sys

import pytest

from gm.messages.effects import Adjust
from gm.messages.intents import Call, Command, DuelActions, Guess, OwnAction, Query, Rename, Undo, Verdict
from gm.messages.topics import Topic
from gm.rules.family import FamilyRecord, OtherEvening
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from tests.support.evenings import EVENING
from tests.support.table import Table

THREE = ("Anna", "Marco", "Giulia")


def restarted(table):
    return Table(evening=replay(table.events), seed=2).resumes()


def tied():
    table = Table().starts(*THREE)
    table.calls(*["Anna e Marco perfetto"] * 4)
    table.waits(6)
    return table


def test_the_duel_comes_back_when_a_verdict_is_undone_after_a_restart():
    table = tied()
    table.does(DuelActions(("Salta",)), OwnAction(None, "Canta"), Verdict(("Anna",)))
    assert "La prima: Salta. La seconda: Canta." in restarted(table).does(Undo(), Query(Topic.ACTIONS))


def test_a_version_one_verdict_has_no_duel_and_gets_one():
    table = Table(evening=replay(EVENING[:13])).resumes()
    assert "livello dieci" in table.does(Undo(), Query(Topic.ACTIONS))


def test_a_pause_own_cards_and_the_volume_come_back():
    table = Table().starts(*THREE)
    table.does(Command.OWN_CARDS, OwnAction("blu", "Nuota a rana"), Command.SOFTER, Command.PAUSE)
    table = restarted(table)
    assert (table.phase, table.events, Adjust(0.533, 1.0) in table.effects) == ("paused", [], True)
    assert table.says("cosa fa il blu") == "Blu: Nuota a rana."
    assert "scoprite" in table.says("scambio giallo")


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        (Query(Topic.PAST_WINNER, number=1), "Ieri: una vittoria per Nico."),
        (
            Query(Topic.PAST_WINNER, number=3),
            "Quel giorno non ho partite finite. L'ultima volta: una vittoria per Nico.",
        ),
        (Query(Topic.CHAMPION), "c'è Nico, con due vittorie."),
        (Query(Topic.WINS, "Nico"), "Nico conta due vittorie in due partite."),
        (Query(Topic.WINS, "nonna pina"), "nonna Pina cerca ancora la prima vittoria, dopo una partita."),
        (Query(Topic.WINS, "Zorro"), "Per Zorro non ho ancora vittorie."),
        (Query(Topic.BEST_PAIR), "tra Anna e Nico: ha fruttato dieci punti a testa."),
    ],
)
def test_the_familys_record_includes_tonight_and_follows_a_rename(query, answer):
    family = FamilyRecord([OtherEvening(replay(EVENING), days_ago=1)])
    table = Table(family=lambda: family).starts("Anna", "Niccolò", "Ugo")
    table.calls("Anna e Niccolò perfetto", "Ugo e Niccolò quasi perfetto")
    table.does(Rename("Niccolò", "Nico"), Command.END_NOW, Command.YES)
    assert answer in table.does(query)
    assert [(row.name, row.wins) for row in table.host.snapshot.family[:2]] == [("Nico", 2), ("Anna", 0)]


def python_steps(action):
    """A measure of work that does not depend on the machine."""
    steps = 0

    def count(frame, event, arg):
        nonlocal steps
        steps += 1

    sys.setprofile(count)
    try:
        action()
    finally:
        sys.setprofile(None)
    return steps


@pytest.mark.parametrize("names", [THREE[:2], THREE])
def test_a_game_costs_the_same_work_after_500_others(names):
    def play():
        moves = [Guess(True), Call((), Outcome.PERFECT), Guess(True), Call((), Outcome.NONE)]
        if len(names) > 2:
            moves = [Call(names[:2], Outcome.NEAR), Call(names[1:], Outcome.NEAR), Command.END_NOW]
        table.does(*moves, Command.YES, Command.REMATCH, Command.READY)
        assert table.host.snapshot.phase == "playing"

    table = Table().starts(*names)
    play()
    one_game, work = table.events[1:-1], []
    for games in (5, 500):
        table = Table(evening=replay([*one_game * games, one_game[0]])).resumes()
        play()
        work.append(python_steps(play))
        assert len(table.host.evening.games) == games + 3
    assert work[1] < 1.2 * work[0]
