"""Reads calls, with three or more players, from the shape of a sentence.

Every word of the call itself must be accounted for. That, more than any list of vetoes, keeps table talk out.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gm.language.lexicon import Tag, Token
from gm.language.tagging import PEOPLE, shape
from gm.messages.intents import BadValue, Call, Intent, Names
from gm.rules.outcome import VALUES, Outcome

MAX_CALLS = 4
MAX_TOKENS = 28
OUTCOMES = (Tag.SURE, Tag.PLAIN, Tag.FAINT)
_IDLE = (Tag.FILLER, Tag.GLUE, Tag.PREPOSITION, Tag.IS, Tag.AND, Tag.YES, Tag.WAS, Tag.SORRY)

# P is a person, V a value, B "both", S "the same", O an outcome, c "with".
_VALUES = "PVPV|VPVP|PPVV|VVPP|PPBV|PPVB|BVPP|VBPP|PVPS|PVSP|PPOVV|PVPSV|PVSPV|PVPVS"
_WITH_VALUES = re.compile(f"O*({_VALUES})O*")
_WITH_OUTCOME = re.compile("O+B?P+B?O*B?|P+B?O+B?|PO+cP|OPOP")
# Not every cheer and form of address can be listed, so a few unknown words may stand outside a plain call. They may
# not be tied to it by a preposition or by "is", which would make it the match of something else.
_LEAD = re.compile(r"(?P<aside>([fgepkYIr]*X){1,3}([fgepkYIr]*[fYr])?)g?[fY]*N[fec]*g?N[fg]*[Oo].*")
_TRAIL = re.compile(r"(?=.*N.*N)(?=.*O)[^X]*[NO](?P<aside>(f[fgepkY]*)?(X[fgepkY]*){1,3})")


def meaningful(tokens: Sequence[Token]) -> list[Token]:
    """Without the words that only hold a sentence together."""
    kept = [token for token in tokens if token.tag not in _IDLE]
    tags = shape(kept)
    # "With" matters only after an outcome, where it ties a second name to the first.
    kept = [t for i, t in enumerate(kept) if t.tag is not Tag.WITH or re.fullmatch("[^NI]*[NI][Ooq]+", tags[:i])]
    if Tag.VALUE not in tags:
        kept = [token for token in kept if token.tag is not Tag.SAME]
    if any(token.outcome or token.tag is Tag.VALUE for token in kept):
        kept = [token for token in kept if token.tag is not Tag.MATCH]
    return kept


def without_asides(tokens: Sequence[Token]) -> Sequence[Token]:
    if lead := _LEAD.fullmatch(shape(tokens)):
        tokens = tokens[lead.end("aside") :]
    trail = _TRAIL.fullmatch(shape(tokens))
    return tokens[: trail.start("aside")] if trail else tokens


def read(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    kept = meaningful(without_asides(tokens))
    tags = shape(kept)
    if len(kept) > MAX_TOKENS or not re.fullmatch("[NIVBSOoqMc]+", tags):
        return ()
    if re.fullmatch("I*N[NI]*", tags):
        return (Names(names(kept)),)
    if re.fullmatch("[NI]{2}M|M[NI]{2}", tags) and Tag.NAME in tags:
        return (Call(names(kept), Outcome.PERFECT, rival=Outcome.NEAR),)
    if re.fullmatch("O[Oo]*|o+O", tags) and len(outcomes(kept)) == 1:
        return (Call((), outcomes(kept)[0]),)
    return _best_split(kept)


def names(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(token.players[0] for token in tokens if token.tag is Tag.NAME))


def outcomes(tokens: Sequence[Token]) -> list[Outcome]:
    return list(dict.fromkeys(token.outcome for token in tokens if token.outcome))


def outcome_of_values(tokens: Sequence[Token]) -> Outcome | None:
    """None if a value is on no card."""
    values = [token.number for token in tokens if token.tag is Tag.VALUE]
    return Outcome.of(values[0], values[-1]) if all(value in VALUES for value in values) else None


def _best_split(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    """The way to cut the sentence into calls that completes the most. If two ways disagree, nobody is named."""
    splits = list(_splits(tokens, MAX_CALLS))
    if not splits:
        return ()
    most = max(map(_worth, splits))
    best = {tuple(dict.fromkeys(split)) for split in splits if _worth(split) == most}
    if len(best) == 1:
        return best.pop()
    return (Call((), outcomes(tokens)[0]),) if outcomes(tokens) else ()


def _worth(split: tuple[Intent, ...]) -> tuple[int, int]:
    whole = sum(isinstance(call, Call) and len(call.players) == 2 and not call.rival for call in split)
    return whole, -len(split)


def _splits(tokens: Sequence[Token], most: int) -> Iterator[tuple[Intent, ...]]:
    if not tokens:
        yield ()
    for end in range(2, len(tokens) + 1 if most else 0):
        if call := _one(tokens[:end]):
            yield from ((call, *rest) for rest in _splits(tokens[end:], most - 1))


def _one(tokens: Sequence[Token]) -> Call | BadValue | None:
    form = re.sub("[oq]", "O", re.sub("[NI]", "P", shape(tokens)))
    said = _said_outcomes(tokens)
    people = [token for token in tokens if token.tag in PEOPLE]
    if (
        said is None
        or (form == "OPOP" and len(outcomes(tokens)) > 1)
        or not (_WITH_VALUES.fullmatch(form) or _WITH_OUTCOME.fullmatch(form))
    ):
        return None
    if Tag.VALUE in form:
        if not any(token.players for token in people):
            return None
        if not (counted := outcome_of_values(tokens)):
            return BadValue()
        said = list(dict.fromkeys([*said, counted]))
    elif Tag.SURE not in shape(tokens) and (len(people) < 2 or not any(token.players for token in people)):
        return None
    return _call(people, said)


def _said_outcomes(tokens: Sequence[Token]) -> list[Outcome] | None:
    """None for a jumble. An everyday word that opens the sentence yields to a different outcome after the names."""
    if any(a.outcome and b.outcome and a.outcome != b.outcome for a, b in pairwise(tokens)):
        return None
    if tokens[0].tag in (Tag.PLAIN, Tag.FAINT) and Tag.SURE in shape(tokens):
        return outcomes(tokens[1:])
    return outcomes(tokens[1:]) or outcomes(tokens) if tokens[0].tag is Tag.FAINT else outcomes(tokens)


def _call(people: Sequence[Token], said: Sequence[Outcome]) -> Call:
    players = names(people)
    vague = [token.players for token in people if token.tag is Tag.SOMEBODY]
    if len(players) == 2 and vague:
        players = ()  # two of three people are seated, and that does not make them the pair
    either = next((tuple(n for n in options if n not in players) for options in vague if options), ())
    return Call(players, said[0], said[1] if len(said) > 1 else None, either if len(players) == 1 else ())
