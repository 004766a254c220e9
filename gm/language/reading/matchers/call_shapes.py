"""Reads calls, with three or more players, from the shape of a sentence.

Every word of the call itself must be accounted for. That, more than any list of words, keeps table talk out.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gm.language.reading.vocabulary.tokens import OUTCOMES, PEOPLE, SMALL_WORDS, Shape, Tag, Token, count, fits
from gm.messages.intents import BadValue, Call, Intent, Names
from gm.rules.outcome import VALUES, Outcome

MAX_CALLS = 4
MAX_TOKENS = 28
_IDLE = (*SMALL_WORDS, Tag.WAS, Tag.SORRY)

_WITH_VALUES = Shape("""outcome* (
    person value person value same? | value person value person | person person value value | value value person person
    | person person (both value | value both) | (both value | value both) person person
    | person value (person same | same person) value? | person person outcome value value
) outcome*""")
_WITH_OUTCOME = Shape("""
    outcome+ both? person+ both? outcome* both? | person+ both? outcome+ both? | person outcome+ with person
""")
_OUTCOME_EACH = Shape("outcome person outcome person")
# Not every cheer and form of address can be listed, so a few unknown words may stand outside a plain call. They may
# not be tied to it by a preposition or by "is", which would make it the match of something else.
_ASIDE_BEFORE = Shape("""
    (?P<aside> ([small somebody sorry]* unknown){1,3} ([small somebody sorry]* [filler yes sorry])? )
    glue? [filler yes]* name [filler link]* glue? name [filler glue]* [sure plain] .*
""")
_ASIDE_AFTER = Shape("""
    (?= .* name .* name) (?= .* sure) [^unknown]* [name sure]
    (?P<aside> (filler small*)? (unknown small*){1,3} )
""")
_BARE_OUTCOME = Shape(
    "([^outcome value]* name){2} [^outcome value]* (?P<outcome> [plain faint]) [^outcome value name both]+"
)


def meaningful(tokens: Sequence[Token]) -> list[Token]:
    """Without the words that only hold a sentence together."""
    said = [token for token in tokens if token.tag not in _IDLE]
    dropped = set()
    if not count(said, Tag.VALUE):
        dropped.add(Tag.SAME)
    if count(said, Tag.VALUE, *OUTCOMES):
        dropped.add(Tag.MATCH)
    kept = []
    for at, token in enumerate(said):
        # "With" matters only after an outcome, where it ties a second name to the first.
        idle = token.tag is Tag.WITH and not fits("[^person]* person outcome+", said[:at])
        if not idle and token.tag not in dropped:
            kept.append(token)
    return kept


def without_asides(tokens: Sequence[Token]) -> Sequence[Token]:
    if before := _ASIDE_BEFORE.fits(tokens):
        tokens = tokens[before.end("aside") :]
    if after := _ASIDE_AFTER.fits(tokens):
        tokens = tokens[: after.start("aside")]
    return tokens


def read(tokens: Sequence[Token]) -> tuple[Intent, ...]:
    kept = meaningful(tokens)
    if len(kept) > MAX_TOKENS or not fits("[person value both same outcome match with]+", kept):
        return ()
    if fits("somebody* name person*", kept):
        return (Names(names(kept)),)
    if fits("person person match | match person person", kept) and names(kept):
        return (Call(names(kept), Outcome.PERFECT, rival=Outcome.NEAR),)
    if fits("somebody plain", kept) and kept[0].end - kept[0].at == 2 and not kept[0].players:  # "we two"
        return (Call((), outcomes(kept)[0]),)
    if fits("sure [sure plain]* | plain+ sure", kept) and len(outcomes(kept)) == 1:
        return (Call((), outcomes(kept)[0]),)
    return _best_split(kept)


def runs_on(tokens: Sequence[Token]) -> bool:
    """One everyday word such as "quasi" goes straight on into other words, which it may belong to."""
    if not (found := _BARE_OUTCOME.fits(tokens)):
        return False
    outcome, following = tokens[found.start("outcome")], tokens[found.end("outcome")]
    if outcome.end - outcome.at > 1 or following.after_pause:
        return False
    return outcome.outcome is Outcome.NEAR or following.tag in (Tag.PREPOSITION, Tag.IS, Tag.WITH, Tag.SOMEBODY)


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
    return tuple(Call((), outcome) for outcome in outcomes(tokens)[:1])


def _worth(split: tuple[Intent, ...]) -> tuple[int, int]:
    return sum(map(is_whole, split)), -len(split)


def is_whole(intent: Intent) -> bool:
    return isinstance(intent, Call) and len(intent.players) == 2 and not intent.rival


def effect(intents: Sequence[Intent]) -> frozenset[tuple[frozenset[str], Outcome]]:
    """Equal for calls that score the same, in whatever order they name the players."""
    return frozenset((frozenset(call.players), call.outcome) for call in intents if isinstance(call, Call))


def lacks_a_name(intent: Intent, duo: bool) -> bool:
    return isinstance(intent, Call) and len(intent.players) != 2 and not duo


def _splits(tokens: Sequence[Token], most: int) -> Iterator[tuple[Intent, ...]]:
    if not tokens:
        yield ()
    if not most:
        return
    for end in range(2, len(tokens) + 1):
        if call := _one(tokens[:end]):
            yield from ((call, *rest) for rest in _splits(tokens[end:], most - 1))


def _one(tokens: Sequence[Token]) -> Call | BadValue | None:
    same_for_each = _OUTCOME_EACH.fits(tokens) and len(outcomes(tokens)) == 1
    if not (_WITH_VALUES.fits(tokens) or _WITH_OUTCOME.fits(tokens) or same_for_each) or _is_jumble(tokens):
        return None
    said = _said_outcomes(tokens)
    people = [token for token in tokens if token.tag in PEOPLE]
    anybody_seated = any(token.players for token in people)
    if count(tokens, Tag.VALUE):
        if not anybody_seated:
            return None
        if not (counted := outcome_of_values(tokens)):
            return BadValue()
        said = list(dict.fromkeys([*said, counted]))
    elif not count(tokens, Tag.SURE) and (len(people) < 2 or not anybody_seated):
        return None
    return _call(people, said)


def _is_jumble(tokens: Sequence[Token]) -> bool:
    return any(one.outcome and other.outcome and one.outcome != other.outcome for one, other in pairwise(tokens))


def _said_outcomes(tokens: Sequence[Token]) -> list[Outcome]:
    """An everyday word that opens the sentence yields to a different outcome after the names."""
    if fits("[plain faint] .* sure .* | faint .* outcome .*", tokens):
        return outcomes(tokens[1:])
    return outcomes(tokens)


def _call(people: Sequence[Token], said: Sequence[Outcome]) -> Call:
    players = names(people)
    vague = [token.players for token in people if token.tag is Tag.SOMEBODY]
    if len(players) == 2 and vague:
        players = ()  # two of three people are seated, and that does not make them the pair
    either: tuple[str, ...] = ()
    if len(players) == 1:
        candidates = next(filter(None, vague), ())
        either = tuple(name for name in candidates if name not in players)
    return Call(players, said[0], rival=next(iter(said[1:]), None), either=either)
