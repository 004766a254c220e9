"""Evenings to save and reopen."""

from gm.rules.events import (
    Abandoned,
    Adjusted,
    Counted,
    Dealt,
    DuelSet,
    Ended,
    Ending,
    EndingChosen,
    ExtraSet,
    Guessed,
    HeadStartSet,
    Joined,
    Matched,
    Noted,
    Paused,
    Pile,
    Player,
    Redone,
    Renamed,
    Resumed,
    Revealed,
    Seated,
    Started,
    Substituted,
    Swapped,
    TieBroken,
    Undone,
    Wished,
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

# Goes on from EVENING with what version 2 added: that game is mended and ended in a tie, and the next one waits.
SEQUEL = [
    Wished("talk_less"),
    Adjusted("Niccolò", -1, penalty=True),
    Undone(24),
    Redone(24),
    Joined("Ugo"),
    Adjusted("Ugo", 2),
    Substituted("nonna Pina", "Eva"),
    Renamed("Niccolò", "Nico"),
    Counted(Pile.BENE, 6),
    Ended(),
    DuelSet(("Salta", "Canta")),
    TieBroken(("Ugo",)),
    Seated((Player("Anna", ("Annina",)), Player("Nico"), Player("Jason", said="Gèison"))),
    Dealt(ACTIONS),
]

# Goes on from SEQUEL with what version 3 added.
THIRD = [
    Started(AB, ACTIONS),
    Guessed(True),
    Guessed(None),
    EndingChosen(Ending("first_to", 3, score=3)),
    Started(NAMES, ACTIONS),
    Matched(AB, Outcome.NONE),
    Adjusted("Anna", 1, penalty=True),
    Counted(Pile.BENE, 13),
    Adjusted("Anna", 1, missed=True),
    Matched(AC, Outcome.PERFECT),
    Matched(BC, Outcome.NEAR, missed=True),
    TieBroken(("Anna",)),
    TieBroken(("nonna Pina",)),
    ExtraSet("series", 3, since=9),
    HeadStartSet("Anna", 2),
    EndingChosen(Ending("clock", 300, empty_piles=())),
    Started(NAMES, ACTIONS),
    Noted("surprises", "double"),
    Matched(BC, Outcome.PERFECT, doubled=True),
    Noted("clock", 10),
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
