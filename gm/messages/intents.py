"""What the table can want, whether it was said, typed or tapped. Players are always named as registered."""

from dataclasses import dataclass
from enum import StrEnum

from gm.rules.outcome import Outcome


@dataclass(frozen=True)
class Call:
    """A pair's result. With anything but two players and one outcome, the host asks for the rest."""

    players: tuple[str, ...]
    outcome: Outcome
    rival: Outcome | None = None
    """Another outcome that may have been meant."""
    either: tuple[str, ...] = ()
    """Players of whom one is the missing partner."""
    amends: bool = False
    """It opened with a "no", so it replaces the last call if it resembles it."""
    restates: bool = False
    """It was said with "was", so it replaces a recent call of the very same pair."""


@dataclass(frozen=True)
class Names:
    """Seated players' names and nothing else: an answer, a verdict, or the start of a call."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class BadValue:
    """A call with a value that is on no card."""


@dataclass(frozen=True)
class Undo:
    """Takes back the last entry, or the last that fits what is named."""

    players: tuple[str, ...] = ()
    outcome: Outcome | None = None
    swap: bool = False
    colour: str | None = None
    entry: int | None = None
    """The entry that a screen showed as the last. If it no longer is, nothing is undone."""


@dataclass(frozen=True)
class Correct:
    """Replaces the last call: its outcome, or the `wrong` players by the `right` ones."""

    outcome: Outcome | None = None
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()


@dataclass(frozen=True)
class Swap:
    colour: str | None = None


@dataclass(frozen=True)
class Veto:
    """The table refuses an action."""

    colour: str | None = None


@dataclass(frozen=True)
class Colour:
    """A colour and nothing else."""

    colour: str


@dataclass(frozen=True)
class Guess:
    match: bool


@dataclass(frozen=True)
class NoMatch:
    """Two players' bare "no match": a guess, its echo or a result, by when it is said."""


@dataclass(frozen=True)
class Seat:
    """Adds players. The names are new, so they are as heard or typed."""

    names: tuple[str, ...]
    explicit: bool = True
    """False for a bare list of names, which counts only while the host is asking for names."""
    unnamed: bool = False
    """Somebody said only "me"."""


@dataclass(frozen=True)
class Unseat:
    player: str


@dataclass(frozen=True)
class Rename:
    player: str | None
    """None for whoever was seated last."""
    name: str


@dataclass(frozen=True)
class Verdict:
    """The judges' winners of a tie-break."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Query:
    """A question to the host. Its topic is one of the keys of `questions.yaml`."""

    topic: str
    player: str | None = None
    colour: str | None = None


class Command(StrEnum):
    """The intents that carry nothing. Each is a key of `commands.yaml`."""

    YES = "affirm"
    NO = "deny"
    OKAY = "okay"
    READY = "ready"
    PAUSE = "pause"
    RESHUFFLE = "reshuffle"
    RESUME = "resume"
    REPEAT = "repeat"
    NEXT = "next"
    SKIP = "skip"
    TEACH = "teach"
    REMATCH = "rematch"
    RESTART = "restart"
    NEW_TABLE = "new_table"
    QUIT = "quit"
    WAKE = "wake"
    SHARE = "share"
    TALK_LESS = "talk_less"
    TALK_MORE = "talk_more"
    LOUDER = "louder"
    SOFTER = "softer"
    FASTER = "faster"
    SLOWER = "slower"
    OWN_CARDS = "own_cards"
    HOST_CARDS = "host_cards"
    SEATED_SET = "seated_set"
    QUIET_SET = "quiet_set"
    FULL_SET = "full_set"


Intent = (
    Call | Names | BadValue | Undo | Correct | Swap | Veto | Colour | Guess | NoMatch
    | Seat | Unseat | Rename | Verdict | Query | Command
)  # fmt: skip
