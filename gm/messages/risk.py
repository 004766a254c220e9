"""What each intent can do if nobody meant it. The reader, hearing, the host and the benchmarks all read this table."""

from collections.abc import Iterable
from enum import IntEnum

from gm.messages import intents
from gm.messages.intents import Command, Intent, Remark


class Risk(IntEnum):
    ASKS = 0
    """It gets an answer or a question, and changes nothing by itself."""
    WISH = 1
    """It changes only how the host speaks, and the opposite wish puts that right."""
    GAME = 2
    """It changes the score, the actions, the seats or the phase."""
    ENDS = 3
    """It ends the game or the evening."""


Kind = type | Command | Remark
"""An intent's class, or the intent itself if it carries nothing."""

KINDS: dict[Risk, tuple[Kind, ...]] = {
    Risk.ASKS: (
        intents.Query, intents.Complaint, intents.Headcount, intents.BadValue, intents.Unsure,
        intents.Accusation, intents.AskExtra, Command.REPEAT, Command.WAKE,
        Remark.ADDRESSED, Remark.NOT_UNDERSTOOD, Remark.ENGLISH, Remark.HALF_HEARD,
        # An answer does what its question offers, so the question says how clear it has to be.
        intents.Names, intents.Number, intents.Colour,
        Command.YES, Command.NO, Command.OKAY, Command.THIS_GAME, Command.NEXT_GAME,
    ),
    Risk.WISH: (
        Command.TALK_LESS, Command.TALK_MORE, Command.LOUDER, Command.SOFTER, Command.FASTER, Command.SLOWER,
    ),
    Risk.GAME: (
        intents.Call, intents.Guess, intents.OwnCard, intents.NoMatch, Command.GUESSED_RIGHT, Command.GUESSED_WRONG,
        intents.Undo, intents.Remove, intents.Redo, intents.Correct, intents.Points, intents.PileCount,
        Command.DISPUTE, Command.COUNTED_TWICE,
        intents.Swap, intents.Veto, intents.OwnAction, intents.DuelActions,
        Command.OWN_CARDS, Command.HOST_CARDS, Command.SEATED_SET, Command.QUIET_SET, Command.FULL_SET,
        intents.Seat, intents.Unseat, intents.Substitute, intents.ShareSeat, intents.PartSeat, Command.THATS_ALL,
        intents.Rename, intents.Nickname, intents.Pronounce,
        Command.READY, Command.PAUSE, Command.RESHUFFLE, Command.RESUME, Command.REMATCH,
        Command.TEACH, Command.NEXT, Command.SKIP,
        Command.CONNECT_PHONES, Command.DISCONNECT_PHONES,
        intents.ChooseExtra, intents.DropExtra, intents.AddAction, intents.RemoveAction,
    ),
    Risk.ENDS: (
        intents.Verdict, Command.SHARE, Command.END_NOW, Command.QUIT, Command.RESTART, Command.NEW_TABLE,
    ),
}  # fmt: skip

READ_BACK: frozenset[Kind] = frozenset(
    {intents.Points, intents.PileCount, Command.DISPUTE, Command.COUNTED_TWICE, Command.END_NOW, Command.QUIT,
     Command.CONNECT_PHONES, Command.DISCONNECT_PHONES, intents.AddAction, intents.RemoveAction}
)  # fmt: skip
"""The host never does these without a yes, so a doubtful one needs no question of its own."""

STEERING: tuple[Kind, ...] = (
    Command.READY, Command.PAUSE, Command.RESHUFFLE, Command.RESUME, Command.REMATCH, Command.RESTART,
    Command.TEACH, Command.NEXT, Command.SKIP, intents.Swap, intents.Veto, intents.DuelActions,
    Command.OWN_CARDS, Command.HOST_CARDS, Command.SEATED_SET, Command.QUIET_SET, Command.FULL_SET,
    intents.Seat, intents.Unseat, intents.Substitute, Command.THATS_ALL, Command.NEW_TABLE,
    intents.ChooseExtra, intents.DropExtra,
)  # fmt: skip
"""These steer the evening. None of them changes a score or the name that a score is kept under."""

_RISKS = {kind: risk for risk, kinds in KINDS.items() for kind in kinds}


def kind_of(intent: Intent) -> Kind:
    return intent if isinstance(intent, Command | Remark) else type(intent)


def risk_of(intent: Intent) -> Risk:
    return _RISKS[kind_of(intent)]


def highest_risk(among: Iterable[Intent]) -> Risk:
    return max(map(risk_of, among), default=Risk.ASKS)


def is_harmless(intent: Intent) -> bool:
    """Whether a mistaken one costs no more than a needless sentence from the host."""
    return risk_of(intent) <= Risk.WISH


def only_steers(intent: Intent) -> bool:
    return kind_of(intent) in STEERING


def is_read_back(intent: Intent) -> bool:
    return kind_of(intent) in READ_BACK
