"""Reads two players' guesses and results. Names add nothing here, since there is only one pair."""

from collections.abc import Sequence

from gm.language.reading import calls, corrections
from gm.language.reading.tokens import OUTCOMES, PEOPLE, Shape, Tag, Token, count, fits
from gm.messages.intents import BadValue, Call, Correct, Guess, Intent, Names, NoMatch
from gm.rules.outcome import Outcome

_RESULT = Shape("""
    outcome* (value value | both value | value both | value same value?) outcome*
    | [sure plain]+ both? | both [sure plain]+
""")
_IN_A_GUESS = (Tag.MATCH, *OUTCOMES, Tag.VALUE, Tag.BOTH, Tag.NO, Tag.YES, Tag.NOT)


def read(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    if count(tokens, Tag.VETO, Tag.UNKNOWN):
        return ()
    markers, body = corrections.opening(tokens)
    if count(body, Tag.OPINION):
        return _guess(body)
    kept = [token for token in calls.meaningful(body) if token.tag not in (*PEOPLE, Tag.WITH)]
    if not kept:
        return tuple(intent for intent in calls.read(body) if isinstance(intent, Names))
    if fits("match+", kept):
        return (Guess(True),)
    if fits("not match", kept):
        return (NoMatch(),)
    if _RESULT.fits(kept) and len(calls.outcomes(kept)) <= 1:
        return (_result(kept, markers),)
    return tuple(intent for intent in corrections.read(tokens) if isinstance(intent, Correct) and intent.outcome)


def _result(kept: Sequence[Token], markers: set[Tag]) -> Intent:
    said = calls.outcomes(kept)
    if count(kept, Tag.VALUE):
        if not (counted := calls.outcome_of_values(kept)):
            return BadValue()
        if said and said != [counted]:
            return Call((), said[0], rival=counted)
        said = [counted]
    elif said == [Outcome.NONE] and Tag.WAS not in markers:
        # Whoever opens with "rather" is changing their mind before the cards turn.
        return Guess(False) if Tag.RATHER in markers else NoMatch()
    return Correct(said[0]) if markers - {Tag.SORRY} else Call((), said[0])


def _guess(body: Sequence[Token]) -> tuple[Intent, ...]:
    """Whatever is said as an opinion is a guess. One negation inverts it; anything unclear is left alone."""
    kept = [token for token in body if token.tag in _IN_A_GUESS]
    if fits("value value | both value | value both", kept):
        counted = calls.outcome_of_values(kept)
        return (Guess(counted is not Outcome.NONE),) if counted else ()
    if fits("no* not match+ no*", kept):
        return (Guess(False),)
    if count(kept, Tag.NOT, Tag.VALUE):
        return ()
    claims = {
        token.tag is not Tag.NO and token.outcome is not Outcome.NONE for token in kept if token.tag is not Tag.BOTH
    }
    return (Guess(claims.pop()),) if len(claims) == 1 else ()
