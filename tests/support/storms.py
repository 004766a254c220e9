"""Random intents of every kind, fired at a table."""

import random

from gm.messages import intents as i
from gm.messages.topics import Topic
from gm.rules.events import COLOURS, Pile
from gm.rules.outcome import Outcome
from tests.support.table import Table

NAMES = [
    "Anna",
    "Marco",
    "Mario",
    "Maria",
    "Ugo",
    "Eva",
    "nonna Pina",
    "Leo",
    "Nora",
    "x" * 50,
    "Perfetto",
    "Bo\ud83d",
    "",
]
TOPICS = [*Topic, "rule_setup", "rule_worth"]


def random_intent(rng, table):
    seated = [player.name for player in table.host.expectation.players] or ["Anna"]

    def some(*sizes):
        return tuple(rng.sample(seated, min(len(seated), rng.choice(sizes))))

    def maybe(value):
        return rng.choice([None, value])

    outcome, colour = rng.choice(list(Outcome)), rng.choice([*COLOURS, None])
    player, name, number = some(1)[0], rng.choice(NAMES), rng.choice([0, 0, 1, 2, 5, 99, -3])
    place, entry = rng.choice([None, None, -1, -2, 0, 7]), table.host.evening.revision - rng.randint(0, 5)
    extra = rng.choice(["clock", "series", "head_start", "surprises"])
    playing = [i.Call(some(2), outcome), i.Call(some(2), Outcome.PERFECT), i.Guess(outcome is not Outcome.NONE)]
    if rng.random() < 0.55:
        return rng.choice([*playing, i.Command.YES, i.Command.YES, i.Command.READY])
    intent = rng.choice(
        [
            *rng.sample(list(i.Command), 7),
            rng.choice(list(i.Remark)),
            i.Call(some(0, 1, 2, 3), outcome, maybe(Outcome.NEAR), some(0, 2), rng.random() < 0.3, rng.random() < 0.3),
            rng.choice([i.Names(some(1, 2, 3)), i.Number(number), i.Headcount(number)]),
            rng.choice(
                [i.Undo(), i.Undo(some(0, 1, 2), maybe(outcome), place=place), i.Undo(entry=entry), i.Remove(entry)]
            ),
            rng.choice([i.Undo(), i.Redo(), i.Redo(some(1)), i.Redo(entry=entry)]),
            i.Correct(maybe(outcome), some(0, 1, 2), some(0, 0, 1), some(0, 0, 1, 2), maybe(Outcome.NEAR), place),
            rng.choice(
                [
                    i.Correct(maybe(outcome), some(0, 2), entry=entry, guess=maybe(True)),
                    i.Complaint(some(0, 1, 2), place),
                ]
            ),
            i.Points(some(0, 1, 1, 2), rng.choice(list(i.Change)), maybe(number)),
            i.PileCount(rng.choice([None, *Pile]), number, rng.random() < 0.3),
            rng.choice([i.Swap(colour), i.Veto(colour), i.Colour(colour or "blu"), i.NoMatch(), i.BadValue()]),
            rng.choice([i.OwnAction(colour, name * 3), i.DuelActions(("Salta", name)[: number % 3])]),
            i.Seat(tuple(rng.choices(NAMES, k=rng.randint(0, 4))), rng.random() < 0.5, rng.random() < 0.1, maybe(True)),
            rng.choice([i.Unseat(player), i.Rename(maybe(player), name), i.Substitute(player, name)]),
            rng.choice([i.Nickname, i.ShareSeat, i.Pronounce])(player, name),
            i.Verdict(some(1, 2), vote=rng.random() < 0.5),
            i.ChooseExtra(extra, rng.choice([None, number, 3, 45]), maybe(player)),
            rng.choice(
                [i.DropExtra(maybe(extra), maybe(player)), i.AskExtra(maybe(extra)), i.Accusation(maybe(player))]
            ),
            rng.choice([i.Call(some(1, 2), outcome, missed=True), i.Swap(colour, amends=True), i.OwnCard(number)]),
            i.Query(rng.choice(TOPICS), maybe(player), colour, maybe(number)),
        ]
    )
    return i.Unsure(intent) if rng.random() < 0.1 else intent


def storm(seed):
    """The table afterwards, and the phases that it went through."""
    rng = random.Random(seed)
    table = Table(pace=rng.choice([0, 0.05]), turn_based=seed % 7 == 0, can_hear=lambda name: name != "Leo")
    table.opens(*rng.sample(NAMES[:8], rng.choice([0, 2, 3, 3])), asleep=seed % 10 == 0)
    visited = set()
    for _ in range(rng.randint(1, 150)):
        table.waits(rng.choice([0, 0.5, 2, 6, 6, 12]))
        table.sends(random_intent(rng, table), *[i.Remark.ADDRESSED] * (rng.random() < 0.1))
        visited.add(table.phase)
    assert all(table.book.render(hint) for hint in table.host.snapshot.hints)
    return table, visited
