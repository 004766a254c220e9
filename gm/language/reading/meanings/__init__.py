"""Turns a fitted entry of the phrase files into intents. A bare command or a question needs no code of its own."""

from gm.language.reading.meanings import game, score, seats
from gm.language.reading.meanings.fit import Fit, Meaning
from gm.language.reading.proposal import Intents
from gm.messages.intents import Command, Intent, Query, Swap
from gm.messages.risk import Risk, is_harmless, only_steers, risk_of


def _bare(command: Command) -> Meaning:
    return lambda fit: (command,)


MEANINGS: dict[str, Meaning] = {
    **{key: _bare(key) for key in Command},
    **game.MEANINGS,
    **score.MEANINGS,
    **seats.MEANINGS,
}


def is_question(key: str) -> bool:
    return key not in MEANINGS


def of(key: str, fit: Fit) -> Intents:
    """Nothing, if what the slots hold makes no sense here, or if a change is only asked about."""
    if is_question(key):
        number = fit.number("days_ago") if fit.all("days_ago") else fit.number("amount")
        return (Query(key, fit.first("player") or fit.first("newcomer"), fit.first("colour"), number),)
    intents = MEANINGS[key](fit)
    return () if fit.sentence.only_asks and not all(_may_be_asked_for(intent, fit) for intent in intents) else intents


def _may_be_asked_for(intent: Intent, fit: Fit) -> bool:
    """ "T-Rex, shall we stop here?" asks for it. "T-Rex, does Marco have three points?" does not."""
    is_suggested = fit.situation.named or intent is Command.REMATCH
    steers = isinstance(intent, Command | Swap) and (only_steers(intent) or risk_of(intent) is Risk.ENDS)
    return is_harmless(intent) or (is_suggested and steers and not fit.sentence.has("inquiring"))
