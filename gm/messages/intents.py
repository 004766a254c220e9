"""What the table can want, whether it was said, typed or tapped. Players are always named as registered."""

from dataclasses import dataclass, field
from enum import StrEnum

from gm.messages.commands import Command as Command
from gm.messages.commands import Remark as Remark
from gm.rules.events import Pile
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
    missed: bool = False
    """It is from earlier, and the host did not enter it. It is read back, and counts also after the game's end."""


@dataclass(frozen=True)
class Names:
    """Seated players' names and nothing else: an answer, a verdict, or the start of a call."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class BadValue:
    """A call with a value that is on no card."""


@dataclass(frozen=True)
class Number:
    """A number and nothing else: the answer to "how many?"."""

    value: int


@dataclass(frozen=True)
class Undo:
    """Takes back the last thing that happened, or the last entry that fits what is named."""

    players: tuple[str, ...] = ()
    outcome: Outcome | None = None
    swap: bool = False
    colour: str | None = None
    entry: int | None = None
    """The entry that a screen showed as the last. If it no longer is, nothing is undone."""
    place: int | None = None
    """Among the calls that fit, as an index: -1 is the last, -2 the one before, 0 the first, 1 the second."""


@dataclass(frozen=True)
class Remove:
    """Takes back the entry that a screen aimed at, wherever it is. If it no longer stands, nothing happens."""

    entry: int


@dataclass(frozen=True)
class Redo:
    """Takes an undo back: the latest, the latest of these players' calls, or that of one entry."""

    players: tuple[str, ...] = ()
    entry: int | None = None


@dataclass(frozen=True)
class Correct:
    """Mends a call: its outcome, or the `wrong` players by the `right` ones.

    It is the last call, unless `of`, `was`, `place` or `entry` points to another. With any of those it never
    adds a call: if none fits, or several do, the host asks.
    """

    outcome: Outcome | None = None
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    of: tuple[str, ...] = ()
    """One or both players of the call as it was entered."""
    was: Outcome | None = None
    """The outcome that it was wrongly entered with."""
    place: int | None = None
    """As in Undo."""
    entry: int | None = None
    """The entry that a screen aimed at. If it no longer stands, nothing happens."""
    guess: bool | None = None
    """Two players: the guess that the round really had."""
    either_way: bool = False
    """Two people were mixed up, so `right` and `wrong` may be the other way round."""


@dataclass(frozen=True)
class Complaint:
    """Something is wrong, and they do not say how. The host reads the calls that fit, and asks."""

    players: tuple[str, ...] = ()
    place: int | None = None
    """As in Undo."""


class Change(StrEnum):
    GIVE = "give"
    TAKE = "take"
    SET = "set"
    PENALTY = "penalty"
    """Male tokens, even for somebody who holds a Bene."""
    PARDON = "pardon"
    """Male tokens go back to their pile."""


@dataclass(frozen=True)
class Points:
    """Changes each of these players' points by hand. The host reads it back, and asks for what is missing."""

    players: tuple[str, ...]
    """Empty if nobody was named, or somebody who does not play."""
    change: Change
    amount: int | None
    """As said, however large. Negative only with SET."""


@dataclass(frozen=True)
class PileCount:
    """What is really left in a pile. With none left the game ends, after a yes."""

    pile: Pile | None
    """None if they did not say which."""
    left: int
    in_lid: bool = False
    """Two players: the number is of the tokens in the lid instead."""


@dataclass(frozen=True)
class Swap:
    colour: str | None = None
    amends: bool = False
    """They named the wrong colour before, so this replaces a swap that has just been made."""


@dataclass(frozen=True)
class Veto:
    """The table refuses an action."""

    colour: str | None = None


@dataclass(frozen=True)
class Colour:
    """A colour and nothing else."""

    colour: str


@dataclass(frozen=True)
class OwnAction:
    """The table reads out one of its own cards. With no colour, it answers a question that takes Answer.ACTION."""

    colour: str | None
    action: str


@dataclass(frozen=True)
class DuelActions:
    """The jury chooses the tie-break's actions: none yet ("we will choose"), one or both, as free text."""

    actions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Guess:
    """Whether two players think that their cards match."""

    match: bool
    agrees: bool = field(default=False, compare=False)
    """It came with a word of agreement, so just after a result it only repeats that result."""


@dataclass(frozen=True)
class OwnCard:
    """One of two players reads out a turned card. The round's result needs the other's too."""

    value: int
    player: str | None = None
    """None for "I have a six"."""


@dataclass(frozen=True)
class NoMatch:
    """Two players' bare "no match": a guess, its echo or a result, by when it is said."""


