"""What the host is waiting for, so that language and hearing weigh only what can be said now."""

from dataclasses import dataclass, field
from enum import StrEnum

from gm.messages.risk import Risk
from gm.rules.events import Player
from gm.rules.games import Game, PartyGame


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


BEFORE_GAME = (Phase.SEATING, Phase.TEACHING, Phase.READY)
IN_GAME = (Phase.PLAYING, Phase.PAUSED, Phase.STOPPING, Phase.TIE, Phase.WON, Phase.LOST)


def result_of(game: Game) -> Phase:
    """The phase that the ledger alone implies."""
    if not game.over:
        return Phase.PAUSED if game.paused else Phase.PLAYING
    if isinstance(game, PartyGame):
        return Phase.TIE if game.tied else Phase.WON
    return Phase.LOST if game.lost else Phase.WON


class Answer(StrEnum):
    """The kind of answer that an open question takes."""

    YES_NO = "yes_no"
    PLAYERS = "players"
    OUTCOME = "outcome"
    COLOUR = "colour"
    NEW_NAME = "new_name"
    NUMBER = "number"
    """Takes a Number."""
    ENTRY = "entry"
    """Which call is meant. Takes Names, or a Complaint, Undo or Correct with names or a place."""
    ACTION = "action"
    """Free text. Takes an OwnAction with no colour, or DuelActions in a tie-break."""
    WHEN = "when"
    """When a newcomer joins. Takes Command.THIS_GAME or NEXT_GAME, and yes or no for the same."""


@dataclass(frozen=True)
class Expectation:
    phase: Phase
    players: tuple[Player, ...] = ()
    answer: Answer | None = None
    attentive: bool = False
    """The host has just asked something, or answered to its name, so what is said now is said to it."""
    disputable: bool = False
    """An entry has just been confirmed or taken back, so a denial or a complaint is about that."""
    own_cards: bool = False
    """The table turns its own action cards, and may read them out."""
    question: int | None = field(default=None, compare=False)
    """The open question's number. Sent back with what was heard, it keeps a late answer from a newer question."""
    yes_risk: Risk = Risk.ASKS
    """What a yes to the open question would do. From GAME up it must be clearly heard."""

    @property
    def duo(self) -> bool:
        return len(self.players) == 2
