"""Reads two players' guesses and results. Names add nothing here, since there is only one pair."""

import re
from collections.abc import Sequence

from gm.language import calls, corrections
from gm.language.lexicon import Tag, Token
from gm.language.tagging import PEOPLE, shape
from gm.messages.intents import BadValue, Call, Correct, Guess, Intent, Names, NoMatch
from gm.rules.outcome import Outcome

_RESULT = re.compile("[Ooq]*(VV|BV|VB|VS|VSV)[Ooq]*|[Oo]+B?|B[Oo]+")


def read(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    if set(shape(tokens)) & set("!X"):
        return ()
    markers, body = corrections.opening(tokens)
    if Tag.OPINION in shape(body):
        return _guess(body)
    kept = [token for token in calls.meaningful(body) if token.tag not in (*PEOPLE, Tag.WITH)]
    tags = shape(kept)
    if not tags:
        return tuple(intent for intent in calls.read(body) if isinstance(intent, Names))
    if re.fullmatch("M+", tags):
        return (Guess(True),)
    if re.fullmatch("nM", tags):
        return (NoMatch(),)
    if not _RESULT.fullmatch(tags) or (len(said := calls.outcomes(kept)) > 1):
        return tuple(intent for intent in corrections.read(tokens) if isinstance(intent, Correct) and intent.outcome)
    if Tag.VALUE in tags:
        if not (counted := calls.outcome_of_values(kept)):
            return (BadValue(),)
        if said and said != [counted]:
            return (Call((), said[0], rival=counted),)
        said = [counted]
    elif said == [Outcome.NONE] and Tag.WAS not in markers:
        # Whoever opens with "rather" is changing their mind before the cards turn.
        return (Guess(False),) if Tag.RATHER in markers else (NoMatch(),)
    return (Correct(said[0]),) if markers - {Tag.SORRY} else (Call((), said[0]),)


def _guess(body: Sequence[Token]) -> tuple[Intent, ...]:
    """Whatever is said as an opinion is a guess. One negation inverts it; anything unclear is left alone."""
    kept = [token for token in body if token.tag in "MOoqVBZYn"]
    tags = shape(kept)
    if re.fullmatch("VV|BV|VB", tags):
        counted = calls.outcome_of_values(kept)
        return (Guess(counted is not Outcome.NONE),) if counted else ()
    claims = {token.outcome is not Outcome.NONE for token in kept if token.outcome or token.tag is Tag.MATCH}
    if Tag.NOT in tags:
        return (Guess(False),) if re.fullmatch("Z*nM+Z*", tags) else ()
    claims |= {token.tag is Tag.YES for token in kept if token.tag in (Tag.YES, Tag.NO)}
    return (Guess(claims.pop()),) if len(claims) == 1 and Tag.VALUE not in tags else ()
