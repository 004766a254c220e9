"""The one ranking: of all that the matchers propose, the reading that leaves the least of the sentence unexplained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gm.language.reading import doubts
from gm.language.reading.clauses import Clauses
from gm.language.reading.coverage import OF_THE_GAME, ORDINARY, THING, Weights
from gm.language.reading.matchers import Matchers
from gm.language.reading.proposal import Proposal, Source
from gm.language.reading.sentence import Sentence
from gm.language.reading.vocabulary.tokens import Tag
from gm.messages.intents import Correct, Intents, OwnCard, Undo

ROUGH = 0.75
"""The share of what a rough proposal explains that counts."""
EVERYDAY = 0.95
"""The same, when ranking a rough one in everyday words at the right moment."""
UNLIKELY = 0.25
"""The same, when ranking one that is doubted or untimely."""
MAX_OPENING = 3  # words


@dataclass(frozen=True)
class Candidate:
    """One request, or several that were said in one breath."""

    parts: tuple[Proposal, ...]
    weights: Weights

    @property
    def explained(self) -> frozenset[int]:
        return frozenset().union(*(part.explained for part in self.parts))

    @property
    def coverage(self) -> float:
        """From 0 to 1. However small its words, a request weighs as much as one ordinary word."""
        weights = [max(ORDINARY, self.weights.total(part.explained)) for part in self.parts]
        credit = sum(weight * (ROUGH if part.rough else 1) for weight, part in zip(weights, self.parts, strict=True))
        return credit / (sum(weights) + self.weights.unexplained(self.explained))

    @property
    def goes_on(self) -> bool:
        """Whether other talk follows it. One word, such as a cheer, is not talk."""
        return len(self.weights.sentence.words) - 1 - max(self.explained) > 1

    def is_doubted(self, part: Proposal) -> bool:
        return doubts.is_doubted(part, self.weights.sentence.everything - self.explained, self.weights)

    def is_of_the_game(self, part: Proposal) -> bool:
        """Its words are the game's own."""
        weights, sentence = self.weights, self.weights.sentence
        if part.is_result:
            return self._is_surely_a_result(part)
        common = sentence.colours | {token.at for token in sentence.tokens if token.tag is Tag.VALUE}
        has_a_game_word = any(weights.of_words[at] == OF_THE_GAME for at in part.explained - common)
        if part.source is Source.KEYWORDS and part.is_question and not (sentence.asked or sentence.colours):
            return has_a_game_word and not part.everyday
        if part.source in (Source.KEYWORDS, Source.STORY):
            return not part.everyday and (has_a_game_word or not self.speaks_of_another_thing(part))
        return has_a_game_word

    def _is_surely_a_result(self, part: Proposal) -> bool:
        """A bare "perfect" is one beside two names, after a few other words at most, and with none after it."""
        sentence = self.weights.sentence
        tags = {token.tag for token in sentence.tokens if token.at in part.explained}
        if part.source is Source.STORY:
            return not (part.everyday or self.speaks_of_another_thing(part))
        if tags & {Tag.SURE, Tag.MATCH, Tag.OPINION} or tags >= {Tag.NAME, Tag.VALUE}:
            return True
        others = sentence.everything - self.explained
        return Tag.NAME in tags and len(others) <= MAX_OPENING and all(at < min(part.explained) for at in others)

    def speaks_of_another_thing(self, part: Proposal) -> bool:
        return any(self.weights.of_words[at] == THING for at in self.weights.own_words(part.explained) - self.explained)

    @property
    def rank(self) -> tuple[float, int, Source]:
        """Lower is better."""
        discounts = (self.weights.total(part.explained) * (1 - self._trust(part)) for part in self.parts)
        left_over = self.weights.left_over(self.explained) + sum(discounts)
        return round(left_over, 2), len(self.parts), max(part.source for part in self.parts)

    def _trust(self, part: Proposal) -> float:
        if part.untimely or self.is_doubted(part):
            return UNLIKELY
        trust = ROUGH if part.rough else 1
        if part.everyday and not self.weights.sentence.situation.awaits(part.intents[0]):
            return trust * ROUGH
        return trust * EVERYDAY if part.everyday and part.rough else trust


