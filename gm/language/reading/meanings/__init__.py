"""Turns a fitted entry of the phrase files into intents. A bare command or a question needs no code of its own."""

from gm.language.reading.meanings import extras, game, score, seats
from gm.language.reading.meanings.fit import Fit, Meaning
from gm.messages.intents import AddAction, ChooseExtra, Command, DropExtra, Intent, Intents, Query, Swap
from gm.messages.risk import is_harmless, is_read_back, only_steers

_SUGGESTED = (Command, Swap, ChooseExtra, DropExtra, AddAction)


def _bare(command: Command) -> Meaning:
    return lambda fit: (command,)


MEANINGS: dict[str, Meaning] = {
    **{key: _bare(key) for key in Command},
    **extras.MEANINGS,
    **game.MEANINGS,
    **score.MEANINGS,
    **seats.MEANINGS,
}


def is_question(key: str) -> bool:
    return key not in MEANINGS and not key.startswith(("choose_", "drop_"))


def of(key: str, fit: Fit) -> Intents:
    """Nothing, if what the slots hold makes no sense here, or if a change is only asked about."""
    if not (meaning := MEANINGS.get(key) or extras.meaning(key)):
        number = fit.number("days_ago") if fit.all("days_ago") else fit.number("amount")
        return (Query(key, fit.first("player") or fit.first("newcomer"), fit.first("colour"), number),)
    intents = meaning(fit)
    return () if fit.sentence.only_asks and not all(_may_be_asked_for(intent, fit) for intent in intents) else intents


def _may_be_asked_for(intent: Intent, fit: Fit) -> bool:
    """ "T-Rex, shall we stop here?" asks for it. "T-Rex, does Marco have three points?" does not."""
    is_for_the_next_game = intent is Command.REMATCH or isinstance(intent, ChooseExtra)
    is_suggested = fit.situation.named or (is_for_the_next_game and fit.situation.awaits(intent))
    steers = isinstance(intent, _SUGGESTED) and (only_steers(intent) or is_read_back(intent))
    return is_harmless(intent) or (is_suggested and steers and not fit.sentence.has("inquiring"))
