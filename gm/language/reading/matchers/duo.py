"""Reads two players' guesses and results. Names add nothing here, since there is only one pair."""

from collections.abc import Sequence
from dataclasses import replace

from gm.language.reading.matchers import call_shapes, corrections
from gm.language.reading.vocabulary.tokens import OUTCOMES, PEOPLE, Shape, Tag, Token, count, fits
from gm.messages.intents import BadValue, Call, Correct, Guess, Intent, Names, NoMatch, OwnCard
from gm.rules.outcome import VALUES, Outcome

_RESULT = Shape("""
    outcome* (value value | both value | value both | value same value?) outcome*
    | faint? [sure plain]+ both? | both [sure plain]+
""")
_IN_A_GUESS = (Tag.MATCH, *OUTCOMES, Tag.VALUE, Tag.BOTH, Tag.NO, Tag.YES, Tag.NOT)


def read(tokens: Sequence[Token], agrees: bool) -> tuple[Intent, ...]:
    markers, body = corrections.opening(tokens)
    if count(body, Tag.OPINION):
        return tuple(replace(guess, agrees=agrees) for guess in _guess(body))
    kept = [token for token in call_shapes.meaningful(body) if token.tag not in (*PEOPLE, Tag.WITH)]
    if not kept:
        return tuple(intent for intent in call_shapes.read(body) if isinstance(intent, Names))
    if fits("match+", kept):
        return (Guess(True, agrees),)
    if fits("value", kept) and count(body, *PEOPLE) == 1 and not markers:
        return _own_card(body)
    says_no_match = fits("not match", kept) or (fits("outcome+", kept) and call_shapes.outcomes(kept) == [Outcome.NONE])
    changes_their_mind = markers & {Tag.RATHER, Tag.NO} and not count(kept, Tag.SURE)
    if says_no_match and (agrees or changes_their_mind):  # they are still guessing: the cards have not turned
        return (Guess(False, agrees),)
    if fits("not match", kept):
        return (NoMatch(),)
    if _RESULT.fits(kept) and len(call_shapes.outcomes(kept)) <= 1:
        return (_result(kept, markers),)
    return tuple(intent for intent in corrections.read(tokens) if isinstance(intent, Correct) and intent.outcome)


def _own_card(body: Sequence[Token]) -> tuple[Intent, ...]:
    """ "I have a six"."""
    [value] = (token.number for token in body if token.tag is Tag.VALUE)
    if not fits("small* person [glue filler]* value filler*", body) or value not in VALUES:
        return ()
    return (OwnCard(value, next(iter(call_shapes.names(body)), None)),)


def _result(kept: Sequence[Token], markers: set[Tag]) -> Intent:
    said = call_shapes.outcomes(kept)
    if count(kept, Tag.VALUE):
        if not (counted := call_shapes.outcome_of_values(kept)):
            return BadValue()
        if said and said != [counted]:
            return Call((), said[0], rival=counted)
        said = [counted]
    elif said == [Outcome.NONE] and Tag.WAS not in markers:
        # Whoever opens with "rather" is changing their mind before the cards turn.
        return Guess(False) if Tag.RATHER in markers else NoMatch()
    return Correct(said[0]) if markers - {Tag.SORRY} else Call((), said[0])


def _guess(body: Sequence[Token]) -> tuple[Guess, ...]:
    """Whatever is said as an opinion is a guess. One negation inverts it; anything unclear is left alone."""
    kept = [token for token in body if token.tag in _IN_A_GUESS]
    if fits("value value | both value | value both", kept):
        counted = call_shapes.outcome_of_values(kept)
        return (Guess(counted is not Outcome.NONE),) if counted else ()
    if fits("no* not match+ no*", kept):
        return (Guess(False),)
    if count(kept, Tag.NOT, Tag.VALUE):
        return ()
    claims = {
        token.tag is not Tag.NO and token.outcome is not Outcome.NONE for token in kept if token.tag is not Tag.BOTH
    }
    return (Guess(claims.pop()),) if len(claims) == 1 else ()
