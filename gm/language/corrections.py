"""Reads calls that take something back: "no, it was near", "Mario, not Maria", or a slip mended in mid-sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm.language import calls
from gm.language.lexicon import Tag, Token
from gm.language.tagging import shape
from gm.messages.intents import Call, Correct, Intent

# Whatever comes before an admitted mistake is part of the apology.
_OPENING = re.compile("([fgepkYZrRWCXI]*C)?[fgepkYZrRWC]*")
_SLIP = re.compile("[ZrWf]*[RC][ZrRWCf]*|Z+[rW][ZrWf]*|r+Z[ZrWf]*")
_MARKERS = "ZrRWC"


def opening(tokens: Sequence[Token]) -> tuple[set[str], Sequence[Token]]:
    """The markers that a sentence opens with, and the rest of it."""
    found = _OPENING.match(shape(tokens))
    assert found
    return set(found[0]) & set(_MARKERS), tokens[found.end() :]


def read(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    markers, body = opening(tokens)
    if slip := _SLIP.search(shape(body)):
        body = _mended(body[: slip.start()], body[slip.end() :])
    if Tag.NOT in shape(body):
        return _contrast(body, markers)
    kept = calls.meaningful(body)
    tags = shape(kept)
    insists = bool(markers & set("ZRC")) or markers >= set("rW")
    if (re.fullmatch("O+", tags) and markers) or (re.fullmatch("o+", tags) and insists):
        said = calls.outcomes(kept)
        return (Correct(said[0]),) if len(said) == 1 else ()
    if re.fullmatch("VV|BV|VB", tags) and insists and (counted := calls.outcome_of_values(kept)):
        return (Correct(counted),)
    if re.fullmatch("NN?", tags) and (Tag.MISTAKE in markers or (insists and Tag.WAS in markers)):
        return (Correct(right=calls.names(kept)),)
    restates = Tag.WAS in shape(body)
    return tuple(_amending(intent, markers if insists else set(), restates) for intent in calls.read(body))


def _amending(intent: Intent, markers: set[str], restates: bool) -> Intent:
    if not isinstance(intent, Call) or len(intent.players) != 2 or intent.rival:
        return intent
    if Tag.MISTAKE in markers:
        return Correct(intent.outcome, intent.players)
    return replace(intent, amends=bool(markers), restates=restates)


def _mended(before: Sequence[Token], after: Sequence[Token]) -> Sequence[Token]:
    """What the speaker ends up saying. A new outcome replaces the old; new names start the sentence again."""
    kept = shape(calls.meaningful(after))
    if not kept or set(shape(before)) & set("!X"):
        return [*before, *after]
    if re.fullmatch("[Oo]+", kept):
        return [*(token for token in before if not token.outcome and token.tag is not Tag.VALUE), *after]
    return after


def _contrast(body: Sequence[Token], markers: set[str]) -> tuple[Intent, ...]:
    """One thing is denied and another of its kind put in its place. A denial alone is table talk."""
    kept = calls.meaningful(body)
    tags = shape(kept)
    # "Not Anna and Marco" denies a pair; "not Anna, Marco" puts one in the other's place.
    if re.fullmatch("N?NnN", tags) or (tags == "nNN" and not re.search("N[ec]g?N", shape(body))):
        denied = tags.index(Tag.NOT) + 1
        right = calls.names([token for index, token in enumerate(kept) if index != denied])
        return (Correct(right=right, wrong=kept[denied].players),)
    if re.fullmatch("(NN)?([Oo]n[Oo]|n[Oo][Oo])", tags):
        denied = tags.index(Tag.NOT) + 1
        (said,) = calls.outcomes([token for index, token in enumerate(kept) if index != denied])
        pair = calls.names(kept)
        if said != kept[denied].outcome:
            return (Call(pair, said, amends=True),) if pair else (Correct(said),)
    return ()
