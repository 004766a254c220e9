"""Whatever is fired at the host, it neither crashes nor gets stuck."""

import random

import pytest

from gm.messages.expectation import Phase
from gm.messages.intents import DropExtra
from gm.rules.events import Started
from gm.rules.ledger import replay
from tests.support.storms import NAMES, random_intent, storm
from tests.support.table import Table

WAY_OUT = {
    Phase.ASLEEP: ["T-Rex giochiamo"],
    Phase.SEATING: ["nuovo tavolo", "Anna, Ugo e Nora", "sì"],
    Phase.TEACHING: ["salta le regole"],
    Phase.READY: ["pronti"],
    Phase.WON: ["rivincita"],
    Phase.LOST: ["rivincita"],
}


def games_started(table):
    return sum(isinstance(event, Started) for event in table.events)


@pytest.mark.parametrize("seed", range(120))
def test_from_any_state_speech_leads_to_a_new_game(seed):
    table, _ = storm(seed)
    table.waits(2000)
    assert table.host.deadline is None
    assert replay(table.events) == table.host.evening
    before = games_started(table)
    for _ in range(5):
        if games_started(table) == before:
            table.calls(*WAY_OUT.get(table.phase, ["ricominciamo", "sì"]))
    assert table.left or games_started(table) == before + 1, table.transcript[-12:]


def test_the_storms_reach_every_phase():
    seen = set()
    assert any((seen := seen | storm(seed)[1]) == set(Phase) for seed in range(120))


def moment(table):
    """All that a table would expect back after a power cut."""
    table.waits(60)
    shown = table.host.brief_snapshot
    game = (shown.entries, shown.duel, table.summary) if shown.phase is not Phase.READY else ()
    extras = shown.extras, shown.series, shown.head_starts
    return shown.phase, shown.seats, shown.actions, shown.own_cards, shown.record, shown.evening.wishes, extras, game


@pytest.mark.parametrize("seed", range(40))
def test_after_any_prefix_of_an_evening_the_resumed_state_is_the_live_one(seed):
    rng = random.Random(seed)
    table = Table().starts(*rng.sample(NAMES[:8], rng.choice([2, 3, 3, 4])))
    for _ in range(10):
        for _ in range(rng.randint(1, 8)):
            table.waits(rng.choice([0.5, 2, 6]))
            table.sends(random_intent(rng, table))
        table.does(DropExtra("clock"), DropExtra("surprises"))  # they would change the game while it is looked at
        live = moment(table)
        if table.left or live[0] in (Phase.SEATING, Phase.TEACHING):
            continue  # nothing is saved between a table's last game and its next deal
        assert moment(Table(evening=replay(table.events)).resumes()) == live


@pytest.mark.parametrize("seed", range(10))
def test_any_scores_can_be_reached_by_voice(seed):
    rng = random.Random(seed)
    names = ["Anna", "Marco", "Giulia", "Luca"][: rng.choice([3, 4])]
    table = Table().starts(*names)
    for _ in range(rng.randint(0, 9)):
        table.calls(
            f"{' e '.join(rng.sample(names, 2))} {rng.choice(['perfetto', 'quasi perfetto', 'nessun abbinamento'])}"
        )
    wanted = {name: rng.randint(-8, 16) for name in names}
    for name, points in wanted.items():
        table.calls(f"metti {name} a {'meno ' * (points < 0)}{abs(points)} punti", "sì")
    assert table.game.scores == wanted
