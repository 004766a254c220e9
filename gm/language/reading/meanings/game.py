"""The meanings of the commands that steer a game, and of short answers."""

from functools import partial

from gm.language.reading.meanings.fit import Fit, Meaning
from gm.language.reading.names.new_names import written
from gm.language.reading.sentence import Occurrence
from gm.language.reading.situation import BETWEEN_GAMES
from gm.language.reading.vocabulary.tokens import JOINED_NAMES, Tag
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import (
    Colour,
    Command,
    DuelActions,
    Intents,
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


def _ready(fit: Fit) -> Intents:
    """In mid-game the players count each other in."""
    return (Command.READY,) if fit.situation.expected.phase is not Phase.PLAYING or fit.situation.spoken_to else ()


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
    if fit.situation.expected.phase not in (Phase.TIE, Phase.WON):
        return ()
    if len(fit.all("player")) > 1 and not JOINED_NAMES.found_in(fit.sentence.tokens):
        return ()
    return (Verdict(fit.all("player"), vote=fit.sentence.has("own_opinion")),)


def _own_action(fit: Fit, least: int = 1) -> Intents:
    """Several cards may be read in one breath. Each colour then opens the next action."""
    if not fit.situation.expected.own_cards:
        return ()
    sentence, text = fit.sentence, fit.first("text")
    colours, starts, ends = [fit.first("colour")], [text.start], list[int]()
    for span, held in sorted(sentence.occurrences(fit.situation.lexicon.lists["next_card"]), key=_earliest_and_longest):
        if span.start > starts[-1] and span.stop < text.stop and (colour := dict(held)["colour"]) not in colours:
            colours, starts, ends = [*colours, colour], [*starts, span.stop], [*ends, span.start]
    if len(colours) < least or any(sentence.opens_with("not_an_action", start) for start in starts):
        return ()  # an action opens with a verb
    actions = (
        written(sentence.words[at:end], fit.situation) for at, end in zip(starts, [*ends, text.stop], strict=True)
    )
    return tuple(map(OwnAction, colours, actions))


def _earliest_and_longest(occurrence: Occurrence) -> tuple[int, int]:
    return occurrence[0].start, -occurrence[0].stop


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
    "other_colour": lambda fit: (Swap(fit.first("colour"), amends=True),) if len(fit.all("colour")) == 1 else (),
    "veto": lambda fit: (Veto(fit.first("colour")),),
    "colour": _colour,
    "number": _number,
    "verdict": _verdict,
    "own_action": _own_action,
    "own_actions_in_a_row": partial(_own_action, least=2),
    "duel_actions": duel_actions,
    "farewell": _farewell,
    Command.READY: _ready,
    Command.PAUSE: _pause,
    Command.END_NOW: _end_now,
    Command.GUESSED_RIGHT: partial(_for_two, Command.GUESSED_RIGHT),
    Command.GUESSED_WRONG: partial(_for_two, Command.GUESSED_WRONG),
    Command.THIS_GAME: partial(_answering, Answer.WHEN, Command.THIS_GAME),
    Command.NEXT_GAME: partial(_answering, Answer.WHEN, Command.NEXT_GAME),
}
