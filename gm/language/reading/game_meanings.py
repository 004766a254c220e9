"""The meanings of the commands that mend the score or steer a game."""

from functools import partial

from gm.language.reading.meanings import Fit, Intents, Meaning
from gm.language.reading.newcomers import written
from gm.language.reading.situation import BETWEEN_GAMES
from gm.language.reading.tokens import OUTCOMES, Shape, Tag, count
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import (
    Change,
    Colour,
    Command,
    Complaint,
    Correct,
    DuelActions,
    Number,
    OwnAction,
    PileCount,
    Points,
    Redo,
    Swap,
    Undo,
    Verdict,
    Veto,
)
from gm.rules.events import Pile

_DENIED_PAIR = Shape("not [small was]* name link glue? name")


def _undo(fit: Fit, swap: bool = False) -> Intents:
    if len(fit.all("player")) > 2 or len(fit.all("place")) > 1:
        return ()
    return (Undo(fit.all("player"), fit.first("outcome"), swap, fit.first("colour"), place=_earlier_place(fit)),)


def _earlier_place(fit: Fit) -> int | None:
    """None for the last entry, which need not be a call. "Not the last, the one before" counts back from it."""
    if fit.all("wrong_place") and fit.place in (None, -1):
        return -2
    return None if fit.place == -1 else fit.place


def _mend_outcome(fit: Fit) -> Intents:
    players, outcomes = fit.all("player"), fit.all("outcome")
    if len(outcomes) != 1 or len(players) > 2 or outcomes == fit.all("wrong_outcome"):
        return ()
    if not _points_at_a_call(fit):
        return ()
    if fit.situation.expected.duo:
        players = ()
    return (Correct(outcomes[0], of=players, was=fit.first("wrong_outcome"), place=fit.place),)


def _points_at_a_call(fit: Fit) -> bool:
    """ "Anna was perfect" and "the last one was the same" are said of many things."""
    sentence, lexicon = fit.sentence, fit.situation.lexicon
    vetoes = (token for token in sentence.tokens if token.tag is Tag.VETO)
    if any(lexicon.tag_of(sentence.words[token.end - 1]) in OUTCOMES for token in vetoes):
        return False  # a compliment
    if not (fit.all("player") or fit.all("wrong_outcome") or fit.place is not None):
        return False
    if fit.situation.spoken_to or fit.all("wrong_outcome") or count(sentence.tokens, Tag.SURE):
        return True
    if len(fit.all("player")) == 2:
        return count(sentence.tokens, Tag.PLAIN) > 0 or sentence.has("pointing")
    return sentence.has("pointing") or (fit.place is not None and fit.situation.expected.disputable)


def _mend_players(fit: Fit) -> Intents:
    """Whoever is named on both sides, or beside the one who comes in, says which call is meant."""
    said, denied = fit.all("player"), fit.all("wrong_player")
    right = tuple(player for player in said if player not in denied)
    wrong = tuple(player for player in denied if player not in said)
    if not right or not wrong or len(said) > 2 or len(denied) > 2 or fit.situation.expected.duo:
        return ()
    if _only_denies_a_call(fit):
        return ()
    of = denied if len(denied) == 2 else ()
    return (Correct(fit.first("outcome"), right, wrong, of=of, place=fit.place),)


def _only_denies_a_call(fit: Fit) -> bool:
    """ "Not Anna and Marco, perfect" puts nobody in Anna's place."""
    tokens, denied = fit.sentence.tokens, fit.all("wrong_player")
    if len(denied) == 1 and _DENIED_PAIR.found_in(tokens):
        return True
    ends_on_the_denied = tokens[-1].players == denied[-1:]
    return bool(fit.all("outcome")) and not (
        ends_on_the_denied or fit.sentence.has("past") or fit.sentence.has("pointing")
    )


def _complaint(fit: Fit) -> Intents:
    return (Complaint(fit.all("player")[:2], _earlier_place(fit)),)


def _which_entry(fit: Fit) -> Intents:
    if fit.situation.expected.answer is not Answer.ENTRY:
        return ()
    return (Complaint(fit.all("player")[:2], fit.place),)


def _points(change: Change, fit: Fit) -> Intents:
    """With nobody named, it is about the game only if the host is spoken to."""
    players, amounts = fit.all("player"), fit.all("amount")
    if len(amounts) > 1 or not (players or fit.all("newcomer") or fit.situation.spoken_to):
        return ()
    amount = fit.number("amount")
    if amount is not None and amount < 0 and change is not Change.SET:
        return (Points(players, Change.TAKE if change is Change.GIVE else change, -amount),)
    if amount is None and change is Change.PENALTY:
        amount = 1
    return (Points(players, change, amount),)


def _pile_count(fit: Fit, in_lid: bool = False) -> Intents:
    if len(fit.all("pile")) > 1 or len(fit.all("amount")) > 1 or (in_lid and not fit.situation.expected.duo):
        return ()
    pile = Pile(fit.first("pile")) if fit.all("pile") else None
    return (PileCount(pile, fit.number("amount") or 0, in_lid),)


def _end_now(fit: Fit) -> Intents:
    return (Command.QUIT,) if fit.situation.expected.phase in BETWEEN_GAMES else (Command.END_NOW,)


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
    if fit.situation.expected.phase is not Phase.TIE:
        return ()
    words = fit.words_of("text")
    cuts = [at for at, word in enumerate(words[1:-1], 1) if fit.situation.lexicon.tag_of(word) is Tag.AND]
    parts = [words[: cuts[0]], words[cuts[0] + 1 :]] if cuts else [words]
    return (DuelActions(tuple(written(part, fit.situation) for part in parts if part)),)


MEANINGS: dict[str, Meaning] = {
    "undo": _undo,
    "undo_swap": partial(_undo, swap=True),
    "redo": lambda fit: (Redo(fit.all("player")[:2]),),
    "mend_outcome": _mend_outcome,
    "mend_players": _mend_players,
    "complaint": _complaint,
    "which_entry": _which_entry,
    "give_points": partial(_points, Change.GIVE),
    "take_points": partial(_points, Change.TAKE),
    "set_points": partial(_points, Change.SET),
    "penalty": partial(_points, Change.PENALTY),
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
    Command.END_NOW: _end_now,
    Command.GUESSED_RIGHT: partial(_for_two, Command.GUESSED_RIGHT),
    Command.GUESSED_WRONG: partial(_for_two, Command.GUESSED_WRONG),
    Command.THIS_GAME: partial(_answering, Answer.WHEN, Command.THIS_GAME),
    Command.NEXT_GAME: partial(_answering, Answer.WHEN, Command.NEXT_GAME),
}
