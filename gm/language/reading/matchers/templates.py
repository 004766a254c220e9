"""Proposes the entries of `commands.yaml` and `questions.yaml` whose phrases cover the words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm.language.patterns import Captures, Patterns
from gm.language.reading import meanings
from gm.language.reading.meanings.fit import Fit
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.frames import Frame
from gm.language.reading.vocabulary.tokens import OUTCOMES, Tag
from gm.messages.intents import Intents

MAX_STATES = 2000
STRAYS_BY_NAME = 4
_NEVER_STRAY = (Tag.NAME, Tag.VALUE, Tag.NOT, Tag.SURE, Tag.PLAIN)
_COSTLY = (Tag.UNKNOWN, Tag.DOUBT, *OUTCOMES, Tag.MATCH)


class _Progress(NamedTuple):
    at: int = 0
    met: int = 0
    """One bit for each need that is met."""
    captures: Captures = ()
    strays: int = 0
    everyday: bool = False


def occurring(sentence: Sentence) -> list[Frame]:
    """The frames whose needed phrases all occur somewhere."""
    return [frame for frame in sentence.situation.known.frames.that_may_fit(sentence.keys) if _steps(sentence, frame)]


def propose(sentence: Sentence, frames: Sequence[Frame]) -> Iterator[Proposal]:
    for frame in frames:
        strays = STRAYS_BY_NAME if sentence.situation.named else frame.strays
        if proposal := fitted(frame, sentence, strays):
            yield proposal


def as_entry(key: str, sentence: Sentence) -> Intents:
    """Reads every word as this one entry of `commands.yaml`."""
    proposal = fitted(sentence.situation.known.commands[key], sentence, None)
    return proposal.intents if proposal else ()


def fitted(frame: Frame, sentence: Sentence, strays: int | None) -> Proposal | None:
    """The fullest fit that means something. With `strays`, small words and that many others may be left over."""
    ways = _ways(sentence, frame, strays)
    for way in sorted(ways, key=lambda way: _order(way, ways[way])):
        if intents := meanings.of(frame.meaning, Fit(way.captures, sentence)):
            source = Source.QUESTION if frame.is_question else Source.COMMAND
            phase = sentence.situation.expected.phase
            untimely = bool(frame.phases) and phase not in frame.phases and not frame.is_question
            return Proposal(intents, source, sentence.everything - ways[way], way.strays > 0, way.everyday, untimely)
    return None


def _steps(sentence: Sentence, frame: Frame) -> list[tuple[Patterns, int]]:
    """The frame's phrases that occur, each with the needs that it meets. Nothing, unless they meet them all."""
    offers = [offer for offer in frame.offers if sentence.may_hold(offer[0])]
    if not frame.is_met_by(offers):
        return []
    offers = [offer for offer in offers if sentence.occurrences(offer[0])]
    return offers if frame.is_met_by(offers) else []


def _ways(sentence: Sentence, frame: Frame, strays: int | None) -> dict[_Progress, frozenset[int]]:
    """Each way in which the frame reaches the sentence's end, with the fewest words that it leaves over."""
    if not (steps := _steps(sentence, frame)):
        return {}
    steps += [(patterns, 0) for patterns in frame.extras]
    costs = {} if strays is None else _stray_costs(sentence)
    reached: list[dict[_Progress, frozenset[int]]] = [{} for _ in range(len(sentence.words) + 1)]
    reached[0][_Progress()] = frozenset()

    def reach(way: _Progress, left_over: frozenset[int]) -> None:
        known = reached[way.at]
        if len(known) < MAX_STATES and (way not in known or len(left_over) < len(known[way])):
            known[way] = left_over

    for at, ways in enumerate(reached[:-1]):
        for way, left_over in ways.items():
            for patterns, bits in steps:
                for end, held in sentence.matches(patterns, at):
                    captures = tuple(dict.fromkeys(way.captures + held))
                    everyday = way.everyday or patterns is frame.everyday
                    reach(_Progress(end, way.met | bits, captures, way.strays, everyday), left_over)
            for end, _ in sentence.matches(frame.tail, at) if way.met == frame.all_needs else ():
                reach(way._replace(at=end), left_over | _of_the_game(sentence, range(at, end)))
            if at in costs and way.strays + costs[at] <= (strays or 0):
                reach(way._replace(at=at + 1, strays=way.strays + costs[at]), left_over | {at})
    return {way: left_over for way, left_over in reached[-1].items() if way.met == frame.all_needs}


def _of_the_game(sentence: Sentence, reason: range) -> set[int]:
    """A reason may be any words, but it does not explain the names and outcomes among them."""
    return {token.at for token in sentence.tokens if token.at in reason and (token.players or token.outcome)}


def _stray_costs(sentence: Sentence) -> dict[int, int]:
    """By the position of each word that may be left over. A word that could change the meaning may not."""
    telling = sentence.covered("unreal", "question_words") | sentence.colours
    pronouns = sentence.covered("pronoun")
    return {
        at: int(token.tag in _COSTLY or (token.tag is Tag.SOMEBODY and at not in pronouns))
        for token in sentence.tokens
        if token.tag not in _NEVER_STRAY
        for at in range(token.at, token.end)
        if at not in telling
    }


def _order(way: _Progress, left_over: frozenset[int]) -> tuple[int, bool, int, int, int, str]:
    """Fewer stray words come first, then more filled slots, then more words given to new names and free text."""
    spans = [value for _, value in way.captures if isinstance(value, range)]
    filled = len(way.captures) - len(spans) - max(0, len(spans) - 1)
    return way.strays, way.everyday, -filled, len(left_over), -sum(map(len, spans)), repr(way.captures)
