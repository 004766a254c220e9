"""What the host is waiting for, so that language and hearing weigh only what can be said now."""

from dataclasses import dataclass
from enum import StrEnum

from gm.rules.events import Player


class Phase(StrEnum):
    ASLEEP = "asleep"
    SEATING = "seating"
    TEACHING = "teaching"
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    STOPPING = "stopping"
    """A pile is empty, and the last call can still be corrected before the ranking."""
    TIE = "tie"
    WON = "won"
    LOST = "lost"


class Answer(StrEnum):
    """The kind of answer that an open question takes."""

    YES_NO = "yes_no"
    PLAYERS = "players"
    OUTCOME = "outcome"
    COLOUR = "colour"
    NEW_NAME = "new_name"


@dataclass(frozen=True)
class Expectation:
    phase: Phase
    players: tuple[Player, ...] = ()
    answer: Answer | None = None

    @property
    def duo(self) -> bool:
        return len(self.players) == 2
