"""Reads calls that take something back: "no, it was near" or "Mario, not Maria"."""

from collections.abc import Sequence
from dataclasses import replace

from gm.language.reading.matchers import call_shapes
from gm.language.reading.vocabulary.tokens import MARKERS, Shape, Tag, Token, count, fits
from gm.messages.intents import Call, Correct, Intent

# Whatever comes before an admitted mistake is part of the apology.
_OPENING = Shape("^ ([small marker unknown somebody]* mistake)? [small marker]*")
_PAIR = Shape("name link glue? name")


def opening(tokens: Sequence[Token]) -> tuple[set[Tag], Sequence[Token]]:
    """The markers that a sentence opens with, and the rest of it."""
    found = _OPENING.found_in(tokens)
    assert found
    return {token.tag for token in tokens[: found.end()] if token.tag in MARKERS}, tokens[found.end() :]


def read(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    markers, body = opening(tokens)
    if count(body, Tag.NOT):
        return _contrast(body)
    kept = call_shapes.meaningful(body)
    insists = bool(markers & {Tag.NO, Tag.RATHER, Tag.MISTAKE}) or markers >= {Tag.SORRY, Tag.WAS}
    if (markers and fits("sure+", kept)) or (insists and fits("plain+", kept)):
        said = call_shapes.outcomes(kept)
        return (Correct(said[0]),) if len(said) == 1 else ()
    if (
        insists
        and fits("value value | both value | value both", kept)
        and (counted := call_shapes.outcome_of_values(kept))
    ):
        return (Correct(counted),)
    if fits("name name?", kept) and (Tag.MISTAKE in markers or (insists and Tag.WAS in markers)):
        return (Correct(right=call_shapes.names(kept)),)
    restates = count(body, Tag.WAS) > 0
    return tuple(_amending(intent, Tag.MISTAKE in markers, insists, restates) for intent in call_shapes.read(body))


def is_everyday_talk(tokens: Sequence[Token]) -> bool:
    """ "No, perfect" and "no, it was Anna" correct a call only just after it."""
    if count(tokens, Tag.SURE, Tag.MISTAKE):
        return False
    if count(tokens, Tag.NAME) == 1:
        return True
    return not count(tokens, Tag.WAS)


def _amending(intent: Intent, mistaken: bool, insists: bool, restates: bool) -> Intent:
    if not isinstance(intent, Call) or not call_shapes.is_whole(intent):
        return intent
    if mistaken:
        return Correct(intent.outcome, intent.players)
    return replace(intent, amends=insists, restates=restates)


def _contrast(body: Sequence[Token]) -> tuple[Intent, ...]:
    """One thing is denied and another of its kind put in its place. A denial alone is table talk."""
    kept = call_shapes.meaningful(body)
    if not fits("[^not]* not [^not]+", kept):
        return ()
    at = [token.tag for token in kept].index(Tag.NOT) + 1
    denied, affirmed = kept[at], [*kept[:at], *kept[at + 1 :]]
    # "Not Anna and Marco" denies a pair; "not Anna, Marco" puts one in the other's place.
    if fits("name? name not name", kept) or (fits("not name name", kept) and not _PAIR.found_in(body)):
        return (Correct(right=call_shapes.names(affirmed), wrong=denied.players),)
    if fits("(name name)? ([sure plain] not [sure plain] | not [sure plain]{2})", kept):
        (said,) = call_shapes.outcomes(affirmed)
        pair = call_shapes.names(kept)
        if said != denied.outcome:
            return (Call(pair, said, amends=True),) if pair else (Correct(said),)
    return ()
