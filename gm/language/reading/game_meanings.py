"""The meanings of the commands that steer a game, and of short answers."""

from functools import partial

from gm.language.reading.meanings import Fit, Intents, Meaning
from gm.language.reading.new_names import written
from gm.language.reading.situation import BETWEEN_GAMES
from gm.language.reading.tokens import Tag
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import (
    Colour,
    Command,
    DuelActions,
    Number,
    OwnAction,
    PileCount,
    Query,
    Swap,
    Verdict,
    Veto,
)
from gm.messages.topics import Topic
from gm.rules.events import Pile


def _pile_count(fit: Fit, in_lid: bool = False) -> Intents:
    if len(fit.all("pile")) > 1 or len(fit.all("amount")) > 1 or (in_lid and not fit.situation.expected.duo):
        return ()
    pile = Pile(fit.first("pile")) if fit.all("pile") else None
    return (PileCount(pile, fit.number("amount") or 0, in_lid),)


def _end_now(fit: Fit) -> Intents:
    return (Command.QUIT,) if fit.situation.expected.phase in BETWEEN_GAMES else (Command.END_NOW,)


def _pause(fit: Fit) -> Intents:
    if fit.sentence.asked and fit.situation.expected.phase is Phase.PAUSED:
        return (Query(Topic.PRESENCE),)
    return (Command.PAUSE,)


def _farewell(fit: Fit) -> Intents:
    """In mid-game it is said to whoever goes to bed."""
    return (Command.QUIT,) if fit.situation.expected.phase in BETWEEN_GAMES or fit.situation.spoken_to else ()


def _for_two(command: Command, fit: Fit) -> Intents:
    return (command,) if fit.situation.expected.duo else ()


def _answering(answer: Answer, command: Command, fit: Fit) -> Intents:
    return (command,) if fit.situation.expected.answer is answer else ()


def _number(fit: Fit) -> Intents:
    if fit.situation.expected.answer is not Answer.NUMBER or len(fit.all("amount")) != 1:
        return ()
    return (Number(fit.first("amount")),)


def _colour(fit: Fit) -> Intents:
    return (Colour(fit.first("colour")),) if len(fit.all("colour")) == 1 else ()


def _verdict(fit: Fit) -> Intents:
    return (Verdict(fit.all("player")),) if fit.situation.expected.phase in (Phase.TIE, Phase.WON) else ()


def _own_action(fit: Fit) -> Intents:
    """An action opens with a verb, which no list of small words has."""
    words, situation = fit.words_of("text"), fit.situation
    if not situation.expected.own_cards or situation.lexicon.lists["not_an_action"].longest([w.text for w in words], 0):
        return ()
    if any(word.after_pause for word in words[1:]) and len(fit.sentence.held("colour")) > 1:
        return ()  # another colour's action follows, and is read as a clause of its own
    return (OwnAction(fit.first("colour"), fit.text_of("text")),)


def duel_actions(fit: Fit) -> Intents:
    if fit.situation.expected.phase is not Phase.TIE or (fit.sentence.asked and fit.all("text")):
        return ()
    words = fit.words_of("text")
    cuts = [at for at, word in enumerate(words[1:-1], 1) if fit.situation.lexicon.tag_of(word) is Tag.AND]
    parts = [words[: cuts[0]], words[cuts[0] + 1 :]] if cuts else [words]
    return (DuelActions(tuple(written(part, fit.situation) for part in parts if part)),)


MEANINGS: dict[str, Meaning] = {
    "pile_count": _pile_count,
    "lid_count": partial(_pile_count, in_lid=True),
    "swap": lambda fit: tuple(map(Swap, fit.all("colour") or (None,))),
    "veto": lambda fit: (Veto(fit.first("colour")),),
    "colour": _colour,
    "number": _number,
    "verdict": _verdict,
    "own_action": _own_action,
    "duel_actions": duel_actions,
    "farewell": _farewell,
    Command.PAUSE: _pause,
    Command.END_NOW: _end_now,
    Command.GUESSED_RIGHT: partial(_for_two, Command.GUESSED_RIGHT),
    Command.GUESSED_WRONG: partial(_for_two, Command.GUESSED_WRONG),
    Command.THIS_GAME: partial(_answering, Answer.WHEN, Command.THIS_GAME),
    Command.NEXT_GAME: partial(_answering, Answer.WHEN, Command.NEXT_GAME),
}
