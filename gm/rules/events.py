"""What can happen in an evening. The journal stores exactly these, so a released field never changes.

An event's number is its position in the evening, from 1. Undo and corrections name their target by it.
"""

from dataclasses import dataclass
from enum import StrEnum

from gm.rules.outcome import Outcome

# The first edition's colours serve as identifiers; what the table calls them is in `phrases/`.
COLOURS = ("arancione", "blu", "giallo")


class Pile(StrEnum):
    BENE = "bene"
    MALE = "male"


@dataclass(frozen=True)
class Player:
    name: str
    aliases: tuple[str, ...] = ()
    """Every other name that calls this seat: nicknames, and whoever shares it."""
    said: str = ""
    """How the voice says the name, if not as it is written."""
    partners: tuple[str, ...] = ()
    """Those of the aliases that are other people, who share the seat."""


@dataclass(frozen=True)
class Ending:
    """How a game of three or more ends: when any one of these limits is reached. The default is the rulebook's.

    It is plain data, so that a saved game needs no other code to be judged. A limit that the ledger cannot see, such as
    a clock's, is kept by the host, which records Ended.
    """

    name: str = "rulebook"
    amount: int = 0
    """What the table asked for, in the ending's own unit. The rules do not read it."""
    empty_piles: tuple[Pile, ...] = (Pile.BENE, Pile.MALE)
    score: int | None = None
    calls: int | None = None


@dataclass(frozen=True)
class Seated:
    """The table for the next game. Whoever is missing from it keeps their score in the current one."""

    players: tuple[Player, ...]


@dataclass(frozen=True)
class Started:
    """A new game. `actions` follow COLOURS; an empty one means that the table turns its own cards."""

    players: tuple[str, ...]
    actions: tuple[str, ...]


@dataclass(frozen=True)
class Matched:
    """A pair's result, with three or more players. It may take the place of an earlier one."""

    players: tuple[str, str]
    outcome: Outcome
    replaces: int | None = None
    missed: bool = False
    """It was played earlier and is entered late: in a pause, after the end, or after a count that included it."""
    doubled: bool = False
    """It was played under the surprise by which a perfect match counts double."""

    @property
    def counts_double(self) -> bool:
        return self.doubled and self.outcome is Outcome.PERFECT

    @property
    def points(self) -> int:
        """What each of the two takes."""
        return self.outcome.points * (2 if self.counts_double else 1)


@dataclass(frozen=True)
class Swapped:
    colour: str
    action: str


@dataclass(frozen=True)
class Guessed:
    """Two players' guess: whether their cards match. None takes the guess back."""

    match: bool | None


@dataclass(frozen=True)
class Revealed:
    """Two players' result, with the guess that it settles. It may take the place of an earlier one."""

    guess: bool
    outcome: Outcome
    replaces: int | None = None


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class TieBroken:
    """The judges' verdict. Several winners share the win. A later verdict overrules it."""

    winners: tuple[str, ...]


@dataclass(frozen=True)
class Adjusted:
    """Points given to one player by hand or, if negative, taken. A penalty is given, or taken back, in Male tokens."""

    player: str
    points: int
    penalty: bool = False
    missed: bool = False
    """The tokens may have moved before the table counted their pile."""


@dataclass(frozen=True)
class Counted:
    """The table counted a pile, and found `left` tokens. Whatever happens to earlier entries, that holds."""

    pile: Pile
    left: int


@dataclass(frozen=True)
class Ended:
    """The table ended the game with the scores as they stood."""


@dataclass(frozen=True)
class Joined:
    """A newcomer enters the game from zero, and the piles grow to match."""

    player: str


@dataclass(frozen=True)
class Undone:
    target: int


@dataclass(frozen=True)
class Redone:
    """Puts an entry that was undone back in its place."""

    target: int


@dataclass(frozen=True)
class Renamed:
    """The same person under another name, in every game that they have played."""

    old: str
    new: str


@dataclass(frozen=True)
class Substituted:
    """Another person takes over a seat and its tokens, in this game."""

    old: str
    new: str


@dataclass(frozen=True)
class Dealt:
    """The actions of a game that has not started yet."""

    actions: tuple[str, ...]


@dataclass(frozen=True)
class DuelSet:
    """The tie-break's actions."""

    actions: tuple[str, ...]


@dataclass(frozen=True)
class Wished:
    """The table asked the host to talk or to deal differently. The rules do not read it."""

    wish: str


@dataclass(frozen=True)
class EndingChosen:
    """How the evening's next games end."""

    ending: Ending
    this_game: bool = False
    """The game on the table ends that way too."""


@dataclass(frozen=True)
class HeadStartSet:
    """The points from which a player starts the evening's next games. They take no tokens, and are in no total."""

    player: str
    points: int
    this_game: bool = False
    """They count in the game on the table too."""


@dataclass(frozen=True)
class ExtraSet:
    """An extra is on for the rest of the evening or, with no value, off. The rules do not read it."""

    extra: str
    value: int | str | None
    since: int = 0
    """The place in the evening of its first game, from 0."""


@dataclass(frozen=True)
class Noted:
    """What an extra must remember of the game on the table, such as the time played. The rules do not read it."""

    extra: str
    value: int | str


@dataclass(frozen=True)
class Abandoned:
    """The table gave the game up, so it is not offered again."""


Undoable = Matched | Swapped | Revealed | TieBroken | Adjusted | Counted | Ended | Joined
Event = (
    Seated | Dealt | Started | Undoable | Guessed | Paused | Resumed | Undone | Redone
    | Renamed | Substituted | DuelSet | Wished | EndingChosen | HeadStartSet | ExtraSet | Noted | Abandoned
)  # fmt: skip
