"""How much harm an intent does if nobody meant it."""

from gm.messages.intents import (
    BadValue,
    Call,
    Colour,
    Command,
    Correct,
    Guess,
    Intent,
    Names,
    Nickname,
    NoMatch,
    Number,
    OwnAction,
    PileCount,
    Points,
    Pronounce,
    Redo,
    Rename,
    Seat,
    ShareSeat,
    Substitute,
    Swap,
    Undo,
    Unseat,
    Unsure,
    Verdict,
)


def is_result(intent: Intent) -> bool:
    return isinstance(intent, Call | BadValue | Guess | NoMatch)


def acts_at_once(intent: Intent) -> bool:
    """It changes the ledger, and the host does not ask first."""
    if isinstance(intent, Command):
        return intent in (Command.GUESSED_RIGHT, Command.SHARE)
    if isinstance(intent, Rename | Nickname | ShareSeat | Pronounce | OwnAction):
        return True
    return is_result(intent) or isinstance(intent, Undo | Redo | Correct | Swap | Verdict)


def changes_the_game(intent: Intent) -> bool:
    if isinstance(intent, Points | PileCount | Seat | Unseat | Substitute):
        return True
    return acts_at_once(intent) or intent in (Command.READY, Command.RESHUFFLE, Command.DISPUTE)


def stops_or_changes_the_game(intent: Intent) -> bool:
    return changes_the_game(intent) or intent in (Command.PAUSE, Command.END_NOW, Command.QUIT)


def is_fragment(intent: Intent) -> bool:
    """A bare name, colour, number or "okay", which asks for nothing."""
    return isinstance(intent, Names | Colour | Number) or intent in (Command.YES, Command.NO, Command.OKAY)


def as_guesses(intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
    """A guess may lead to an answer or to a question, but never straight to the ledger."""
    return tuple(Unsure(intent) if acts_at_once(intent) else intent for intent in intents)