@dataclass(frozen=True)
class Seat:
    """Adds players, also in mid-game. New names are as heard or typed; somebody who comes back is as registered."""

    names: tuple[str, ...]
    explicit: bool = True
    """False for a bare list of names, which counts only while the host is asking for names."""
    unnamed: bool = False
    """Somebody said only "me"."""
    now: bool | None = None
    """In mid-game: True for this game, False for the next. With None the host asks."""


@dataclass(frozen=True)
class Unseat:
    """Somebody leaves. In mid-game their score stays."""

    player: str


@dataclass(frozen=True)
class Rename:
    """The name was wrong. The score and the family's record go with the new one."""

    player: str | None
    """None for whoever was seated last."""
    name: str


@dataclass(frozen=True)
class Nickname:
    """One more name for a player, who keeps the registered one."""

    player: str | None
    """It may be a name from a Seat earlier in the same utterance. None for whoever was seated last."""
    name: str


@dataclass(frozen=True)
class Pronounce:
    """How the voice should say a player's name, spelled the Italian way."""

    player: str | None
    said: str


@dataclass(frozen=True)
class Substitute:
    """Somebody takes over a player's seat and its tokens."""

    player: str
    name: str


@dataclass(frozen=True)
class ShareSeat:
    """Somebody plays together with a seated player, and either name calls the seat."""

    player: str
    """It may be a name from a Seat earlier in the same utterance."""
    name: str


@dataclass(frozen=True)
class PartSeat:
    """Somebody stops sharing a seat, and gets their own if there is room."""

    name: str


@dataclass(frozen=True)
class Headcount:
    """How many want to play, with no names. "More than eight" is 9."""

    count: int


@dataclass(frozen=True)
class Verdict:
    """The judges' winners of a tie-break."""

    players: tuple[str, ...]
    vote: bool = False
    """One juror's own opinion, which the others may yet contradict."""


@dataclass(frozen=True)
class Query:
    """A question to the host. Its topic is a Topic, or "rule_" and a key of `lines/rules.yaml`."""

    topic: str
    player: str | None = None
    colour: str | None = None
    number: int | None = None
    """A card's value for CARD; for PAST_WINNER, how many days ago."""


@dataclass(frozen=True)
class Accusation:
    """Somebody is said to have cheated. The host says the rule, and offers a Male."""

    player: str | None = None


@dataclass(frozen=True)
class ChooseExtra:
    """Switches an extra on, or changes it. The host refuses an amount that makes no sense, so it is as said."""

    extra: str
    """The `name` of an extra of `gm/dialogue/extras/`, such as "clock", "series", "head_start" or "surprises"."""
    amount: int | None = None
    """In the extra's own unit: seconds, games or points. None if they did not say."""
    player: str | None = None
    """None if nobody was named, or somebody who does not play."""
    option: str | None = None
    """Which of its kinds, such as a theme. None if they named none that exists."""


@dataclass(frozen=True)
class DropExtra:
    """Switches an extra off: for one player, or for all. With no extra named, it is back to the rulebook's game."""

    extra: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class AskExtra:
    """Asks how an extra stands, such as the time that is left. With none named, it asks which there are."""

    extra: str | None = None


@dataclass(frozen=True)
class AddAction:
    """Adds an action to the family's deck, after a yes. With no text, the host asks for it."""

    text: str = ""


@dataclass(frozen=True)
class RemoveAction:
    """Removes one of the family's actions, after a yes. A few of its words are enough. With none, the host asks."""

    text: str = ""


@dataclass(frozen=True)
class Unsure:
    """What may have been meant. The host reads it back and acts on a yes; a question it just answers."""

    intent: "Intent"


Intent = (
    Call | Names | BadValue | Number | Undo | Remove | Redo | Correct | Complaint | Points | PileCount
    | Swap | Veto | Colour | OwnAction | DuelActions | Guess | OwnCard | NoMatch | Verdict
    | Seat | Unseat | Rename | Nickname | Pronounce | Substitute | ShareSeat | PartSeat | Headcount
    | Accusation | ChooseExtra | DropExtra | AskExtra | AddAction | RemoveAction
    | Query | Command | Remark | Unsure
)  # fmt: skip
Intents = tuple[Intent, ...]
"""All that one utterance means."""


def is_answer(intent: Intent) -> bool:
    """Whether it means something only as the answer to a question."""
    if isinstance(intent, Command):
        return intent in (Command.YES, Command.NO, Command.OKAY, Command.THIS_GAME, Command.NEXT_GAME)
    return isinstance(intent, Names | Colour | Number)
