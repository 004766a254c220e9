"""Whatever is fired at the host, it neither crashes nor gets stuck."""

import random

import pytest

from gm.messages import intents as i
from gm.messages.expectation import Phase
from gm.rules.events import COLOURS, Started
from gm.rules.ledger import replay
from gm.rules.outcome import Outcome
from tests.support.table import Table, italian

NAMES = ["Anna", "Marco", "Mario", "Maria", "Ugo", "Eva", "nonna Pina", "Leo", "Nora", "x" * 50]
TOPICS = [*italian()[0].table("questions"), *(key for key in italian()[0].table("topics") if key.startswith("rule_"))]
WAY_OUT = {
    Phase.ASLEEP: ["T-Rex giochiamo"],
    Phase.SEATING: ["nuovo tavolo", "Anna, Ugo e Nora", "sì"],
    Phase.TEACHING: ["salta le regole"],
    Phase.READY: ["pronti"],
    Phase.WON: ["rivincita"],
    Phase.LOST: ["rivincita"],
}


def random_intent(rng, table):
    seated = [player.name for player in table.host.expectation.players] or ["Anna"]

    def some(*sizes):
        return tuple(rng.sample(seated, min(len(seated), rng.choice(sizes))))

    outcome, colour = rng.choice(list(Outcome)), rng.choice([*COLOURS, None])
    moves = [i.Call(some(2), outcome), i.Guess(outcome is not Outcome.NONE), i.Command.YES, i.Command.READY]
    return rng.choice(
        [
            *moves * 3,
            *[i.Call(some(2), Outcome.PERFECT)] * 4,
            *rng.sample(list(i.Command), 5),
            i.Call(some(0, 1, 2, 3), outcome, rng.choice([None, *Outcome]), some(0, 2), rng.random() < 0.5),
            i.Names(some(1, 2, 3)),
            i.Undo(some(0, 0, 1, 2), entry=rng.choice([None, None, 3])),
            i.Correct(rng.choice([None, outcome]), some(0, 1, 2), some(0, 1)),
            rng.choice([i.Swap(colour), i.Veto(colour), i.Colour(colour or "blu"), i.NoMatch(), i.BadValue()]),
            i.Seat(tuple(rng.choices(NAMES, k=rng.randint(0, 4))), rng.random() < 0.3, rng.random() < 0.1),
            rng.choice([i.Unseat(some(1)[0]), i.Rename(rng.choice([None, *seated]), rng.choice(NAMES))]),
            i.Verdict(some(1, 2)),
            i.Query(rng.choice(TOPICS), rng.choice([None, *seated]), colour),
        ]
    )


def games_started(table):
    return sum(isinstance(event, Started) for event in table.events)


def storm(seed):
    rng = random.Random(seed)
    table = Table(pace=rng.choice([0, 0.05]), turn_based=seed % 7 == 0, can_hear=lambda name: name != "Leo")
    table.opens(*rng.sample(NAMES[:8], rng.choice([0, 2, 3, 3])), asleep=seed % 10 == 0)
    visited = set()
    for _ in range(rng.randint(1, 150)):
        table.waits(rng.choice([0, 0.5, 2, 6, 6, 12]))
        table.sends(random_intent(rng, table))
        visited.add(table.phase)
        assert all(table.book.render(hint) for hint in table.host.snapshot.hints)
    return table, visited


@pytest.mark.parametrize("seed", range(200))
def test_from_any_state_speech_leads_to_a_new_game(seed):
    table, _ = storm(seed)
    table.waits(600)
    assert table.host.deadline is None
    assert replay(table.events) == table.host.snapshot.evening
    before = games_started(table)
    for _ in range(5):
        if games_started(table) == before:
            table.calls(*WAY_OUT.get(table.phase, ["ricominciamo", "sì"]))
    assert table.left or games_started(table) == before + 1, table.transcript[-12:]


def test_the_storms_reach_every_phase():
    assert set().union(*(storm(seed)[1] for seed in range(80))) == set(Phase)
