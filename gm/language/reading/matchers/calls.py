"""Proposes calls, their corrections, and two players' guesses and results."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gm.language.reading.matchers import call_shapes, corrections, duo
from gm.language.reading.normalising.spelling import with_values_apart
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tagging import readings
from gm.language.reading.vocabulary.tokens import OUTCOMES, Shape, Tag, Token, count, fits
from gm.messages.expectation import Phase
from gm.messages.intents import Call, Correct, Intents, Names, OwnCard
from gm.rules.outcome import VALUES

_OF_A_CALL = (Tag.NAME, Tag.VALUE, Tag.MATCH, Tag.OPINION, *OUTCOMES)
_STRAYS = (Tag.UNKNOWN, Tag.DOUBT)
_INTERRUPTED = Shape("[small marker]* name .* name .* sure [small marker]*")
"""Whatever else stands in it, it opens and closes like a call."""


def may_occur(sentence: Sentence) -> bool:
    return sentence.situation.expected.phase is not Phase.SEATING and count(sentence.tokens, *_OF_A_CALL) > 0


def propose(sentence: Sentence) -> Iterator[Proposal]:
    if sentence.only_asks:
        return
    is_duo = sentence.situation.expected.duo
    tokens = sentence.tokens
    kept = tokens if is_duo or count(tokens, Tag.DOUBT) else call_shapes.without_asides(tokens)
    if intents := _with_values_apart(sentence) or _read(kept, sentence):
        if not (isinstance(intents[0], Names) and sentence.has("cheering")):  # "go, Anna!" answers no question
            yield _proposal(intents, kept, sentence, rough=not is_duo and _may_be_other_talk(kept, sentence))
    elif count(tokens, *_STRAYS) and (sentence.situation.named or _is_interrupted(sentence)):
        kept = [token for token in tokens if token.tag not in _STRAYS]
        if (intents := _read(kept, sentence)) and all(map(call_shapes.is_whole, intents)):
            is_praise = len(kept) + 1 == len(tokens) and sentence.has("to_the_pair") and sentence.has("cheering")
            yield _proposal(intents, kept, sentence, rough=not is_praise)


def _is_interrupted(sentence: Sentence) -> bool:
    """By words that cast no doubt on it."""
    return bool(_INTERRUPTED.fits(sentence.tokens)) and not count(sentence.tokens, Tag.DOUBT)


def _may_be_other_talk(tokens: Sequence[Token], sentence: Sentence) -> bool:
    """Its only outcome is an everyday word, which other words may belong to, or deny."""
    after = (token for before, token in pairwise(tokens) if before.tag is Tag.PLAIN and not token.after_pause)
    is_denied = any(token.tag is Tag.FILLER and sentence.opens_with("negation", token.at) for token in after)
    return is_denied or call_shapes.runs_on(tokens)


def _proposal(intents: Intents, tokens: Sequence[Token], sentence: Sentence, *, rough: bool) -> Proposal:
    first = intents[0]
    is_part = isinstance(first, Names) or call_shapes.lacks_a_name(first, sentence.situation.expected.duo)
    looks_back = isinstance(first, Correct) or sentence.has("pointing_back")
    source = Source.PART_OF_A_CALL if is_part else Source.CALL_ABOUT_THE_PAST if looks_back else Source.CALL
    explained = frozenset(at for token in tokens for at in range(token.at, token.end))
    everyday = isinstance(first, Correct) and corrections.is_everyday_talk(tokens)
    rough = rough or (isinstance(first, Call) and is_part and len(explained) < len(sentence.words))
    return Proposal(intents, source, explained, rough, everyday)


def _with_values_apart(sentence: Sentence) -> Intents:
    if (parted := with_values_apart(sentence.words)) is sentence.words:
        return ()
    is_duo = sentence.situation.expected.duo
    intents = _read(Sentence(parted, sentence.situation).tokens, sentence)
    return () if intents and call_shapes.lacks_a_name(intents[0], is_duo) else intents


def _read(tokens: Sequence[Token], sentence: Sentence) -> Intents:
    """A player called Otto is a name or a value, whichever makes a whole call."""
    if count(tokens, *_STRAYS):
        return ()
    if sentence.situation.expected.duo and fits("glue+ value", tokens) and sentence.opens_with("i_have"):
        return (OwnCard(tokens[-1].number),) if tokens[-1].number in VALUES else ()
    if sentence.situation.expected.duo:
        agrees = sentence.has("agreeing") and not sentence.has("turned")
        found = [duo.read(reading, agrees) for reading in readings(tokens)]
    else:
        found = [corrections.read(reading) for reading in readings(tokens)]
    whole = [intents for intents in found if intents and all(map(call_shapes.is_whole, intents))]
    return whole[0] if len(set(map(call_shapes.effect, whole))) == 1 else found[0]
