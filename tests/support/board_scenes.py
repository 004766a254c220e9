"""A snapshot of every phase, built on the real ledger, for any table."""

import random

from gm.messages.expectation import Answer, Phase
from gm.messages.intents import Names
from gm.messages.line import line
from gm.messages.snapshot import OpenQuestion, Snapshot
from gm.rules.events import Guessed, Matched, Paused, Revealed, Started, Swapped, TieBroken
from gm.rules.ledger import Evening, replay
from gm.rules.outcome import Outcome

ACTIONS = ("Fai il T-Rex", "Fletti i muscoli", "Disegna un cerchio in aria")
TRIO = ("Anna", "Marco", "Giulia")
EIGHT = (*TRIO, "Nonna Pina", "Davide", "Elena", "Niccolò", "Maria Grazia")
LONG = (*(f"{name} Massimiliana Buonaventura della Rovere"[:40].strip() for name in EIGHT[:7]), "W" * 40)
TV, PHONE = (1280, 720), (360, 740)
HINTS = tuple(line(f"hints.{key}", names=TRIO[:2]) for key in ("call", "undo", "swap", "pause", "scores"))


def snapshot(phase, events, **more):
    evening = replay(events)
    actions = tuple(evening.game.actions.values())
    return Snapshot(phase, evening, evening.game.players, actions, **{"hints": HINTS} | more)


def playing(*events, names=TRIO, **more):
    return snapshot(Phase.PLAYING, [Started(names, ACTIONS), *events], **more)


def who(names, number=1):
    choices = tuple(Names((name,)) for name in names)
    return OpenQuestion(number, line("web.pick_pair"), Answer.PLAYERS, choices)


def party_game(names, seed):
    """The events of a whole game of random calls."""
    chance, events = random.Random(seed), [Started(names, ACTIONS)]
    while not replay(events).game.over:
        events.append(Matched(tuple(chance.sample(names, 2)), chance.choices(list(Outcome), (4, 3, 2))[0]))
    return events


def every_phase(names):
    before = {
        "asleep": Snapshot(Phase.ASLEEP, Evening()),
        "seating": Snapshot(Phase.SEATING, Evening(), names, hints=HINTS),
        "teaching": Snapshot(Phase.TEACHING, Evening(), names, hints=HINTS),
        "ready": Snapshot(Phase.READY, Evening(), names, ACTIONS, hints=HINTS),
    }
    return before | (_duo_phases(names) if len(names) == 2 else _party_phases(names))


def _party_phases(names):
    tied = next(game for seed in range(99) if replay(game := party_game(names, seed)).game.tied)
    swap = Swapped("blu", "Gira la polenta come se pesasse un quintale")
    middle = [*tied[: len(tied) // 2], swap, tied[len(tied) // 2]]
    verdict = TieBroken(replay(tied).game.leaders[:1])
    return {
        "playing": snapshot(Phase.PLAYING, middle),
        "question": snapshot(Phase.PLAYING, middle, question=who(names)),
        "paused": snapshot(Phase.PAUSED, [*middle, Paused()]),
        "stopping": snapshot(Phase.STOPPING, tied),
        "tie": snapshot(Phase.TIE, tied, duel=("Nuota a rana", swap.action)),
        "won": snapshot(Phase.WON, [*party_game(names, 100), *tied, verdict]),
    }


def _duo_phases(names):
    start, right = Started(names, ACTIONS), Revealed(True, Outcome.PERFECT)
    middle = [start, right, Revealed(False, Outcome.NONE), Revealed(True, Outcome.NEAR)]
    return {
        "playing": snapshot(Phase.PLAYING, middle, record=9),
        "guessed": snapshot(Phase.PLAYING, [*middle, Guessed(False)], record=9),
        "paused": snapshot(Phase.PAUSED, [*middle, Paused()]),
        "won": snapshot(Phase.WON, [*middle, *[right] * 6], record=15),
        "lost": snapshot(Phase.LOST, [*middle, Revealed(True, Outcome.NONE)], record=9),
    }
