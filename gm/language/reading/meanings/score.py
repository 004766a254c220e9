"""The meanings of the commands that mend the score."""

from functools import partial

from gm.language.reading.meanings.fit import Fit, Meaning
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import JOINED_NAMES, OUTCOMES, Shape, Tag, count
from gm.messages.expectation import Answer, Phase
from gm.messages.intents import (
    Accusation,
    Change,
    Complaint,
    Correct,
    Intents,
    Points,
    Redo,
    Undo,
    Unseat,
)

_DENIED_PAIR = Shape("not [small was]* name link glue? name")


def _undo(fit: Fit, swap: bool = False) -> Intents:
    if len(fit.all("player")) > 2 or len(fit.all("place")) > 1:
        return ()
    if len(fit.all("player")) == 1 and fit.sentence.has("counted_out") and not fit.situation.expected.duo:
        return ()  # "take a point off Luca" is about his points, though "a point" is an outcome too
    if fit.all("player") and fit.situation.expected.phase is Phase.SEATING:
        return tuple(map(Unseat, fit.all("player")))  # there is no call yet to take back
    return (Undo(fit.all("player"), fit.first("outcome"), swap, fit.first("colour"), place=_earlier_place(fit)),)


def _earlier_place(fit: Fit) -> int | None:
    """None for the last thing, unless it is said to be a call. After an undo, "the one before as well" is the last."""
    if fit.all("wrong_place") and fit.place in (None, -1):
        return -2
    if fit.place == -1 and fit.sentence.has("a_call"):
        return -1
    if fit.place == -1 or (fit.place == -2 and fit.sentence.has("as_well")):
        return None
    return fit.place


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
    doubts = (token for token in sentence.tokens if token.tag is Tag.DOUBT)
    if any(lexicon.tag_of(sentence.words[token.end - 1]) in OUTCOMES for token in doubts):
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


def _other_pair(fit: Fit) -> Intents:
    """While the host asks who it was, the same words are the answer."""
    expected = fit.situation.expected
    if len(fit.all("player")) != 2 or expected.answer or expected.duo:
        return ()
    return (Correct(right=fit.all("player")),)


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
    if fit.sentence.has("head_start"):
        return ()
    if len(amounts) > 1 or not (players or fit.all("newcomer") or fit.situation.spoken_to):
        return ()
    if len(players) > 1 and not JOINED_NAMES.found_in(fit.sentence.tokens):
        return ()  # "from Anna to Marco"
    amount = fit.number("amount")
    if amount is not None and amount < 0 and change is not Change.SET:
        return (Points(players, Change.TAKE if change is Change.GIVE else change, -amount),)
    if amount is None and change in (Change.PENALTY, Change.PARDON):
        amount = 1
    if amount is None and fit.sentence.has("zeroing"):
        amount = 0
    return (Points(players, change, whole_amount(amount, fit.sentence)),)


def whole_amount(amount: int | None, sentence: Sentence) -> int | None:
    """No token is cut in half, so for "1,5" or "one and a half" the host asks how many."""
    return None if sentence.has("fractions") or any(map(sentence.situation.is_decimal, sentence.words)) else amount


MEANINGS: dict[str, Meaning] = {
    "undo": _undo,
    "undo_swap": partial(_undo, swap=True),
    "redo": lambda fit: (Redo(fit.all("player")[:2]),),
    "mend_outcome": _mend_outcome,
    "mend_players": _mend_players,
    "other_pair": _other_pair,
    "complaint": _complaint,
    "accusation": lambda fit: (Accusation(fit.first("player")),),
    "which_entry": _which_entry,
    "give_points": partial(_points, Change.GIVE),
    "take_points": partial(_points, Change.TAKE),
    "set_points": partial(_points, Change.SET),
    "penalty": partial(_points, Change.PENALTY),
    "pardon": partial(_points, Change.PARDON),
}
