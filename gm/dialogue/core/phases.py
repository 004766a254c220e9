"""The phases of an evening, and every move between them.

An evening is always in one `Phase`, which decides what a sentence can mean: "ready" starts a game in READY and a
duel in TIE. No handler sets the phase. It reports a `Trigger`, and the executor looks that up in TRANSITIONS and
then runs the trigger's `@after` methods. A trigger in a phase that the table does not list is a bug.

The phases of a game follow the ledger, so that a correction can lead back out of its end. STOPPING is the one that
the ledger does not know: the few seconds between the last call and the ranking.
"""

from enum import Enum, auto

from gm.messages.expectation import BEFORE_GAME, IN_GAME, Phase

RUNNING = (Phase.PLAYING, Phase.PAUSED)
UNDER_WAY = (*RUNNING, Phase.STOPPING, Phase.TIE)
FINISHED = (Phase.WON, Phase.LOST)
OVER = (Phase.STOPPING, Phase.TIE, *FINISHED)
AWAKE = (*BEFORE_GAME, *IN_GAME)


class Trigger(Enum):
    WOKEN = auto()
    GREETED = auto()
    TABLE_CLEARED = auto()
    SEATS_REOPENED = auto()
    NEWCOMERS_SEATED = auto()
    RULES_WANTED = auto()
    TABLE_READY = auto()
    HURRIED = auto()
    STARTED = auto()
    SAVED_GAME_OPENED = auto()
    PAUSED = auto()
    RESUMED = auto()
    GAME_OVER = auto()
    GAME_REOPENED = auto()
    TIED = auto()
    VERDICT_GIVEN = auto()
    VERDICT_UNDONE = auto()
    WON = auto()
    LOST = auto()


class Moment(Enum):
    """A point at which any subject may have something to add. It changes no phase."""

    INVITED = auto()
    """The next game's actions have been given."""
    PROCLAIMED = auto()
    """A game's result has been said, and the rematch has not been offered yet."""
    CHANGED = auto()
    """The ledger or the phase has changed, whoever did it. The executor reports this one by itself."""


# For each trigger, the phases in which it can happen, and the phase that it leads to.
TRANSITIONS: dict[Trigger, tuple[tuple[Phase, ...], Phase]] = {
    Trigger.WOKEN: ((Phase.ASLEEP,), Phase.SEATING),
    Trigger.GREETED: ((Phase.SEATING,), Phase.SEATING),
    Trigger.TABLE_CLEARED: (AWAKE, Phase.SEATING),
    Trigger.SEATS_REOPENED: (AWAKE, Phase.SEATING),
    Trigger.NEWCOMERS_SEATED: ((Phase.SEATING,), Phase.TEACHING),
    Trigger.RULES_WANTED: ((*BEFORE_GAME, *FINISHED), Phase.TEACHING),
    Trigger.TABLE_READY: (AWAKE, Phase.READY),
    Trigger.HURRIED: ((Phase.ASLEEP, Phase.TEACHING), Phase.READY),
    Trigger.STARTED: ((Phase.READY,), Phase.PLAYING),
    Trigger.SAVED_GAME_OPENED: ((Phase.ASLEEP, Phase.SEATING), Phase.PLAYING),
    Trigger.PAUSED: ((Phase.PLAYING,), Phase.PAUSED),
    Trigger.RESUMED: (RUNNING, Phase.PLAYING),
    Trigger.GAME_OVER: (IN_GAME, Phase.STOPPING),
    Trigger.GAME_REOPENED: (OVER, Phase.PLAYING),
    Trigger.TIED: ((Phase.STOPPING,), Phase.TIE),
    Trigger.VERDICT_GIVEN: ((Phase.STOPPING, Phase.TIE, Phase.WON), Phase.WON),
    Trigger.VERDICT_UNDONE: ((Phase.WON,), Phase.TIE),
    Trigger.WON: ((Phase.STOPPING,), Phase.WON),
    Trigger.LOST: ((Phase.STOPPING,), Phase.LOST),
}


def next_phase(phase: Phase, trigger: Trigger) -> Phase:
    sources, target = TRANSITIONS[trigger]
    if phase not in sources:
        raise ValueError(f"{trigger} cannot happen in {phase}")
    return target