def best(versions: Sequence[Sentence]) -> Candidate | None:
    """Of two versions of a sentence that are read equally well, the earlier wins."""
    return min((found for version in versions for found in _candidates(version)), key=lambda c: c.rank, default=None)


def _candidates(sentence: Sentence) -> Iterator[Candidate]:
    clauses = Clauses(sentence)
    weights, matchers = Weights(clauses), Matchers(sentence)
    whole = matchers.from_every_word(sentence)
    yield from (Candidate((proposal,), weights) for proposal in whole)
    if any(proposal.is_sound and proposal.explained == sentence.everything for proposal in whole):
        return  # nothing else can rank higher
    from_cues = matchers.from_cues()
    yield from (Candidate((proposal,), weights) for proposal in from_cues)
    by_stretch = {
        span: [
            proposal.shifted(span.start) for proposal in matchers.from_every_word(sentence.part(span.start, span.stop))
        ]
        for span in (clauses.stretches() if matchers.may_find_a_clause else ())
    }
    in_clauses = [one for span, found in by_stretch.items() if _is_clauses(span, clauses) for one in found]
    rows = [*((proposal,) for proposal in in_clauses), *_in_one_breath(by_stretch, weights)]
    yield from (Candidate(row, weights) for row in rows)
    yield from (Candidate((proposal,), weights) for proposal in _pooled([*whole, *from_cues, *in_clauses]))
    questions = [proposal for proposal in from_cues if proposal.is_question]
    for row in rows:
        end = max(row[-1].explained)
        if not (row[-1].is_answer or row[-1].is_question or row[-1].rough):
            yield from (Candidate((*row, one), weights) for one in questions if min(one.explained) > end)


def _pooled(proposals: Sequence[Proposal]) -> Iterator[Proposal]:
    """Whoever asks for one thing in two ways is understood the better for it. An entry is never pieced together."""
    by_meaning: dict[Intents, list[Proposal]] = {}
    for proposal in proposals:
        if not (proposal.untimely or proposal.is_result or isinstance(proposal.intents[0], Undo | Correct)):
            by_meaning.setdefault(proposal.intents, []).append(proposal)
    for same in (same for same in by_meaning.values() if len(same) > 1):
        surest = min(same, key=lambda proposal: (proposal.rough, proposal.everyday, proposal.source))
        explained = frozenset().union(*(proposal.explained for proposal in same))
        yield replace(surest, explained=explained, everyday=all(proposal.everyday for proposal in same))


def _is_clauses(span: range, clauses: Clauses) -> bool:
    return span.start in clauses.breaks and span.stop in clauses.breaks


def _may_lead_to(proposal: Proposal, rest: Sequence[Proposal], is_clauses: bool) -> bool:
    """Each request of a row stands by itself. A result and then its correction are one story."""
    if not proposal.is_sound or proposal.is_answer or proposal.source is Source.PART_OF_A_CALL:
        return False
    if isinstance(proposal.intents[0], OwnCard) and not is_clauses:
        return False
    return not (proposal.is_result and any(isinstance(other.intents[0], Correct) for other in rest))


def _in_one_breath(by_stretch: dict[range, list[Proposal]], weights: Weights) -> list[tuple[Proposal, ...]]:
    """The best row of several requests, if there is one. Only whole clauses may be left out between them."""
    clauses = weights.clauses
    best_from: dict[int, tuple[Proposal, ...]] = {clauses.breaks[-1]: ()}
    for at in sorted({*clauses.breaks[:-1], *(span.start for span in by_stretch)}, reverse=True):
        rows = [
            (proposal, *best_from[span.stop])
            for span, found in by_stretch.items()
            if span.start == at and span.stop in best_from
            for proposal in found
            if _may_lead_to(proposal, best_from[span.stop], _is_clauses(span, clauses))
        ]
        if at in clauses.breaks:
            rows.append(best_from[min(end for end in clauses.breaks if end > at)])
        if rows:
            best_from[at] = min(rows, key=lambda row: Candidate(row, weights).rank if row else (float("inf"),))
    return [best_from[0]] if len(best_from[0]) > 1 else []
