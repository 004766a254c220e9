"""Evenings to save and reopen."""

from gm.rules.events import (
    Abandoned,
    Guessed,
    Matched,
    Paused,
    Player,
    Resumed,
    Revealed,
    Seated,
    Started,
    Swapped,
    TieBroken,
    Undone,
)
from gm.rules.outcome import Outcome
from gm.saves.journal import Journal

NAMES = ("Anna", "Niccolò", "nonna Pina")
ACTIONS = ("Ruggisci", "Applaudi", "Di' «ciao»")
AB, AC, BC = NAMES[:2], NAMES[::2], NAMES[1:]
OPENING = [Seated((Player("Anna", ("Annina",)), Player("Niccolò"), Player("nonna Pina"))), Started(NAMES, ACTIONS)]

# A tie settled by the judges, a lost two-player game, an abandoned game, and one left unfinished.
EVENING = [
    *OPENING,
    Matched(AB, Outcome.NEAR),
    Matched(AB, Outcome.PERFECT, replaces=3),
    Swapped("blu", "Fischia"),
    Matched(BC, Outcome.NONE),
    Undone(6),
    Paused(),
    Resumed(),
    *[Matched(AB, Outcome.PERFECT)] * 3,
    TieBroken(("Niccolò",)),
    Seated((Player("Anna"), Player("Niccolò"))),
    Started(AB, ACTIONS),
    Guessed(True),
    Revealed(True, Outcome.PERFECT),
    Guessed(False),
    Revealed(False, Outcome.NEAR),
    *OPENING,
    Abandoned(),
    Started(NAMES, ACTIONS),
    Matched(AC, Outcome.PERFECT),
    Matched(BC, Outcome.NONE),
    Swapped("giallo", "Sbadiglia"),
]


def unexpected(problem):
    raise AssertionError(problem)


def save(folder, events):
    journal = Journal.create(folder, unexpected)
    for event in events:
        journal.append(event)
    journal.close()
    return journal.path


def reopen(path):
    """The events, and the keys of the problems reported."""
    problems = []
    journal, events = Journal.reopen(path, problems.append)
    journal.close()
    return events, [problem.key for problem in problems]
